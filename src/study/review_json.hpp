#pragma once

#include <nlohmann/json_fwd.hpp>

#include "study/review.hpp"

namespace kaeshi::impl {

// {moves: [{ply, side, move, score, best_move, best_score, loss, exact, best_line, verdict}],
//  decisive_ply, graph: [{score, exact}],
//  loss: {black: {opening, midgame, endgame, total}, white: {...}}, seconds}
nlohmann::ordered_json toJson(const Review& review);

}  // namespace kaeshi::impl
