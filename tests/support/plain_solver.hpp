#pragma once

#include "core/position.hpp"

namespace kaeshi::impl {

// Alpha-beta with no table and no other cut. It tries the moves with the fewest replies first.
int plainSolve(Position position, int alpha = -64, int beta = 64);

}  // namespace kaeshi::impl
