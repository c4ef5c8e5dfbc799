#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stop_token>
#include <string>

#include "formats/writer.hpp"  // first, or GCC warns that GameFormat::Json shadows the alias
#include "server/services.hpp"

namespace kaeshi::impl {

using Json = nlohmann::json;

// A request as its handler sees it. Each getter throws Error, naming the field, if it is missing
// or is not what was asked for.
struct Call {
  Services& services;
  const Json& message;
  std::stop_token stop;
  std::function<void(Json)> progress;

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] const std::string& text(const char* key) const;
  [[nodiscard]] int integer(const char* key, int least, int most) const;
  // Up to a day; nothing if the field is absent.
  [[nodiscard]] std::optional<double> seconds(const char* key) const;
  [[nodiscard]] Board board() const;
  [[nodiscard]] Game game() const;
  [[nodiscard]] GameFormat format() const;
};

}  // namespace kaeshi::impl
