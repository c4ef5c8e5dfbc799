#include "human/appeal_network.hpp"

#include <cmath>

namespace kaeshi::impl {

void appealsToChances(std::span<double> appeals) {
  const double most = std::ranges::max(appeals);
  double total = 0;
  for (double& value : appeals) total += value = std::exp(value - most);
  for (double& value : appeals) value /= total;
}

}  // namespace kaeshi::impl
