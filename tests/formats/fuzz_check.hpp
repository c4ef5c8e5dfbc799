#pragma once

// What the fuzzers demand of every input. The tests demand the same of tests/fuzz/corpus.

#include <string>

#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace kaeshi::impl {

inline bool survivesWriting(const Game& game, GameFormat format) {
  GameReader reader = GameReader::fromBytes(writeGame(game, format));
  const std::optional<Record> back = reader.next();
  const bool keepsTree = format == GameFormat::Sgf || format == GameFormat::Json;
  return back && back->ok() && !reader.next() && (!keepsTree || back->game.size() == game.size()) &&
         writeGame(back->game, GameFormat::Transcript) == writeGame(game, GameFormat::Transcript);
}

inline std::string wholeReading(std::string bytes) {
  std::string all;
  GameReader reader = GameReader::fromBytes(std::move(bytes));
  while (const std::optional<Record> record = reader.next()) {
    all += record->ok() ? writeGame(record->game, GameFormat::Json) : record->message().english();
    for (const Message& warning : record->warnings) all += warning.english();
  }
  return all;
}

inline bool readsAlikeOnWindows(const std::string& bytes) {
  const bool isText = isUtf8(bytes) && printableLines(bytes) == bytes && !bytes.starts_with('<');
  std::string saved;
  for (const char c : bytes) saved += c == '\n' ? "\r\n" : std::string(1, c);
  return !isText || wholeReading(saved) == wholeReading(bytes);
}

// The first fault, or nothing. The reader must not throw, its messages must be safe to print, and
// each game must read back from every format.
inline std::string faultInReading(std::string bytes) {
  if (!readsAlikeOnWindows(bytes)) return "reads differently with CR LF";
  GameReader reader = GameReader::fromBytes(std::move(bytes));
  while (const std::optional<Record> record = reader.next()) {
    for (const Message& warning : record->warnings) {
      const std::string text = warning.english();
      if (printable(text) != text) return "unsafe warning: " + printable(text);
    }
    if (!record->ok()) {
      const std::string error = record->message().english();
      if (printable(error) != error) return "unsafe message: " + printable(error);
      continue;
    }
    const Game& game = record->game;
    for (const GameFormat format : {GameFormat::Transcript, GameFormat::Ggf, GameFormat::Sgf,
                                    GameFormat::Pgn, GameFormat::Wthor, GameFormat::Json}) {
      if (format == GameFormat::Wthor && game.start() != Board{}) continue;
      if (!survivesWriting(game, format)) return "does not read back: " + writeGame(game, format);
    }
  }
  return {};
}

}  // namespace kaeshi::impl
