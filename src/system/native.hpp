#pragma once

// The calls that differ between systems, for this layer's own use. The folders posix and windows
// each define them all. A failure is false or -1, with the cause in errno.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <system_error>

namespace kaeshi::impl::native {

enum class Opening : std::uint8_t {
  Read,
  ReadPieces,   // does not wait for a named pipe's writer
  Append,       // creates the file if need be
  AppendAlone,  // the same; EWOULDBLOCK while another process has it open in this way
  Create,       // EEXIST if the name is taken
  Lock,         // EWOULDBLOCK while another process holds it; release it with unlock()
};

// Children do not inherit the descriptor. A new file gets `mode`, less the user's mask.
int open(const std::filesystem::path& path, Opening opening, std::filesystem::perms mode);
// Removes the lock's file. Its descriptor is still to be closed.
void unlock(const std::filesystem::path& path);
std::int64_t readAt(int descriptor, std::span<char> buffer, std::uint64_t offset);
// Not for Opening::Append.
bool truncate(int descriptor, std::uint64_t size);
bool sync(int descriptor);
bool isSameFile(int descriptor, const std::filesystem::path& path);
bool isSameFile(int descriptor, int another);
// As std::filesystem::status, which on Windows knows no devices.
std::filesystem::file_status statusOf(const std::filesystem::path& path, std::error_code& error);
// Where the symbolic links lead, which must not loop. The file need not exist.
std::filesystem::path followLinks(std::filesystem::path path);
bool mayWrite(const std::filesystem::path& path);
// Renames over `target`, even if that is open for reading.
bool replace(const std::filesystem::path& target, const std::filesystem::path& replacement);
// Gives the open file the mode of `model`, and its owner, as far as we are allowed to.
void copyAccess(int descriptor, const std::filesystem::path& model);
bool openPipe(std::span<int, 2> ends);

// Makes the streams carry UTF-8 to a terminal and bytes elsewhere.
void prepareStandardStreams();
void readBytesFromStandardInput();
bool takesEscapes(std::FILE* stream);
std::optional<std::size_t> terminalColumns();
bool hasOwnWindow();
// For Ctrl-C, and for the system's request to end.
void setInterruptHandler(void (*handler)(int));

// Those that the process may be scheduled on.
int cores();
std::uint64_t physicalMemoryBytes();
// Null if the system refuses.
void* mapPages(std::size_t bytes);
void unmapPages(void* pages, std::size_t bytes);
void preferHugePages(void* pages, std::size_t bytes);

// Empty if the environment names no home.
std::filesystem::path dataFolder();

}  // namespace kaeshi::impl::native
