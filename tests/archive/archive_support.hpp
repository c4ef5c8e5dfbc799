#pragma once

#include <gtest/gtest.h>

#include "archive/archive_file.hpp"
#include "archive/game_search.hpp"
#include "archive/importer.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace kaeshi::impl {

inline Game namedGame(std::string_view moves, const std::string& black = "",
                      const std::string& white = "", const std::string& date = "",
                      const std::string& event = "") {
  Game game = readGame(moves);
  game.info.black.name = black;
  game.info.white.name = white;
  game.info.date = date;
  game.info.event = event;
  return game;
}

// Reading an archive that is not there gives an empty, temporary one.
class ArchiveTest : public testing::Test {
 protected:
  ImportCounts import(const std::vector<Game>& games) {
    Importer importer(database);
    for (const Game& game : games) EXPECT_FALSE(importer.add(game));
    importer.flush();
    return importer.counts();
  }

  // "d6:2 f6:1"
  std::string movesAfter(std::string_view moves, const GameFilter& filter = {}) {
    std::string text;
    const Board board = moves.empty() ? Board{} : readGame(moves).lastBoard();
    for (const PlayedMove& played : positionStatistics(database, board, filter).moves) {
      text += (text.empty() ? "" : " ") + moveName(played.move) + ":" +
              std::to_string(played.tally.games);
    }
    return text;
  }

  Database database = ArchiveFile("no-such-folder/archive.db").open(Intent::Read);
};

}  // namespace kaeshi::impl
