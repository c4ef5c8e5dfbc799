#pragma once

// What the opaque types of <kaeshi/kaeshi.h> have in common.

#include <atomic>
#include <stop_token>
#include <utility>

#include "api/boundary.hpp"

struct KaeshiStop {
  std::stop_source source;
};

namespace kaeshi::impl {

inline std::stop_token tokenOf(const KaeshiStop* stop) {
  return stop != nullptr ? stop->source.get_token() : std::stop_token();
}

// Something that serves one call at a time.
template <typename Item>
struct Lendable {
  explicit Lendable(Item lent) : item(std::move(lent)) {}

  Item item;
  std::atomic<bool> busy{false};
};

// Has the item to itself, for as long as it lives. `name` is the argument's.
template <typename Item>
class Loan {
 public:
  Loan(Lendable<Item>* owner, const char* name) : owner_(required(owner, name)) {
    if (owner_.busy.exchange(true)) {
      throw Error(std::string("the ") + name + " is busy with another call");
    }
  }
  ~Loan() { owner_.busy = false; }
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;

  Item* operator->() const { return &owner_.item; }

 private:
  Lendable<Item>& owner_;
};

}  // namespace kaeshi::impl
