#pragma once

#include <memory>
#include <string>

#include "human/appeal_network.hpp"

namespace kaeshi::impl {

// All that is fitted to people's games. docs/training.md gives the layout of its file.
struct HumanModel {
  // The discs lost per game by nearly all of those people lie between these.
  float leastLoss = 1;
  float mostLoss = 1;
  std::unique_ptr<AppealNetwork> network = std::make_unique<AppealNetwork>();
  KnownLines lines;

  // Throws Error, starting with `name`, for a file that is damaged or of another kind or version.
  static HumanModel fromBytes(std::string_view content, const std::string& name);
  [[nodiscard]] std::string fileContent() const;
};

// The one inside the program.
const HumanModel& builtInHumanModel();

}  // namespace kaeshi::impl
