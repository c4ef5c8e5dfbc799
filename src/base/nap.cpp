#include "base/nap.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

#include <chrono>
#include <thread>

namespace kaeshi::impl {

void nap() {
  constexpr std::chrono::microseconds kLength{100};
#ifdef _WIN32
  // A plain sleep there lasts no time at all, or a whole timer tick of 15.6 ms.
  constexpr DWORD kHighResolution = 2;  // MinGW 10 has no name for it
  HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS);
  // In units of 100 ns, and negative for a time from now.
  const LARGE_INTEGER due{.QuadPart = -10 * kLength.count()};
  if (SetWaitableTimer(timer, &due, 0, nullptr, nullptr, FALSE) != 0) {
    WaitForSingleObject(timer, INFINITE);
  }
  CloseHandle(timer);
#else
  std::this_thread::sleep_for(kLength);
#endif
}

}  // namespace kaeshi::impl
