#include <deque>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <random>

#include "app/session.hpp"
#include "archive/archive_file.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "eval/parameters.hpp"
#include "eval/weights.hpp"
#include "fuzz/parsers.hpp"

namespace kaeshi::impl {
namespace {

// One sitting of the app, on one thread, with an empty archive.
class Sitting {
 public:
  ~Sitting() { std::filesystem::remove(archive_.path()); }

  // The last reply to a message. A search is stopped before it starts, as it might never end.
  nlohmann::json ask(const Frame& frame) {
    last_.clear();
    session_.receive(frame);
    const auto message = nlohmann::json::parse(frame.json, nullptr, false);
    if (!tasks_.empty()) {
      session_.receive({nlohmann::json{{"id", message.at("id")}, {"type", "stop"}}.dump()});
    }
    for (; !tasks_.empty(); tasks_.pop_front()) tasks_.front()();
    demand(!last_.empty() || message.at("type") == "stop", "no answer to " + frame.json);
    return last_.empty() ? nlohmann::json() : nlohmann::json::parse(last_);
  }

 private:
  static EnginePool& sharedEngines() {
    static const auto blank = std::make_shared<const Weights>(Parameters());
    static EnginePool engines({.hashMegabytes = 1, .weights = blank}, 1);
    return engines;
  }

  std::string last_;
  std::deque<std::function<void()>> tasks_;
  ArchiveFile archive_{std::filesystem::temp_directory_path() /
                       ("kaeshi-fuzz-" + std::to_string(std::random_device{}()))};
  Services services_{{.executor = [this](auto task) { tasks_.push_back(std::move(task)); },
                      .engines = sharedEngines(),
                      .openArchive = [this](Intent intent) { return archive_.open(intent); }}};
  Session session_{services_, [this](Frame reply) { last_ = std::move(reply.json); }};
};

}  // namespace

// A line is a message, and then perhaps a tab and the file that goes with it. Each must be
// answered, and an error must have a code, which a stray exception lacks.
void feedMessages(std::string_view lines) {
  Sitting sitting;
  std::string refusals;
  for (const std::string_view line : splitAt(lines, '\n')) {
    if (line.empty()) continue;
    const std::size_t tab = line.find('\t');
    Frame frame{std::string(line.substr(0, tab))};
    if (tab != std::string_view::npos) frame.file = line.substr(tab + 1);
    const nlohmann::json reply = sitting.ask(frame);
    if (!reply.contains("error")) continue;
    demand(reply["error"].contains("code"), "an error without a code: " + reply.dump());
    refusals += reply.dump();
  }
  if (!refusals.empty()) throw Error(refusals);
}

}  // namespace kaeshi::impl
