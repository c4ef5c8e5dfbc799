// The app with no thread but the test's, as in a browser's worker.

#include <gtest/gtest.h>

#include <filesystem>
#include <new>
#include <random>

#include "app/client.hpp"
#include "app/codes.hpp"
#include "archive/archive_file.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "runtime/native_engine.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

class SessionTest : public testing::Test {
 protected:
  static constexpr std::uint64_t kBudget = 8 << 20;
  static constexpr int kAskedId = 1000;

  ~SessionTest() override { std::filesystem::remove(archive.path()); }

  // The last posted comes first, since an executor promises no order.
  void runAll() {
    while (!tasks.empty()) {
      const std::function<void()> task = std::move(tasks.back());
      tasks.pop_back();
      task();
    }
  }

  Json ask(Json message) {
    message["id"] = kAskedId;
    client.send(message);
    runAll();
    return client.take(kAskedId);
  }

  static Json gameOf(const char* moves) {
    return Json::parse(writeGame(readGame(moves), GameFormat::Json));
  }
  static Json save(int id, const char* title) {
    return {{"id", id}, {"type", "save_game"}, {"game", gameOf("f5d6")}, {"title", title}};
  }
  static Json solveSevenEmpties() {
    return {{"type", "solve"}, {"board", toString(pitfalls::boardAfter(pitfalls::kFullGame, 53))}};
  }

  std::vector<std::function<void()>> tasks;
  bool refusingTasks = false;
  bool outOfMemory = false;
  EnginePool engines{nativeOptions({.hashMegabytes = 1}), 1};
  ArchiveFile archive{std::filesystem::temp_directory_path() /
                      ("kaeshi-app-" + std::to_string(std::random_device{}()) + ".db")};
  Services services{{.executor =
                         [this](std::function<void()> task) {
                           if (refusingTasks) throw std::bad_alloc();
                           tasks.push_back(std::move(task));
                         },
                     .engines = engines,
                     .openArchive =
                         [this](Intent intent) {
                           if (outOfMemory) throw std::bad_alloc();
                           return archive.open(intent);
                         },
                     .budgetBytes = kBudget}};
  Client client{services};
};

TEST_F(SessionTest, AFaultyMessageGetsItsCauseAndTheNextIsAnswered) {
  for (const char* text : {"", "[]", "\xff", R"({"id": "1", "type": "levels"})",
                           R"({"in": {"id": 1, "type": "levels"}})"}) {
    client.sendText(text);
    EXPECT_EQ(client.take(nullptr), coded(codes::kNotARequest)) << text;
  }
  client.sendText(std::string(1'000'000, '['));
  EXPECT_EQ(client.take(nullptr), coded(codes::kRequestTooDeep));
  EXPECT_EQ(ask({{"type", "fly"}}), coded(codes::kUnknownRequest, {"fly"}));
  EXPECT_EQ(ask({{"type", "solve"}}), coded(codes::kFieldNotText, {"board"}));
  EXPECT_EQ(ask({{"type", "review"}, {"game", "f5"}}), coded(codes::kFieldNotObject, {"game"}));
  EXPECT_EQ(ask({{"type", "spar"}, {"board", "f5"}, {"level", 4294967297}}),
            coded(codes::kFieldNotInteger, {"level", "1", "10"}));
  EXPECT_EQ(ask({{"type", "analyze"}, {"board", "f5"}, {"seconds", -1}}),
            coded(codes::kFieldNotSeconds, {"seconds", "86400"}));
  Json solved = ask(solveSevenEmpties());
  EXPECT_EQ(solved["lines"][0]["score"], 4);
  EXPECT_EQ(solved["proof"], "exact");
}

TEST_F(SessionTest, ABackupBringsBackWhatWasSavedAndABadOneChangesNothing) {
  ask(save(0, "before"));
  const std::string backup = ask({{"type", "archive_backup"}})["file"];
  ask(save(0, "after"));
  const auto restore = [this](const std::string& bytes) {
    client.send({{"id", 1}, {"type", "file"}}, bytes);
    return ask({{"type", "archive_restore"}, {"file", 1}});
  };
  std::string scribbled = backup;
  scribbled.replace(8192, 4096, 4096, 'x');
  for (const std::string& bad : {std::string(), std::string("f5d6"), std::string(9000, 'x'),
                                 backup.substr(0, backup.size() - 100), scribbled}) {
    const Json refusal = restore(bad);
    EXPECT_TRUE(refusal.value("code", "").starts_with("archive.")) << refusal;
    EXPECT_EQ(ask({{"type", "saved_games"}, {"offset", 0}})["total"], 2);
  }
  std::string inWalMode = backup;
  inWalMode[18] = inWalMode[19] = 2;
  for (const std::string& good : {backup, inWalMode}) {
    EXPECT_EQ(restore(good), Json({{"games", 0}, {"saved", 1}}));
    Json saved = ask({{"type", "saved_games"}, {"offset", 0}});
    EXPECT_EQ(saved["total"], 1);
    EXPECT_EQ(saved["items"][0]["title"], "before");
  }
}

