#pragma once

// Reading a message from the page. Parsed JSON can be thirty times the size of its text, so a
// message is first only scanned, and is parsed when its turn comes.

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace kaeshi::impl {

struct Envelope {
  std::int64_t id = 0;
  std::string type{};
  // Names the page that sent it, whichever connection it came by. It may be empty.
  std::string page{};
  // The most memory that its text and its parsed fields take together.
  std::uint64_t cost = 0;
};

// Throws Error unless `text` is a JSON object with an id and a type, and of bounded depth.
Envelope scanRequest(std::string_view text);

// nlohmann's destructor allocates, and so ends the process when memory has run out. This does not.
struct DismantleJson {
  void operator()(nlohmann::json* json) const;
};
using RequestFields = std::unique_ptr<nlohmann::json, DismantleJson>;

// For a text that scanRequest has accepted.
RequestFields parseRequest(std::string text);

}  // namespace kaeshi::impl
