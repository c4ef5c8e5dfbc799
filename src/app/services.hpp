#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "app/budget.hpp"
#include "app/engine_pool.hpp"
#include "app/scheduler.hpp"
#include "archive/database.hpp"
#include "archive/own_book.hpp"

namespace kaeshi::impl {

constexpr std::uint64_t kDefaultBudgetBytes = std::uint64_t{512} << 20;

// What the app is handed by the program that it runs in.
struct Host {
  Executor executor;
  EnginePool& engines;
  // Called for each request that needs the archive, perhaps from several threads at once.
  std::function<Database(Intent)> openArchive;
  // Null if there is none.
  std::shared_ptr<const Book> book{};
  std::uint64_t seed = 0;
  std::uint64_t budgetBytes = kDefaultBudgetBytes;
  // A backup travels in one frame.
  std::uint64_t maxBackupBytes = std::uint64_t{32} << 20;
};

// The answer to a write, for a page that lost its connection and asks again.
struct Receipt {
  std::string page;
  std::int64_t id = 0;
  std::string reply;
};

// What all sessions share. It must outlive them, and every task that it gave to the executor.
class Services {
 public:
  explicit Services(Host host)
      : host_(std::move(host)),
        nextSeed_(host_.seed),
        budget_(host_.budgetBytes),
        scheduler_(host_.executor) {}

  EnginePool::Lease borrowEngine() { return host_.engines.borrow(); }
  [[nodiscard]] const EngineOptions& engineOptions() const { return host_.engines.options(); }
  std::uint64_t newSeed() { return nextSeed_++; }
  [[nodiscard]] const std::shared_ptr<const Book>& book() const { return host_.book; }
  // That book, with what the user has added to it.
  std::shared_ptr<const Book> ownBook(Database& archive) {
    return host_.book ? ownBook_.over(host_.book, archive) : nullptr;
  }
  [[nodiscard]] Database openArchive(Intent intent) const { return host_.openArchive(intent); }
  [[nodiscard]] std::uint64_t maxBackupBytes() const { return host_.maxBackupBytes; }
  // Whether an accepted write has yet to be finished.
  [[nodiscard]] bool isWriting() { return scheduler_.isWriting(); }

 private:
  friend class Session;

  Host host_;
  std::atomic<std::uint64_t> nextSeed_;
  std::atomic<std::uint64_t> sessions_ = 0;
  // Only writes touch these, and they run one at a time.
  std::deque<Receipt> receipts_;
  OwnBookCache ownBook_;
  Budget budget_;
  Scheduler scheduler_;
};

}  // namespace kaeshi::impl
