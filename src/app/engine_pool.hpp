#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "search/engine.hpp"

namespace kaeshi::impl {

constexpr std::size_t kMaxSearches = 8;

// Lends engines to concurrent searches, and so bounds their number and their memory.
class EnginePool {
 public:
  struct GiveBack {
    EnginePool* pool;
    void operator()(Engine* engine) const;
  };
  using Lease = std::unique_ptr<Engine, GiveBack>;

  // Makes the first engine at once, so that bad options are an Error here and not in a search.
  EnginePool(EngineOptions options, std::size_t capacity);
  // Asks for the options only when the first engine is needed.
  EnginePool(std::function<EngineOptions()> makeOptions, std::size_t capacity);

  // The engine that came back last, whose hash table is the most likely to help.
  // Throws Error when all are lent.
  Lease borrow();
  // Valid once an engine has been lent.
  [[nodiscard]] const EngineOptions& options() const { return options_; }

 private:
  std::function<EngineOptions()> makeOptions_;
  EngineOptions options_;
  std::size_t capacity_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Engine>> engines_;
  std::vector<Engine*> idle_;
};

}  // namespace kaeshi::impl
