#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace kaeshi::impl {

enum class EngineProtocol : std::uint8_t { NBoard, Gtp };

// One side of a match.
struct EngineSpec {
  std::string name{};
  std::vector<std::string> arguments{};
  std::filesystem::path directory{};
  EngineProtocol protocol = EngineProtocol::NBoard;
  // Sent as NBoard's `set depth`.
  std::optional<int> depth{};
  // The engine is told the main time and the increment. It forfeits once it is `grace` over.
  std::optional<GameClock> clock{};
  // How long the engine may take over any answer that its clock does not govern.
  double timeoutSeconds = 60;
  // A sparring level plays, and no program.
  std::optional<int> level{};
};

// Splits at blanks; quotes of either kind group, and nothing else is special. Throws Error for an
// open quote or an empty command.
std::vector<std::string> splitCommandLine(std::string_view command);

// GTP if the program's name or an argument mentions it, as in `gtp-rhino` or `edax -gtp`.
EngineProtocol guessProtocol(const std::vector<std::string>& arguments);

// Throws Error for a setting that the engine's protocol cannot carry.
void checkEngineSpec(const EngineSpec& spec);

// Why these engines cannot play on from the end of `opening`, if they cannot.
std::optional<std::string> faultOfOpening(const Game& opening,
                                          const std::array<EngineSpec, 2>& engines);

}  // namespace kaeshi::impl
