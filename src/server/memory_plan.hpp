#pragma once

// How the server divides the memory that it may use: half for hash tables, a quarter for requests.

#include <algorithm>

#include "app/services.hpp"
#include "system/resources.hpp"

namespace kaeshi::impl {

// A review, and the analysis of a position.
constexpr int kSearchesOfOneTab = 2;

inline std::size_t defaultServerHash(const Resources& resources) {
  return resources.hashMegabytes(EngineOptions{}.hashMegabytes, kSearchesOfOneTab);
}

inline std::size_t searchesAtOnce(const Resources& resources, std::size_t hashMegabytes) {
  return std::max(kSearchesOfOneTab, resources.engines(kMaxSearches, hashMegabytes));
}

inline std::uint64_t requestBudget(const Resources& resources) {
  return std::min(kDefaultBudgetBytes, resources.memoryBytes / 4);
}

}  // namespace kaeshi::impl
