#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "study/review.hpp"

namespace kaeshi::impl {

// The review as scripts and the page get it, with the keys that docs/review.md lists.
nlohmann::ordered_json toJson(const Review& review);
// [{move, score, exact}]
nlohmann::ordered_json toJson(std::span<const MoveScore> scores);
// [{score, exact, error}]
nlohmann::ordered_json toJson(std::span<const GraphPoint> graph);
// {opening, midgame, endgame, total}
nlohmann::ordered_json toJson(const LossByPhase& loss);

}  // namespace kaeshi::impl