TEST_F(SessionTest, WithoutABookThereIsNothingToDeepen) {
  EXPECT_EQ(ask({{"type", "book_deepen"}, {"game", gameOf("f5")}}), coded(codes::kNoBookToDeepen));
  EXPECT_EQ(ask({{"type", "book_at"}, {"board", "f5"}})["moves"], Json::array());
}

TEST_F(SessionTest, ASearchCanBeStoppedFromItsOwnThread) {
  static Client* polled = nullptr;
  const auto poll = [] { polled->send({{"id", 1}, {"type", "stop"}}); };
  EnginePool polling([&] { return nativeOptions({.hashMegabytes = 1, .poll = poll}); }, 1);
  Services own(
      {.executor = [this](std::function<void()> task) { tasks.push_back(std::move(task)); },
       .engines = polling,
       .openArchive = {}});
  Client tab(own);
  polled = &tab;
  tab.send({{"id", 1}, {"type", "analyze"}, {"board", "f5"}});
  runAll();
  EXPECT_EQ(tab.take(1)["proof"], "estimate");
  polled = nullptr;
}

TEST_F(SessionTest, BracketsInsideAStringAreNotNesting) {
  EXPECT_EQ(ask({{"type", "levels"}, {"note", "\"" + std::string(9999, '[')}})["levels"].size(),
            10);
}

TEST_F(SessionTest, ALaneIsAnsweredInOrderAndLanesSideBySide) {
  client.send({{"id", 1}, {"type", "levels"}});
  client.send({{"id", 2}, {"type", "levels"}});
  client.send({{"id", 3}, {"type", "archive_size"}});
  ASSERT_EQ(tasks.size(), 2);
  const std::function<void()> first = tasks.front();
  tasks.erase(tasks.begin());
  runAll();
  EXPECT_EQ(client.take(3)["games"], 0);
  EXPECT_TRUE(client.take(2).is_null());
  first();
  runAll();
  EXPECT_TRUE(client.take(2).contains("levels"));
}

TEST_F(SessionTest, ASearchThatIsStoppedBeforeItsTurnStillAnswers) {
  client.send({{"id", 1}, {"type", "analyze"}, {"board", "f5"}});
  client.send({{"id", 1}, {"type", "stop"}});
  runAll();
  EXPECT_EQ(client.take(1)["proof"], "estimate");
}

TEST_F(SessionTest, AcceptedWritesOutliveTheirTabAndItsSearchesDoNot) {
  Client tab(services);
  tab.send({{"id", 1}, {"type", "analyze"}, {"board", "f5"}});
  tab.send({{"id", 2}, {"type", "analyze"}, {"board", "f5"}});
  tab.send({{"id", 3}, {"type", "archive_size"}});
  tab.send({{"id", 4}, {"type", "archive_size"}});
  tab.send({{"id", 5}, {"type", "file"}}, std::string(pitfalls::kFullGame));
  tab.send({{"id", 6}, {"type", "archive_import"}, {"file", 5}});
  tab.send(save(7, "kept"));
  tab.send({{"id", 7}, {"type", "stop"}});
  tab.close();
  EXPECT_TRUE(services.isWriting());
  runAll();
  EXPECT_FALSE(services.isWriting());
  EXPECT_TRUE(tab.take(7).is_null());
  EXPECT_EQ(ask({{"type", "archive_size"}})["games"], 1);
  EXPECT_EQ(ask({{"type", "saved_games"}, {"offset", 0}})["items"][0]["title"], "kept");
}

TEST_F(SessionTest, AWriteFromALostConnectionDoesNotUndoALaterOne) {
  const Json first = ask(save(0, "first"));
  const auto replace = [&first](int id, const char* title) {
    Json message = save(id, title);
    message.update(first);
    return message;
  };
  Client lost(services);
  lost.send(replace(1, "older"));
  lost.close();
  client.send(replace(2, "newer"));
  runAll();
  // The later one was not opened from what the earlier one left, so it is saved beside it.
  const Json later = client.take(2);
  EXPECT_EQ(ask({{"type", "saved_game"}, {"number", first["number"]}})["title"], "older");
  EXPECT_EQ(ask({{"type", "saved_game"}, {"number", later["number"]}})["title"], "newer");
}

