#pragma once

#include "runtime/native_engine.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {

inline const EngineOptions kTinyEngine = nativeOptions({.hashMegabytes = 1});

}  // namespace kaeshi::impl
