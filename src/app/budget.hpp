#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

namespace kaeshi::impl {

// Bounds the memory that all sessions' requests and kept files take together.
class Budget {
 public:
  struct GiveBack {
    std::uint64_t bytes;
    void operator()(Budget* budget) const { budget->free_ += bytes; }
  };
  using Share = std::unique_ptr<Budget, GiveBack>;

  explicit Budget(std::uint64_t bytes) : total_(bytes), free_(bytes) {}

  // Nobody gets more than half of what is free, so large requests leave room for small ones.
  // Throws Error if that is too little.
  Share take(std::uint64_t bytes);

 private:
  std::uint64_t total_;
  std::atomic<std::uint64_t> free_;
};

}  // namespace kaeshi::impl
