#pragma once

#include <gtest/gtest.h>

#include "archive/upgrade.hpp"
#include "base/error.hpp"
#include "formats/reader.hpp"
#include "practice/progress.hpp"
#include "practice/stored_lines.hpp"
#include "runtime/native_engine.hpp"

namespace kaeshi::impl {

constexpr Moment kNoon{std::chrono::days(20'000) + std::chrono::hours(12)};

inline Square named(std::string_view name) { return parseSquare(name).value_or(kPass); }

class PracticeTest : public testing::Test {
 protected:
  PracticeTest() { upgradeArchive(database); }

  int add(std::string_view moves, Color side, const std::string& name = "") {
    return addLines(database, linesOf(readGame(moves), side, name));
  }
  std::vector<Card> due(Deck deck, Moment now = kNoon) { return dueCards(database, deck, now); }

  Database database{":memory:"};
  Engine engine{nativeOptions({.hashMegabytes = 1})};
};

}  // namespace kaeshi::impl
