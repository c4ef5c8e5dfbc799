#pragma once

// What every function of <kaeshi/kaeshi.h> does on the way in and out.

#include <new>

#include "base/error.hpp"
#include "core/board.hpp"
#include "kaeshi/kaeshi.h"

namespace kaeshi::impl {

KaeshiStatus failWith(const char* cause) noexcept;

// Runs `work`, and turns what it throws into a status and kaeshi_last_error().
template <typename Work>
KaeshiStatus guarded(const Work& work) noexcept {
  try {
    work();
    return KAESHI_OK;
  } catch (const std::bad_alloc&) {
    return failWith("out of memory");
  } catch (const std::exception& error) {
    return failWith(error.what());
  } catch (...) {
    return failWith("a callback threw an exception");
  }
}

template <typename Argument>
Argument& required(Argument* pointer, const char* name) {
  if (pointer == nullptr) throw Error(std::string(name) + " is NULL");
  return *pointer;
}

// Throws Error for NULL, or for a position that cannot be.
Board checkedBoard(const KaeshiPosition* position);

}  // namespace kaeshi::impl
