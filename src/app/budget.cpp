#include "app/budget.hpp"

#include "app/codes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {

Budget::Share Budget::take(std::uint64_t bytes) {
  if (bytes > total_ / 2) throw Error(codes::kRequestTooLarge, (total_ / 2) >> 20);
  std::uint64_t before = free_;
  while (bytes <= before / 2) {
    if (free_.compare_exchange_weak(before, before - bytes)) return {this, {bytes}};
  }
  throw Error(codes::kQueueFull);
}

}  // namespace kaeshi::impl
