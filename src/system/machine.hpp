#pragma once

#include <cstddef>

namespace kaeshi::impl {

// The cores that this process may run on, at least 1.
int availableCores();

// Zeroed memory for a large table, on huge pages where the system grants them. Pages are
// committed when first touched.
class LargeBlock {
 public:
  // Throws Error when the machine cannot provide that much.
  explicit LargeBlock(std::size_t bytes);
  ~LargeBlock();
  LargeBlock(const LargeBlock&) = delete;
  LargeBlock& operator=(const LargeBlock&) = delete;

  [[nodiscard]] void* data() const { return data_; }

 private:
  std::size_t mappedBytes_;
  void* mapping_ = nullptr;
  void* data_ = nullptr;
};

}  // namespace kaeshi::impl
