#pragma once

#include <atomic>

#include "archive/archive_file.hpp"
#include "book/book.hpp"
#include "server/engine_pool.hpp"

namespace kaeshi::impl {

constexpr std::size_t kMaxSearches = 8;

// What all sessions share. Every member may be used from several threads at once.
class Services {
 public:
  Services(const EngineOptions& options, std::uint64_t seed, std::size_t searches = kMaxSearches,
           std::shared_ptr<const Book> book = builtInBook())
      : engines_(options, searches), book_(std::move(book)), nextSeed_(seed) {}

  EnginePool::Lease borrowEngine() { return engines_.borrow(); }
  [[nodiscard]] const EngineOptions& engineOptions() const { return engines_.options(); }
  std::uint64_t newSeed() { return nextSeed_++; }
  // Null if there is none.
  [[nodiscard]] const std::shared_ptr<const Book>& book() const { return book_; }
  Database openArchive(Intent intent) { return archive_.open(intent); }

 private:
  EnginePool engines_;
  std::shared_ptr<const Book> book_;
  ArchiveFile archive_;
  std::atomic<std::uint64_t> nextSeed_;
};

}  // namespace kaeshi::impl
