#include "app/engine_pool.hpp"

#include "app/codes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {

void EnginePool::GiveBack::operator()(Engine* engine) const {
  const std::lock_guard lock(pool->mutex_);
  pool->idle_.push_back(engine);
}

EnginePool::EnginePool(EngineOptions options, std::size_t capacity)
    : EnginePool([given = std::move(options)] { return given; }, capacity) {
  borrow();
}

EnginePool::EnginePool(std::function<EngineOptions()> makeOptions, std::size_t capacity)
    : makeOptions_(std::move(makeOptions)), capacity_(capacity) {
  idle_.reserve(capacity);
}

EnginePool::Lease EnginePool::borrow() {
  const std::lock_guard lock(mutex_);
  if (!idle_.empty()) {
    Lease lease(idle_.back(), {this});
    idle_.pop_back();
    return lease;
  }
  if (engines_.size() >= capacity_) throw Error(codes::kTooManySearches, capacity_);
  if (engines_.empty()) options_ = makeOptions_();
  engines_.push_back(std::make_unique<Engine>(options_));
  return {engines_.back().get(), {this}};
}

}  // namespace kaeshi::impl
