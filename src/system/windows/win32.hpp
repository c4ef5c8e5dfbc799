#pragma once

#include <io.h>
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

namespace kaeshi::impl::win32 {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Null for either of the values that Windows' calls fail with.
inline Handle own(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline HANDLE handleOf(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

// The last failure, as a value of errno.
inline int lastError() {
  const std::error_condition cause =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  return cause.category() == std::generic_category() ? cause.value() : EIO;
}

inline std::wstring widened(const std::string& utf8) {
  return std::filesystem::path(utf8).native();
}

}  // namespace kaeshi::impl::win32
