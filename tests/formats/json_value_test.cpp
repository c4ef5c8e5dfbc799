#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/json.hpp"
#include "game/codes.hpp"
#include "game_support.hpp"

namespace kaeshi::impl {
namespace {

using Value = nlohmann::json;

Value gameWith(const Value& more) {
  Value game = {{"format", "kaeshi-game"}, {"version", 1}, {"moves", Value::array({"f5"})}};
  game.update(more);
  return game;
}

TEST(JsonValue, KeepsTheSeating) {
  const Game game = gameFromJson(gameWith({{"seat", "white"}, {"level", 7}, {"dealt_moves", 1}}));
  EXPECT_EQ(game.info.seat, Color::White);
  EXPECT_EQ(game.info.level, 7);
  EXPECT_EQ(game.info.dealtMoves, 1);
  EXPECT_EQ(gameToJson(game).dump(),
            R"({"format":"kaeshi-game","version":1,"start":")" + toString(Board{}) +
                R"(","seat":"white","level":7,"dealt_moves":1,"moves":[{"move":"f5"}]})");
}

TEST(JsonValue, AnotherProgramsUseOfThoseKeysIsIgnored) {
  const Value game = gameWith({{"seat", 12}, {"level", "hard"}, {"dealt_moves", Value::array()}});
  EXPECT_EQ(gameFromJson(game).info, GameInfo{});
}

TEST(JsonValue, FaultsHaveCodesAndNestingALimit) {
  try {
    gameFromJson(gameWith({{"moves", Value::array({"a1"})}}));
    ADD_FAILURE() << "a1 was accepted";
  } catch (const Error& error) {
    EXPECT_TRUE(error.message().is(codes::kIllegalMove));
  }
  Value line = Value::array();
  for (int depth = 0; depth < 200; ++depth) {
    line = Value::array({{{"move", "f5"}, {"variations", Value::array({std::move(line)})}}});
  }
  EXPECT_THROW(gameFromJson(gameWith({{"moves", line}})), Error);
  EXPECT_THROW(gameFromJson(Value::array()), Error);
}

}  // namespace
}  // namespace kaeshi::impl
