#pragma once

#include <map>

#include "game/game.hpp"
#include "search/request.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

class Book;

// What searches have found along a game's main line, and the review that follows from it.
//
// A played move is never scored by a search of its own: it is worth what the next position is
// worth. Only the moves that were not played are searched, and a position is worth the better of
// the two. So no loss is negative, and what is known about the end carries up to the start.
class Evidence {
 public:
  explicit Evidence(const Game& game);

  // One position before each move, passes left out, and one after the last.
  [[nodiscard]] int size() const { return static_cast<int>(stations_.size()); }
  [[nodiscard]] Position position(int index) const { return stations_[index].board.position; }
  // The moves left to search there: none once their best is proved.
  [[nodiscard]] Bitboard openMoves(int index) const;
  // Whether their best is a search's estimate, and neither proved nor the book's.
  [[nodiscard]] bool isSearched(int index) const {
    return openMoves(index) != 0 && !stations_[index].rivalFromBook;
  }
  // The last position whose worth is not proved.
  [[nodiscard]] std::optional<int> lastUnproved() const;

  // `result` is of a search among the open moves, or an exact one among all. It does not displace
  // the result of a deeper search. `staticError` is what the evaluator expects of itself there.
  void record(int index, const Result& result, double staticError = 0);
  // Takes the best of the open moves from the book, where it knows it. Call it before record().
  void consult(const Book& book);

  [[nodiscard]] Review review() const;

 private:
  // The side to move can move, unless the game is over.
  struct Station {
    Board board;
    Square played = kNoMove;
    Bitboard alternatives = 0;
    // The best of the alternatives.
    std::optional<Line> rival{};
    bool rivalFromBook = false;
    double rivalError = 0;
    // The latest score of each alternative that has had one.
    std::map<Square, MoveScore> scores{};
  };
  struct Worth {
    double score = 0;
    bool exact = true;
    std::vector<Square> line{};
    bool fromBook = false;
    double error = 0;
  };

  [[nodiscard]] Worth worthOfLast() const;
  [[nodiscard]] static Worth withRival(const Station& station, Worth played);
  [[nodiscard]] static std::vector<MoveScore> scoresAt(const Station& station, const Worth& played);

  std::vector<Station> stations_;
};

}  // namespace kaeshi::impl
