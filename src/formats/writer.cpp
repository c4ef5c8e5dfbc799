#include "formats/writer.hpp"

#include <array>

#include "base/text.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/pgn.hpp"
#include "formats/sgf.hpp"
#include "formats/wthor.hpp"

namespace kaeshi::impl {
namespace {

// The start is left out only where moves show it to be the standard one.
std::string writeTranscript(const Game& game) {
  const std::string moves = transcriptTo(game, game.last());
  if (moves.empty()) return toString(game.start()) + "\n";
  return (game.start() == Board{} ? moves : toString(game.start()) + " " + moves) + "\n";
}

std::string writeLastBoard(const Game& game) { return toString(game.lastBoard()) + "\n"; }

std::string writeWthorFile(const Game& game) {
  WthorEncoder encoder;
  std::string bytes = encoder.encode(game);
  encoder.settle(std::span<char, kWthorGameBytes>(bytes));
  return encoder.header() + bytes;
}

struct FormatEntry {
  std::string_view name;
  std::string_view extension;
  std::string (*write)(const Game&);
};

// In the order of GameFormat.
constexpr std::array<FormatEntry, 7> kFormatEntries = {{{"transcript", ".txt", writeTranscript},
                                                        {"board", ".obf", writeLastBoard},
                                                        {"ggf", ".ggf", writeGgf},
                                                        {"sgf", ".sgf", writeSgf},
                                                        {"pgn", ".pgn", writePgn},
                                                        {"wthor", ".wtb", writeWthorFile},
                                                        {"json", ".json", writeJson}}};

const FormatEntry& entryOf(GameFormat format) {
  return kFormatEntries[static_cast<std::size_t>(format)];
}

template <typename Test>
std::optional<GameFormat> findFormat(Test test) {
  // NOLINTNEXTLINE(readability-qualified-auto): not every library's iterator is a pointer
  const auto found = std::find_if(kFormatEntries.begin(), kFormatEntries.end(), test);
  if (found == kFormatEntries.end()) return std::nullopt;
  return static_cast<GameFormat>(found - kFormatEntries.begin());
}

}  // namespace

std::vector<std::string> gameFormatNames() {
  std::vector<std::string> names;
  names.reserve(kFormatEntries.size());
  for (const FormatEntry& entry : kFormatEntries) names.emplace_back(entry.name);
  return names;
}

std::string_view gameFormatName(GameFormat format) { return entryOf(format).name; }

std::optional<GameFormat> parseGameFormat(std::string_view name) {
  return findFormat(
      [name](const FormatEntry& entry) { return equalsIgnoringCase(entry.name, name); });
}

std::optional<GameFormat> gameFormatOfFile(std::string_view fileName) {
  const std::string name = lowered(fileName);
  return findFormat([&name](const FormatEntry& entry) { return name.ends_with(entry.extension); });
}

std::string_view fileExtension(GameFormat format) { return entryOf(format).extension; }

std::string writeGame(const Game& game, GameFormat format) { return entryOf(format).write(game); }

}  // namespace kaeshi::impl
