#include "eval/network.hpp"

namespace kaeshi::impl {

const Folding& networkFolding() {
  static const Folding folding = [] {
    Folding rows;
    rows.addSet(kNetworkPatterns);
    rows.addUnfolded(Access::kRows);
    return rows;
  }();
  return folding;
}

}  // namespace kaeshi::impl
