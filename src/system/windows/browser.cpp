#include "system/browser.hpp"

#include "system/windows/win32.hpp"

// It needs windows.h first.
#include <shellapi.h>

namespace kaeshi::impl {

bool openInBrowser(std::string url) {
  // The results up to this one are failures.
  constexpr INT_PTR kLastError = 32;
  return reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, L"open", win32::widened(url).c_str(),
                                                 nullptr, nullptr, SW_SHOWNORMAL)) > kLastError;
}

}  // namespace kaeshi::impl
