#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "study/explanation.hpp"

namespace kaeshi::impl {

// With one of these, each reason also has its sentence as `message`, for the page to word.
using MessageEncoder = nlohmann::json (*)(const Message&);

// The review as scripts and the page get it, with the keys that docs/review.md lists.
nlohmann::ordered_json toJson(const Review& review, MessageEncoder encode = nullptr);
nlohmann::ordered_json toJson(const ReviewedMove& move, int ply, MessageEncoder encode = nullptr);
nlohmann::ordered_json toJson(const Reason& reason, MessageEncoder encode = nullptr);
// [{move, score, exact}]
nlohmann::ordered_json toJson(std::span<const MoveScore> scores);
// [{score, exact, error}]
nlohmann::ordered_json toJson(std::span<const GraphPoint> graph);
// {opening, midgame, endgame, total}
nlohmann::ordered_json toJson(const LossByPhase& loss);

}  // namespace kaeshi::impl
