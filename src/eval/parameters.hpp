#pragma once

#include <memory>
#include <string>

#include "eval/error_model.hpp"
#include "eval/network.hpp"
#include "eval/ranker.hpp"
#include "eval/weights.hpp"
#include "system/machine.hpp"

namespace kaeshi::impl {

// Everything fitted, as a weights file holds it. A new one has a network that says 0 everywhere.
struct Parameters {
  struct Small {
    std::array<NetworkHead, kPhases> heads;
    Ranker ranker;
    ErrorModel errors;
  };

  std::vector<EmbeddingRow> embedding;  // folded
  std::unique_ptr<Small> small;

  Parameters();
  // Throws Error, starting with `name`.
  Parameters(std::string_view content, const std::string& name);

  [[nodiscard]] std::string fileContent() const;
};

Parameters builtInParameters();
Parameters loadParameters(const std::filesystem::path& path);

class Weights {
 public:
  explicit Weights(const Parameters& parameters);

  [[nodiscard]] Network network() const {
    return {static_cast<const PackedRow*>(rows_.data()), small_.heads.data()};
  }
  [[nodiscard]] const Ranker& ranker() const { return small_.ranker; }
  [[nodiscard]] const ErrorModel& errors() const { return small_.errors; }

 private:
  Parameters::Small small_;
  LargeBlock rows_;
};

}  // namespace kaeshi::impl
