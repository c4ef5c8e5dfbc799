#include "base/parallel.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

namespace kaeshi::impl {
namespace {

int threadNumberAsTool(int thread) { return thread; }

// In MinGW's GCC 12, std::atomic<int> can miss its wake-up.
void waitForZero(const std::atomic<int>& count) {
  while (count > 0) std::this_thread::yield();
}

auto numbersBelow(int end, int& read) {
  return [end, &read] { return read < end ? std::optional(read++) : std::nullopt; };
}

TEST(Parallel, OneThreadIsTheCallers) {
  const auto caller = std::this_thread::get_id();
  int calls = 0;
  const auto check = [&](auto&&...) { return calls += std::this_thread::get_id() == caller; };
  int read = 0;
  forEachIndex(1, 3, threadNumberAsTool, check);
  mapInOrder(1, {}, numbersBelow(3, read), threadNumberAsTool, check, check);
  EXPECT_EQ(calls, 9);
}

TEST(Parallel, EveryIndexIsVisitedOnce) {
  std::vector<int> visits(1000);
  forEachIndex(4, visits.size(), threadNumberAsTool, [&](int, std::size_t i) { ++visits[i]; });
  EXPECT_EQ(visits, std::vector(1000, 1));
}

TEST(Parallel, AFailureStopsTheOthersAndIsThrownAgain) {
  const auto work = [](int thread, const std::stop_token& stop) {
    if (thread == 2) throw std::range_error("failed");
    while (!stop.stop_requested()) std::this_thread::yield();
  };
  EXPECT_THROW(runSideBySide(3, {}, work), std::range_error);
}

TEST(Parallel, ASlowItemHoldsBackDeliveryAndReading) {
  constexpr int kInHand = 12;
  std::atomic<int> othersDone(kInHand - 1);
  std::atomic<int> begun = 0;
  int read = 0;
  std::vector<int> delivered;
  const auto job = [&](int, int item, const std::stop_token&) {
    ++begun;
    if (item > 0 && item < kInHand) --othersDone;
    if (item == 0) {
      waitForZero(othersDone);
      EXPECT_EQ(begun, kInHand);
    }
    return item;
  };
  mapInOrder(3, {}, numbersBelow(100, read), threadNumberAsTool, job,
             [&](int item) { delivered.push_back(item); });
  std::vector<int> expected(100);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(delivered, expected);
}

TEST(Parallel, NothingIsDeliveredAfterAFailedDelivery) {
  int read = 0;
  int last = -1;
  const auto job = [](int, int item, const std::stop_token&) { return item; };
  const auto deliver = [&](int item) {
    last = item;
    if (item == 5) throw std::range_error("failed");
  };
  EXPECT_THROW(mapInOrder(3, {}, numbersBelow(100, read), threadNumberAsTool, job, deliver),
               std::range_error);
  EXPECT_EQ(last, 5);
}

TEST(SerialQueue, RunsEveryJobInOrderWhetherStoppedOrNot) {
  std::vector<bool> stopped;
  const auto note = [&](const std::stop_token& stop) { stopped.push_back(stop.stop_requested()); };
  {
    std::atomic<int> added(1);
    SerialQueue queue;
    queue.add([&](const std::stop_token&) { waitForZero(added); });
    queue.add(note).request_stop();
    queue.add(note);
    --added;
    queue.wait();
    queue.add([](const std::stop_token& stop) {
      while (!stop.stop_requested()) std::this_thread::yield();
    });
    queue.add([&](const std::stop_token&) { stopped.push_back(true); });
  }
  EXPECT_EQ(stopped, (std::vector{true, false, true}));
}

TEST(BackgroundTasks, RunSideBySideAndAreAllWaitedFor) {
  std::atomic<int> both(2);
  std::atomic<int> ended = 0;
  const auto meet = [&] {
    --both;
    waitForZero(both);
    ++ended;
  };
  {
    BackgroundTasks tasks;
    tasks.post([&] {
      tasks.post(meet);
      meet();
    });
  }
  EXPECT_EQ(ended, 2);
}

}  // namespace
}  // namespace kaeshi::impl
