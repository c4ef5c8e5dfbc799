#pragma once

// The ways to run work side by side. In the three functions the calling thread is thread 0, so with
// `threads` at 1 none is started. The first exception stops the rest and is thrown again.

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

namespace kaeshi::impl {

// Calls work(thread, stop) once on each thread. That `stop` follows the given one, and a failure.
void runSideBySide(int threads, const std::stop_token& stop,
                   const std::function<void(int, const std::stop_token&)>& work);

// Calls job(tool, index) for each index below `count`. Each thread has its own makeTool(thread).
template <typename MakeTool, typename Job>
void forEachIndex(int threads, std::size_t count, const MakeTool& makeTool, const Job& job) {
  std::atomic<std::size_t> next{0};
  const auto busyThreads = static_cast<int>(std::min<std::size_t>(threads, count));
  runSideBySide(busyThreads, {}, [&](int thread, const std::stop_token& failed) {
    auto&& tool = makeTool(thread);
    for (std::size_t index = next++; index < count && !failed.stop_requested(); index = next++) {
      job(tool, index);
    }
  });
}

// Calls job(tool, item, stop) for each item that next() gives until it gives std::nullopt, and
// deliver(result) in the order of the items. A thread makes its tool when it gets its first item.
// next() may wait for input, and is called by one thread at a time, as is deliver(). Only a few
// items a thread are in hand at once. After a stop, those are delivered and no more are begun.
template <typename Next, typename MakeTool, typename Job, typename Deliver>
void mapInOrder(int threads, const std::stop_token& stop, const Next& next,
                const MakeTool& makeTool, const Job& job, const Deliver& deliver) {
  using Item = typename std::invoke_result_t<Next>::value_type;
  using Tool = std::invoke_result_t<MakeTool, int>;
  constexpr std::size_t kItemsPerThread = 4;

  std::mutex reading;
  bool ended = false;
  std::size_t taken = 0;

  std::mutex delivering;
  std::condition_variable_any advanced;
  std::map<std::size_t, std::invoke_result_t<Job, Tool&, Item, std::stop_token>> heldBack;
  std::size_t delivered = 0;

  const auto take = [&](const std::stop_token& stopped) {
    const std::lock_guard readingLock(reading);
    std::unique_lock lock(delivering);
    advanced.wait(lock, stopped, [&] { return taken - delivered < kItemsPerThread * threads; });
    lock.unlock();
    std::optional<Item> item;
    if (!std::exchange(ended, true) && !stopped.stop_requested()) item = next();
    ended = !item || stopped.stop_requested();
    return ended ? std::nullopt : std::optional(std::pair(taken++, std::move(*item)));
  };
  runSideBySide(threads, stop, [&](int thread, const std::stop_token& stopped) {
    std::optional<Tool> tool;
    while (auto numbered = take(stopped)) {
      if (!tool) tool.emplace(makeTool(thread));
      auto result = job(*tool, std::move(numbered->second), stopped);
      const std::lock_guard lock(delivering);
      heldBack.emplace(numbered->first, std::move(result));
      // If deliver() throws, its item stays due and is gone, so nothing after it is delivered.
      for (; auto due = heldBack.extract(delivered); ++delivered) deliver(std::move(due.mapped()));
      advanced.notify_all();
    }
  });
}

// Runs jobs one after another in the background, on a thread that starts with the first job.
// Every job runs: one that is stopped before its turn finds its stop already requested.
class SerialQueue {
 public:
  // It must not throw.
  using Job = std::function<void(const std::stop_token&)>;

  SerialQueue() = default;
  // Stops all jobs and waits for them.
  ~SerialQueue();
  SerialQueue(const SerialQueue&) = delete;
  SerialQueue& operator=(const SerialQueue&) = delete;

  // Returns what stops this job.
  std::stop_source add(Job job);
  // Asks the jobs added so far to stop, and returns at once.
  void stopAll();
  // Returns once no job is left.
  void wait();

 private:
  struct Entry {
    Job job;
    std::stop_source stop{};
  };

  void work(const std::stop_token& closed);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  // The running job stays at the front until it ends.
  std::deque<Entry> entries_;
  std::jthread thread_;
};

// Starts each task at once, on a thread of its own.
class BackgroundTasks {
 public:
  BackgroundTasks() = default;
  // Waits for every task, those that other tasks post meanwhile included.
  ~BackgroundTasks();
  BackgroundTasks(const BackgroundTasks&) = delete;
  BackgroundTasks& operator=(const BackgroundTasks&) = delete;

  // From any thread; it waits for no task. Throws if no thread can be had. `task` must not throw.
  void post(std::function<void()> task);

 private:
  std::mutex mutex_;
  std::vector<std::future<void>> tasks_;
};

}  // namespace kaeshi::impl
