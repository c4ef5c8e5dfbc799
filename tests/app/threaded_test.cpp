// The app with a thread for each job, as in the server.

#include <gtest/gtest.h>

#include "app/client.hpp"
#include "app/codes.hpp"
#include "base/parallel.hpp"
#include "runtime/native_engine.hpp"

namespace kaeshi::impl {
namespace {

class ThreadedAppTest : public testing::Test {
 protected:
  const Json endless = {{"id", 1}, {"type", "analyze"}, {"board", "f5"}};
  const Json stop = {{"id", 1}, {"type", "stop"}};

  EnginePool engines{nativeOptions({.hashMegabytes = 1}), 1};
  Services services{
      {.executor = [this](std::function<void()> task) { tasks.post(std::move(task)); },
       .engines = engines,
       .openArchive = {}}};
  BackgroundTasks tasks;
  Client client{services};
};

TEST_F(ThreadedAppTest, AStoppedSearchAnswersWithWhatItHas) {
  client.send(endless);
  client.await(1, "progress");
  client.send({{"id", 2}, {"type", "features"}, {"board", "f5"}});
  EXPECT_TRUE(client.await(2).contains("regions"));
  client.send(stop);
  const Json lines = client.await(1)["lines"];
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[0]["proof"], "estimate");
}

TEST_F(ThreadedAppTest, SearchesAreBoundedAndAClosedSessionGivesItsEngineBack) {
  Client other(services);
  other.send(endless);
  other.await(1, "progress");
  client.send(stop);
  const auto search = [this] {
    client.send({{"id", 2}, {"type", "analyze"}, {"board", "f5"}, {"seconds", 0}});
    return client.await(2);
  };
  const Json refusal = coded(codes::kTooManySearches, {"1"});
  EXPECT_EQ(search(), refusal);
  other.close();
  Json answer = search();
  while (answer == refusal) answer = search();
  EXPECT_TRUE(answer.contains("lines"));
}

}  // namespace
}  // namespace kaeshi::impl
