// Before GCC 12.3, std::filesystem::path writes its narrow form as UTF-8, but reads one through
// mbrtowc, as Latin-1. Windows' C library has no UTF-8 locale to set, so the linker sends the calls
// of mbrtowc here.

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

#include "system/windows/win32.hpp"

// A character of two units gives the first for three of its bytes, and the second for the last.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  std::array<wchar_t, 4> units{};
  std::size_t used = 1;
  if (*state != 0) {
    units[0] = static_cast<wchar_t>(std::exchange(*state, 0));
  } else {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    used = std::min<std::size_t>(size, std::clamp(std::countl_one(lead), 1, 4));
    MultiByteToWideChar(CP_UTF8, 0, bytes, static_cast<int>(used), units.data(), units.size());
    if (IS_HIGH_SURROGATE(units[0])) {
      *state = units[1];
      --used;
    }
  }
  if (unit != nullptr) *unit = units[0];
  return units[0] == 0 ? 0 : used;
}
