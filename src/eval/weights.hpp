#pragma once

#include "base/memory.hpp"
#include "eval/parameters.hpp"

namespace kaeshi::impl {

// Everything fitted, laid out for search. It never changes, so any number of engines may share it.
class Weights {
 public:
  explicit Weights(const Parameters& parameters, MemorySource memory = heapMemory);

  [[nodiscard]] Network network() const {
    return {static_cast<const PackedRow*>(rows_.get()), small_.heads.data()};
  }
  [[nodiscard]] Policy policy() const {
    return Policy(static_cast<const std::int8_t*>(policy_.get()));
  }
  [[nodiscard]] const Ranker& ranker() const { return *static_cast<const Ranker*>(ranker_.get()); }
  [[nodiscard]] const ForecastRanks& forecast() const { return small_.forecast; }
  [[nodiscard]] const Deviations& deviations() const { return small_.deviations; }

 private:
  Parameters::Small small_;
  std::shared_ptr<void> rows_;
  std::shared_ptr<void> ranker_;
  std::shared_ptr<void> policy_;
};

}  // namespace kaeshi::impl
