#include "eval/network.hpp"

namespace kaeshi::impl {

const Folding& networkFolding() {
  static const Folding folding = [] {
    Folding rows;
    rows.addSet(kNetworkPatterns);
    rows.addUnfolded(kEmbeddingRows - kNetworkLayout.rows);
    return rows;
  }();
  return folding;
}

}  // namespace kaeshi::impl
