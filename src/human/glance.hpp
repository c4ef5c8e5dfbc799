#pragma once

// What shallow searches make of each move: all that the model of human play knows of the engine.

#include <array>
#include <vector>

#include "search/engine.hpp"

namespace kaeshi::impl {

constexpr std::array kGlanceDepths{1, 2, 4};
// The last of those searches solves from here.
constexpr int kGlanceSolveEmpties = 12;

// One move's scores in discs, at each of the depths.
using Glance = std::array<float, kGlanceDepths.size()>;

// The options with one thread and a small table, for an engine that only glances.
EngineOptions glanceOptions(EngineOptions options);

// One for each legal move, in the order of their squares. It clears the engine first, so that no
// earlier search lends its depth.
std::vector<Glance> glanceAt(Engine& engine, Position position);

}  // namespace kaeshi::impl
