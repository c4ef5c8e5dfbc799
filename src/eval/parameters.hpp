#pragma once

#include <memory>
#include <string>

#include "eval/error_model.hpp"
#include "eval/forecast.hpp"
#include "eval/network.hpp"
#include "eval/policy.hpp"
#include "eval/stored_ranker.hpp"

namespace kaeshi::impl {

// Everything fitted, as a weights file holds it. A new one has a network that says 0 everywhere.
struct Parameters {
  struct Small {
    std::array<NetworkHead, kPhases> heads;
    StoredRanker ranker;
    ForecastRanks forecast;
    ErrorModel errors;
    Deviations deviations;  // always tabulated from `errors`
  };

  std::vector<EmbeddingRow> embedding;  // folded
  StoredPolicy policy;                  // empty if none was fitted
  std::unique_ptr<Small> small;

  Parameters();
  // Reads a weights file of any released version. Throws Error, starting with `name`.
  Parameters(std::string_view content, const std::string& name);

  [[nodiscard]] std::string fileContent() const;
  // Bytes that depend on the numbers and not on the version of the file that they came from.
  // Checkpoints and shards know their weights by these.
  [[nodiscard]] std::string identity() const;
};

}  // namespace kaeshi::impl
