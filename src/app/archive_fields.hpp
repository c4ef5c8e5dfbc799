#pragma once

// What the messages about the archive share.

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "app/call.hpp"
#include "archive/game_search.hpp"
#include "archive/names.hpp"

namespace kaeshi::impl {

constexpr int kAnyNumber = std::numeric_limits<int>::max();
constexpr std::size_t kGamesInPage = 30;

inline std::string textOrEmpty(const Call& call, const char* key) {
  return call.has(key) ? call.text(key) : "";
}

inline int numberField(const Call& call) { return call.integer("number", 1, kAnyNumber); }

GameFilter filterOf(const Call& call);
// By the filter, and the field `board` if there is one.
std::vector<GameId> gamesFoundBy(const Call& call, Database& database);

Json namesJson(std::span<const KnownName> names);

template <typename Item>
std::span<const Item> pageOf(const std::vector<Item>& items, std::size_t size,
                             std::size_t offset = 0) {
  const auto rest = std::span(items).subspan(std::min(offset, items.size()));
  return rest.first(std::min(size, rest.size()));
}

// The page of a list that starts at the field `offset`.
template <typename Item>
std::span<const Item> pageAsked(const Call& call, const std::vector<Item>& items) {
  return pageOf(items, kGamesInPage, call.integer("offset", 0, kAnyNumber));
}

}  // namespace kaeshi::impl
