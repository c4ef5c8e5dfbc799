#pragma once

#include <functional>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/services.hpp"
#include "formats/writer.hpp"  // before the alias, or GCC warns that GameFormat::Json shadows it

namespace kaeshi::impl {

class GameReader;
using Json = nlohmann::json;

struct KeptFile {
  std::string bytes;
  Budget::Share share;
};
// By the id of the message that brought each.
using KeptFiles = std::map<std::int64_t, std::shared_ptr<const KeptFile>>;

// A request as its handler sees it. Each getter throws Error, naming the field, if it is missing
// or is not what was asked for.
struct Call {
  Services& services;
  const Json& message;
  const KeptFiles& files;
  std::stop_token stop;
  std::function<void(Json)> progress;
  // The bytes of a file to send with the result.
  std::optional<std::string>& download;

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] const std::string& text(const char* key) const;
  [[nodiscard]] int integer(const char* key, int least, int most) const;
  // Up to a day; nothing if the field is absent.
  [[nodiscard]] std::optional<double> seconds(const char* key) const;
  [[nodiscard]] const Json& object(const char* key) const;
  // Each object of a list, with getters for its own fields. None if the field is absent.
  [[nodiscard]] std::vector<Call> list(const char* key) const;
  // The bytes of the kept file whose id is in this field.
  [[nodiscard]] const std::string& file(const char* key) const;
  // The encoding that the user chose, which is for `bytes` only if they are not UTF-8.
  [[nodiscard]] std::string encodingOf(std::string_view bytes) const;
  // Of the field `text` or `file`, with the name files `players` and `tournaments`.
  [[nodiscard]] GameReader reader() const;
  [[nodiscard]] Square square(const char* key) const;
  [[nodiscard]] Color color(const char* key) const;
  [[nodiscard]] Board board() const;
  [[nodiscard]] Game game() const;
  [[nodiscard]] GameFormat format() const;
};

}  // namespace kaeshi::impl