TEST_F(SessionTest, AWriteThatIsSentAgainIsMadeOnceAndGetsItsFirstAnswer) {
  const Json number = ask(save(0, "doomed"))["number"];
  Json removal = {{"id", 1}, {"page", "a"}, {"type", "delete_game"}, {"number", number}};
  Client lost(services);
  lost.send(removal);
  lost.close();
  client.send(removal);
  runAll();
  EXPECT_EQ(client.take(1), Json({{"bin", 1}}));
  removal["page"] = "another";
  client.send(removal);
  runAll();
  EXPECT_EQ(client.take(1)["code"], "archive.no_saved_game");
}

TEST_F(SessionTest, WaitingRequestsAreBoundedInNumber) {
  for (int i = 0; i < Scheduler::kMaxJobsInLane; ++i) client.send({{"id", i}, {"type", "levels"}});
  EXPECT_EQ(ask({{"type", "levels"}}), coded(codes::kTooManyRequests, {"64"}));
}

TEST_F(SessionTest, TheBudgetCountsAMessageAsParsedAndLeavesRoomForSmallOnes) {
  // 60 KB of text, and at least 64 bytes an object once parsed.
  Json large = {{"type", "levels"}, {"padding", std::vector(20'000, Json::object())}};
  Client other(services);
  for (int id = 1; id <= 7; ++id) {
    large["id"] = id;
    other.send(large);
  }
  EXPECT_EQ(other.take(7), coded(codes::kQueueFull));
  EXPECT_TRUE(ask({{"type", "levels"}}).contains("levels"));
  EXPECT_TRUE(other.take(1).contains("levels"));
  EXPECT_TRUE(ask(large).contains("levels"));

  large["padding"] = std::vector(70'000, Json::object());
  EXPECT_EQ(ask(large), coded(codes::kRequestTooLarge, {"4"}));
}

TEST_F(SessionTest, RunningOutOfMemoryFailsOneRequest) {
  outOfMemory = true;
  EXPECT_EQ(ask({{"type", "archive_size"}}), coded(codes::kRequestOutOfMemory));
  outOfMemory = false;
  refusingTasks = true;
  EXPECT_EQ(ask({{"type", "archive_size"}}), coded(codes::kRequestOutOfMemory));
  refusingTasks = false;
  EXPECT_EQ(ask({{"type", "archive_size"}})["games"], 0);
}

TEST_F(SessionTest, AnAcceptedWriteIsMadeThoughTheExecutorTakesNoMore) {
  client.send(save(1, "one"));
  client.send(save(2, "two"));
  refusingTasks = true;
  runAll();
  EXPECT_EQ(client.take(2)["number"], 2);
}

TEST_F(SessionTest, AFileIsSentOnceForEveryGamePickedUntilItIsForgotten) {
  client.send({{"id", 1}, {"type", "file"}}, "f5d6\nf5f6\n");
  EXPECT_EQ(client.take(1, "progress"), Json::object());
  EXPECT_EQ(ask({{"type", "list"}, {"file", 1}})["games"].size(), 2);
  const Json pick = {{"type", "read"}, {"file", 1}, {"number", 2}};
  EXPECT_EQ(ask(pick)["game"], gameOf("f5f6"));
  client.send({{"id", 1}, {"type", "stop"}});
  EXPECT_EQ(ask(pick), coded(codes::kFileNotKept));
  EXPECT_EQ(ask({{"type", "write"}, {"game", gameOf("f5f6")}, {"format", "transcript"}})["file"],
            "f5f6\n");
}

TEST_F(SessionTest, KeptFilesAreBoundedInBytesAndInNumber) {
  const std::string large(kBudget / 2, 'x');
  client.send({{"id", 1}, {"type", "file"}}, large);
  client.send({{"id", 2}, {"type", "file"}}, large);
  EXPECT_EQ(client.take(2, "progress"), coded(codes::kQueueFull));
  for (int id = 2; id <= 17; ++id) client.send({{"id", id}, {"type", "file"}}, "f5");
  EXPECT_EQ(client.take(16, "progress"), Json::object());
  EXPECT_EQ(client.take(17, "progress"), coded(codes::kTooManyKeptFiles, {"16"}));
}

TEST_F(SessionTest, AFileIsNeverReadByItsName) {
  EXPECT_FALSE(ask({{"type", "list"}, {"text", "CMakeLists.txt"}}).contains("games"));
  EXPECT_EQ(ask({{"type", "list"}, {"file", "CMakeLists.txt"}})["code"], "app.field_not_integer");
}

TEST_F(SessionTest, APassAndAFinishedGameAreAnswered) {
  EXPECT_EQ(ask({{"type", "spar"}, {"board", pitfalls::kEarlyPass}, {"level", 1}})["move"], "pass");
  EXPECT_EQ(ask({{"type", "analyze"}, {"board", pitfalls::kWipeOut}})["lines"], Json::array());
}

TEST_F(SessionTest, APassAndAFinishedGameArePredicted) {
  EXPECT_EQ(ask({{"type", "predict"}, {"board", pitfalls::kEarlyPass}, {"level", 1}})["moves"],
            Json::parse(R"([{"move": "pass", "chance": 1}])"));
  EXPECT_EQ(ask({{"type", "predict"}, {"board", pitfalls::kWipeOut}, {"level", 1}})["moves"],
            Json::array());
}

TEST_F(SessionTest, EachItemOfAListIsChecked) {
  const auto suggest = [this](const Json& results) {
    return ask({{"type", "levels"}, {"results", results}});
  };
  const Json draw = {{"level", 4}, {"halves", 1}};
  EXPECT_EQ(suggest({draw, draw, draw})["suggested"], 4);
  EXPECT_EQ(suggest(draw), coded(codes::kFieldNotList, {"results"}));
  EXPECT_EQ(suggest({draw, 4}), coded(codes::kFieldNotInteger, {"level", "1", "10"}));
}

TEST_F(SessionTest, RegionsTouchAtCornersButDoNotWrapRoundTheEdge) {
  const std::string board = "XXXXXXX--XXXXXXXX-" + std::string(46, 'X') + " X";
  EXPECT_EQ(ask({{"type", "features"}, {"board", board}})["regions"],
            Json::parse(R"([["h1"], ["a2", "b3"]])"));
}

TEST_F(SessionTest, AReviewMarksWhatToRetryAndAnAnswerIsJudged) {
  // f1 wins by 4 here, and h6 loses by 10.
  const std::string board = solveSevenEmpties()["board"];
  const Json mistake =
      ask({{"type", "review"}, {"game", gameOf((board + " h6").c_str())}})["moves"][0];
  EXPECT_EQ(mistake["retry"], true);
  Json question = {{"type", "judge_retry"}, {"board", board}, {"mistake", mistake}, {"move", "h6"}};
  EXPECT_EQ(ask(question)["right"], false);
  question["move"] = "f1";
  Json answer = ask(question);
  EXPECT_EQ(answer["right"], true);
  EXPECT_EQ(answer["tried"]["score"], 4);
}

TEST_F(SessionTest, AQueuedReviewIsStoredOnlyWithTheGameThatItIsOf) {
  const std::string board = solveSevenEmpties()["board"];
  const auto after = [&board](const char* moves) { return board + ' ' + moves; };
  const Json counts = ask({{"type", "queue_listed"},
                           {"text", after("h6\n") + after("f1\n") + after("h6f1\n")},
                           {"games", Json::parse(R"([{"number": 3}, {"number": 1}])")}});
  EXPECT_EQ(counts, Json({{"queued", 2}, {"reviewed", 0}}));
  const auto reviewNext = [this] {
    Json store = ask({{"type", "queue_next"}})["next"];
    store["review"] = ask({{"type", "review"}, {"game", store["game"]}});
    store["type"] = "queue_store";
    return store;
  };

  const Json ofEdited = reviewNext();
  Json edit = ofEdited;
  edit.erase("review");
  edit.update({{"type", "save_game"}, {"game", gameOf(after("h6f1a6").c_str())}});
  ask(edit);
  EXPECT_EQ(ask(ofEdited), Json::object());
  EXPECT_EQ(ask({{"type", "queue_size"}})["left"], 2);
  ask(reviewNext());
  Json saved = ask({{"type", "saved_game"}, {"number", ofEdited["number"]}});
  EXPECT_EQ(saved["review"]["moves"].size(), 3);

  const Json ofDeleted = reviewNext();
  EXPECT_EQ(ofDeleted["game"], gameOf(after("h6f1").c_str()));
  ask({{"type", "delete_game"}, {"number", ofDeleted["number"]}});
  EXPECT_EQ(ask(ofDeleted), Json::object());
  EXPECT_EQ(ask({{"type", "queue_next"}}), Json::object());
}

}  // namespace
}  // namespace kaeshi::impl
