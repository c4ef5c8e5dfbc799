#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/random.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {

using Strings = std::vector<std::string>;

inline const std::string kGameW(pitfalls::kWipeOut);
inline const std::string kGameP(pitfalls::kEarlyPass);
inline const std::string kGameG(pitfalls::kFullGame);
inline const std::string kBoardE7 = toString(pitfalls::boardAfter(pitfalls::kFullGame, 53));

// Each record as its transcript, or as "!" and its message.
inline Strings summaries(GameReader reader) {
  Strings all;
  while (const auto record = reader.next()) {
    all.push_back(record->ok() ? writeGame(record->game, GameFormat::Transcript)
                               : "!" + record->message().english() + "\n");
    all.back().pop_back();
  }
  return all;
}

inline Strings warningsOf(const Game& game, GameFormat format) {
  Strings all;
  for (const Message& warning : writeWarnings(game, format)) all.push_back(warning.english());
  return all;
}

inline Strings readAll(const std::string& bytes) { return summaries(GameReader::fromBytes(bytes)); }

// An expected entry that starts with "!" is a part of an error message.
inline void expectRecords(const std::string& bytes, const Strings& expected) {
  Strings found = readAll(bytes);
  for (std::size_t i = 0; i < std::min(found.size(), expected.size()); ++i) {
    const bool bothErrors = found[i].starts_with('!') && expected[i].starts_with('!');
    if (bothErrors && found[i].find(expected[i].substr(1)) != std::string::npos)
      found[i] = expected[i];
  }
  EXPECT_EQ(found, expected) << "reading: " << bytes.substr(0, 400);
}

inline std::string wrappedAt(const std::string& text, std::size_t width) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); at += width) lines += text.substr(at, width) + "\n";
  return lines;
}

// Extends the line that ends at `at` by up to `moves` random ones.
inline void playRandomly(Random& random, Game& game, NodeId at, int moves) {
  for (; moves > 0 && !isGameOver(game.node(at).board.position); --moves) {
    const Position position = game.node(at).board.position;
    at = game.play(
        at, randomSquare(random, legalMoves(mustPass(position) ? position.passed() : position)));
  }
}

inline Game randomGame(Random& random, int moves = 60) {
  Game game;
  playRandomly(random, game, kRoot, moves);
  return game;
}

}  // namespace kaeshi::impl
