#include <gtest/gtest.h>

#include "server/client.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

class SessionTest : public testing::Test {
 protected:
  static constexpr const char* kEndless = R"({"id": 1, "type": "analyze", "board": "f5"})";
  static constexpr const char* kStop = R"({"id": 1, "type": "stop"})";

  static Json solveSevenEmpties(Client& asker) {
    const Board board = pitfalls::boardAfter(pitfalls::kFullGame, 53);
    return asker.ask({{"type", "solve"}, {"board", toString(board)}});
  }

  Services services{{.hashMegabytes = 1}, 1, 1};
  Client client{services};
};

TEST_F(SessionTest, AFaultyMessageGetsItsCauseAndTheNextIsAnswered) {
  for (const std::string& text : {std::string(), std::string("[]"), std::string("\xff"),
                                  std::string(R"({"id": "1", "type": "levels"})")}) {
    client.send(text);
    EXPECT_TRUE(client.await(nullptr).get<std::string>().starts_with("a message must be"));
  }
  client.send(std::string(1'000'000, '['));
  EXPECT_EQ(client.await(nullptr), "the message is nested too deeply");
  EXPECT_EQ(client.ask({{"type", "fly"}}), "there is no message of type 'fly'");
  EXPECT_EQ(client.ask({{"type", "solve"}}), "'board' must be a string");
  EXPECT_EQ(client.ask({{"type", "review"}, {"game", "f5"}}), "'game' must be an object");
  EXPECT_EQ(client.ask({{"type", "spar"}, {"board", "f5"}, {"level", 4294967297}}),
            "'level' must be a whole number from 1 to 10");
  EXPECT_EQ(client.ask({{"type", "analyze"}, {"board", "f5"}, {"seconds", -1}}),
            "'seconds' must be a number of seconds from 0 to 86400");
  EXPECT_EQ(solveSevenEmpties(client)["lines"][0]["score"], 4);
}

TEST_F(SessionTest, BracketsInsideAStringAreNotNesting) {
  const Json answer = client.ask({{"type", "levels"}, {"note", "\"" + std::string(9999, '[')}});
  EXPECT_EQ(answer["levels"].size(), 10);
}

TEST_F(SessionTest, AStoppedSearchAnswersWithWhatItHas) {
  client.send(kEndless);
  client.await(1, "progress");
  EXPECT_TRUE(client.ask({{"type", "features"}, {"board", "f5"}}).is_object());
  client.send(kStop);
  const Json lines = client.await(1)["lines"];
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[0]["proof"], "estimate");
}

TEST_F(SessionTest, SearchesAreBoundedAndAClosedSessionGivesItsEngineBack) {
  {
    Client other(services);
    other.send(kEndless);
    other.await(1, "progress");
    client.send(kStop);
    EXPECT_EQ(solveSevenEmpties(client),
              "the engine runs at most 1 searches at once; stop one in another tab");
  }
  EXPECT_EQ(solveSevenEmpties(client)["lines"][0]["move"], "f1");
}

TEST_F(SessionTest, WaitingRequestsAreBounded) {
  for (std::size_t i = 0; i < Lane::kMaxJobs; ++i) client.send(kEndless);
  EXPECT_EQ(solveSevenEmpties(client), "at most 64 requests may wait for an answer");
}

TEST_F(SessionTest, AFileIsNeverReadByItsName) {
  EXPECT_TRUE(client.ask({{"type", "list"}, {"text", "CMakeLists.txt"}}).is_string());
  EXPECT_EQ(client.ask({{"type", "list"}, {"path", "CMakeLists.txt"}}),
            "'base64' must be a string");
}

TEST_F(SessionTest, APassAndAFinishedGameAreAnswered) {
  const Json pass = {{"type", "spar"}, {"board", pitfalls::kEarlyPass}, {"level", 1}};
  EXPECT_EQ(client.ask(pass)["move"], "pass");
  EXPECT_EQ(client.ask({{"type", "analyze"}, {"board", pitfalls::kWipeOut}})["lines"],
            Json::array());
}

TEST_F(SessionTest, RegionsTouchAtCornersButDoNotWrapRoundTheEdge) {
  const std::string board = "XXXXXXX--XXXXXXXX-" + std::string(46, 'X') + " X";
  EXPECT_EQ(client.ask({{"type", "features"}, {"board", board}})["regions"],
            Json::parse(R"([["h1"], ["a2", "b3"]])"));
}

}  // namespace
}  // namespace kaeshi::impl
