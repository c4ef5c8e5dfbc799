#include <fcntl.h>

#include <cerrno>
#include <tuple>
#include <vector>

#include "system/native.hpp"
#include "system/windows/win32.hpp"

namespace kaeshi::impl::native {
namespace {

namespace fs = std::filesystem;
using win32::handleOf;

// With FILE_SHARE_DELETE, a file can be replaced while we read it.
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

struct Request {
  DWORD access;
  DWORD sharing;
  DWORD creation;
  DWORD flags = FILE_ATTRIBUTE_NORMAL;
};

Request requestFor(Opening opening) {
  switch (opening) {
    case Opening::Append:
      // Without the right to write elsewhere, the system itself puts each write at the end.
      return {FILE_GENERIC_WRITE & ~FILE_WRITE_DATA, kShareAll, OPEN_ALWAYS};
    case Opening::AppendAlone:
      return {GENERIC_WRITE, FILE_SHARE_READ, OPEN_ALWAYS};
    case Opening::Create:
      return {GENERIC_WRITE, kShareAll, CREATE_NEW};
    case Opening::Lock:
      return {GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE};
    default:
      return {GENERIC_READ, kShareAll, OPEN_EXISTING};
  }
}

// Needs no right to the content.
win32::Handle lookAt(const fs::path& path) {
  return win32::own(CreateFileW(path.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

std::optional<std::tuple<DWORD, DWORD, DWORD>> identityOf(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0) {
    return std::nullopt;
  }
  return std::tuple(about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow);
}

// "NUL" and "CON" are devices in any folder, and the full name of a device starts with \\.\ .
std::optional<fs::file_type> deviceTypeOf(const fs::path& path) {
  std::wstring name(MAX_PATH, L'\0');
  const DWORD size = GetFullPathNameW(path.c_str(), MAX_PATH, name.data(), nullptr);
  if (size >= MAX_PATH || !name.starts_with(LR"(\\.\)")) return std::nullopt;
  name = name.substr(4, size - 4);
  for (wchar_t& letter : name) letter = towlower(letter);
  if (name.starts_with(LR"(pipe\)")) return fs::file_type::fifo;
  return name == L"nul" || name == L"con" ? fs::file_type::character : fs::file_type::block;
}

}  // namespace

int open(const fs::path& path, Opening opening, fs::perms /*mode*/) {
  const Request request = requestFor(opening);
  win32::Handle file = win32::own(CreateFileW(path.c_str(), request.access, request.sharing,
                                              nullptr, request.creation, request.flags, nullptr));
  if (!file) {
    const bool taken = request.sharing != kShareAll && GetLastError() == ERROR_SHARING_VIOLATION;
    errno = taken ? EWOULDBLOCK : win32::lastError();
    std::error_code unknown;
    if (errno == EACCES) errno = is_directory(path, unknown) ? EISDIR : EACCES;
    return -1;
  }
  const int descriptor =
      _open_osfhandle(reinterpret_cast<std::intptr_t>(file.get()),
                      _O_NOINHERIT | (opening == Opening::AppendAlone ? _O_APPEND : 0));
  if (descriptor >= 0) std::ignore = file.release();
  return descriptor;
}

// The file goes when it is closed.
void unlock(const fs::path& /*path*/) {}

std::int64_t readAt(int descriptor, std::span<char> buffer, std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD got = 0;
  const bool done = ReadFile(handleOf(descriptor), buffer.data(), static_cast<DWORD>(buffer.size()),
                             &got, &place) != 0;
  if (done || GetLastError() == ERROR_HANDLE_EOF) return got;
  errno = win32::lastError();
  return -1;
}

bool truncate(int descriptor, std::uint64_t size) {
  return _chsize_s(descriptor, static_cast<std::int64_t>(size)) == 0;
}

bool sync(int descriptor) { return _commit(descriptor) == 0; }

bool isSameFile(int descriptor, const fs::path& path) {
  const auto opened = identityOf(handleOf(descriptor));
  // Opening a named pipe only to look at it would use up its connection.
  return opened && !deviceTypeOf(path) && opened == identityOf(lookAt(path).get());
}

bool isSameFile(int descriptor, int another) {
  const auto opened = identityOf(handleOf(descriptor));
  return opened && opened == identityOf(handleOf(another));
}

fs::file_status statusOf(const fs::path& path, std::error_code& error) {
  const std::optional<fs::file_type> device = deviceTypeOf(path);
  return device ? fs::file_status(*device) : status(path, error);
}

// MinGW's std::filesystem knows no links.
fs::path followLinks(fs::path path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    return path;
  }
  constexpr DWORD kLongestPath = 32768;
  std::wstring name(kLongestPath, L'\0');
  name.resize(GetFinalPathNameByHandleW(lookAt(path).get(), name.data(), kLongestPath, 0));
  if (name.starts_with(LR"(\\?\UNC\)")) return L"\\" + name.substr(7);
  return name.empty() ? path : fs::path(name.substr(4));
}

// Only opening a file consults its access list.
bool mayWrite(const fs::path& path) {
  const win32::Handle file = win32::own(
      CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr));
  const bool denied = !file && GetLastError() == ERROR_ACCESS_DENIED;
  errno = EACCES;
  return !denied;
}

bool replace(const fs::path& target, const fs::path& replacement) {
  // A virus scanner holds a new file for a moment.
  constexpr int kTries = 20;
  constexpr DWORD kPauseMilliseconds = 50;
  for (int tries = 0; tries < kTries; ++tries) {
    // The first takes one step, but refuses an open file. The second moves that aside.
    if (MoveFileExW(replacement.c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0 ||
        ReplaceFileW(target.c_str(), replacement.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS,
                     nullptr, nullptr) != 0) {
      return true;
    }
    const int cause = win32::lastError();
    Sleep(kPauseMilliseconds);
    errno = cause;
  }
  return false;
}

void copyAccess(int descriptor, const fs::path& model) {
  DWORD size = 0;
  GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> access(size);
  if (GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, access.data(), size, &size) == 0) {
    return;
  }
  const win32::Handle file = win32::own(ReOpenFile(handleOf(descriptor), WRITE_DAC, kShareAll, 0));
  if (file) SetKernelObjectSecurity(file.get(), DACL_SECURITY_INFORMATION, access.data());
}

bool openPipe(std::span<int, 2> ends) {
  return _pipe(ends.data(), 0, _O_BINARY | _O_NOINHERIT) == 0;
}

fs::path dataFolder() {
  const wchar_t* data = _wgetenv(L"LOCALAPPDATA");
  return data == nullptr || *data == L'\0' ? fs::path() : fs::path(data) / "Kaeshi";
}

}  // namespace kaeshi::impl::native
