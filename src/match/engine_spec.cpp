#include "match/engine_spec.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {

std::vector<std::string> splitCommandLine(std::string_view command) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (const char c : command) {
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      inWord = false;
      continue;
    }
    if (!inWord) words.emplace_back();
    inWord = true;
    if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw Error("a quote is not closed in the command: " + printable(command));
  if (words.empty()) throw Error("an engine's command is empty");
  return words;
}

EngineProtocol guessProtocol(const std::vector<std::string>& arguments) {
  const bool mentionsGtp = std::ranges::any_of(arguments, [](const std::string& argument) {
    return lowered(std::filesystem::path(argument).filename().string()).find("gtp") !=
           std::string::npos;
  });
  return mentionsGtp ? EngineProtocol::Gtp : EngineProtocol::NBoard;
}

void checkEngineSpec(const EngineSpec& spec) {
  if (spec.protocol != EngineProtocol::Gtp) return;
  if (spec.depth) {
    throw Error(spec.name + ": GTP cannot set a depth; put it in the engine's command");
  }
  if (spec.clock && spec.clock->main != std::floor(spec.clock->main)) {
    throw Error(spec.name + ": a GTP clock must start at a whole number of seconds");
  }
}

std::optional<std::string> faultOfOpening(const Game& opening,
                                          const std::array<EngineSpec, 2>& engines) {
  if (isGameOver(opening.lastBoard().position)) return "a finished game is no opening";
  for (const EngineSpec& spec : engines) {
    if (spec.protocol == EngineProtocol::Gtp && opening.start() != Board{}) {
      return "GTP cannot set up a board; give the opening as moves";
    }
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl
