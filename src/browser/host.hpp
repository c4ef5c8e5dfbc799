#pragma once

// What the module asks of the worker that it runs in. host.js passes each call on to
// web/src/worker/module.ts.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace kaeshi::impl {

enum class HostInput : std::uint8_t { FrameJson, FrameFile, Weights };
enum class HostFile : std::uint8_t { Archive, Journal };

constexpr int kHostFailed = -1;
constexpr int kHostIsFull = -2;

extern "C" {

// These two return the size of bytes for hostCollect to copy, or kHostFailed if there are none.
int hostInput(HostInput input);
int hostDecode(const char* charset, std::size_t charsetSize, const char* bytes, std::size_t size,
               std::size_t* bytesUsed, bool* valid);
void hostCollect(char* into);

// The book stays with the host, so that the workers can share one copy. Its size is 0 if it has
// none.
int hostBookSize();
void hostReadBook(char* into, int size, int offset);

// `file` is null if there is none.
void hostSend(const char* json, std::size_t jsonSize, const char* file, std::size_t fileSize);
// It may call back, to deliver a stop.
void hostPoll();

// Each returns a number of bytes, kHostFailed or kHostIsFull.
double hostFileSize(HostFile file);
int hostRead(HostFile file, void* into, int size, double offset);
int hostWrite(HostFile file, const void* bytes, int size, double offset);
int hostTruncate(HostFile file, double size);
int hostFlush(HostFile file);
}

inline std::optional<std::string> collectFromHost(int size) {
  if (size < 0) return std::nullopt;
  std::string bytes(size, '\0');
  hostCollect(bytes.data());
  return bytes;
}

}  // namespace kaeshi::impl
