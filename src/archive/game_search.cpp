#include "archive/game_search.hpp"

#include <algorithm>
#include <array>

#include "archive/dealt_games.hpp"
#include "archive/game_rows.hpp"
#include "archive/names.hpp"
#include "book/book.hpp"
#include "game/transform.hpp"

namespace kaeshi::impl {
namespace {

// The games that pass a filter. Each condition is answered by an index of the table alone.
class GameSelection {
 public:
  GameSelection(Database& database, const GameFilter& filter)
      : database_(database), passed_(archivedGameCount(database) + 1) {
    if (!filter.player.empty()) {
      const std::vector<KnownName> names = namesMeant(database, NameKind::Player, filter.player);
      if (filter.color != Color::White) passNames("SELECT id FROM games WHERE black = ?", names);
      if (filter.color != Color::Black) passNames("SELECT id FROM games WHERE white = ?", names);
      ++conditions_;
    }
    if (!filter.tournament.empty()) {
      passNames("SELECT id FROM games WHERE event = ?",
                namesMeant(database, NameKind::Tournament, filter.tournament));
      ++conditions_;
    }
    if (const auto years = filter.years()) {
      Statement rows = database.query("SELECT id FROM games WHERE year BETWEEN ? AND ?",
                                      years->first, years->second);
      passRows(rows);
      ++conditions_;
    }
    if (filter.leaveOut == LeaveOut::DealtGames) {
      for (const auto& [game, start] : dealtStarts(database)) {
        if (has(game)) passed_[game] = kLeftOut;
      }
    }
  }

  void keepOnly(const std::vector<Visit>& visits) {
    for (const Visit& visit : visits) pass(visit.game);
    ++conditions_;
  }

  [[nodiscard]] bool has(GameId id) const {
    return id > 0 && id < std::ssize(passed_) && passed_[id] == conditions_;
  }

 private:
  static constexpr std::uint8_t kLeftOut = 255;

  void pass(GameId id) {
    if (has(id)) ++passed_[id];
  }
  void passRows(Statement& rows) {
    while (rows.next()) pass(rows.integer(0));
  }
  void passNames(std::string_view sql, const std::vector<KnownName>& names) {
    Statement rows = database_.query(sql);
    for (const KnownName& name : names) passRows(rows.with(name.id));
  }

  Database& database_;
  // How many of the conditions each game has met, without failing one.
  std::vector<std::uint8_t> passed_;
  int conditions_ = 0;
};

auto findMirrorImage(std::vector<PlayedMove>& moves, Position position, Square move) {
  const auto outcomeOf = [position](const PlayedMove& each) {
    return canonical(play(position, each.move)).position;
  };
  return std::ranges::find(moves, outcomeOf({move}), outcomeOf);
}

std::vector<PlayedMove> joinMirrorImages(Position position, std::vector<PlayedMove> moves) {
  const auto mostPlayedFirst = [](std::vector<PlayedMove>& list) {
    std::ranges::stable_sort(list, std::greater(),
                             [](const PlayedMove& each) { return each.tally.games; });
  };
  mostPlayedFirst(moves);
  std::vector<PlayedMove> joined;
  for (const PlayedMove& move : moves) {
    const auto twin = findMirrorImage(joined, position, move.move);
    if (twin == joined.end()) {
      joined.push_back(move);
    } else {
      twin->tally += move.tally;
    }
  }
  mostPlayedFirst(joined);
  return joined;
}

}  // namespace

void Tally::add(const Finish& finish, Color side) {
  ++games;
  if (!finish.known) return;
  const bool won = finish.winner == side;
  if (finish.winner) {
    ++(won ? wins : losses);
  } else {
    ++draws;
  }
  if (!finish.margin) return;
  ++withMargin;
  totalLead += won ? *finish.margin : -*finish.margin;
}

Tally& Tally::operator+=(const Tally& more) {
  for (const auto field : {&Tally::games, &Tally::wins, &Tally::draws, &Tally::losses,
                           &Tally::withMargin, &Tally::totalLead}) {
    this->*field += more.*field;
  }
  return *this;
}

std::optional<double> Tally::points() const {
  const std::int64_t finished = wins + draws + losses;
  if (finished == 0) return std::nullopt;
  return static_cast<double>(2 * wins + draws) / static_cast<double>(2 * finished);
}

std::optional<double> Tally::meanLead() const {
  if (withMargin == 0) return std::nullopt;
  return static_cast<double>(totalLead) / static_cast<double>(withMargin);
}

PositionStatistics positionStatistics(Database& database, const Board& board,
                                      const GameFilter& filter) {
  const Transaction reading(database, Intent::Read);
  const GameSelection selection(database, filter);
  std::array<Tally, kNoMove + 1> tallies{};
  std::unordered_map<GameId, DealtStart> dealt = dealtStarts(database);
  std::erase_if(dealt, [&](const auto& each) {
    const DealtStart& start = each.second;
    return !start.dealsMoveIn(board.position) ||
           (start.guessed && filter.leaveOut == LeaveOut::StatedDealtMoves);
  });
  PositionStatistics statistics;
  for (const Visit& visit : visitsTo(database, board)) {
    if (!selection.has(visit.game)) continue;
    if (const auto start = dealt.find(visit.game); start != dealt.end()) {
      ++statistics.dealt;
      statistics.dealtGuessed += start->second.guessed ? 1 : 0;
    } else {
      tallies.at(visit.move).add(visit.finish, board.toMove);
    }
  }
  std::vector<PlayedMove> moves;
  for (Square move = 0; move <= kNoMove; ++move) {
    const Tally& tally = tallies.at(move);
    statistics.tally += tally;
    if (tally.games > 0 && isLegal(board.position, move)) moves.push_back({move, tally});
  }
  statistics.moves = joinMirrorImages(board.position, std::move(moves));
  return statistics;
}

void addBookScores(PositionStatistics& statistics, Position position, const Book& book) {
  const std::optional<BookAnswer> answer = book.lookUp(position);
  if (!answer) return;
  std::vector<PlayedMove>& moves = statistics.moves;
  for (const BookMove& known : answer->moves) {
    auto played = findMirrorImage(moves, position, known.move);
    if (played == moves.end()) played = moves.insert(played, {known.move});
    played->bookScore = known.score;
    if (known.trust) played->bookError = known.trust->error;
  }
  if (answer->trust) statistics.bookLines = answer->trust->lines;
}

std::vector<GameId> findGames(Database& database, const std::optional<Board>& reaching,
                              const GameFilter& filter) {
  const Transaction reading(database, Intent::Read);
  GameSelection selection(database, filter);
  if (reaching) selection.keepOnly(visitsTo(database, *reaching));
  std::vector<GameId> ids;
  Statement rows = database.query("SELECT id FROM games ORDER BY year DESC, id DESC");
  while (rows.next()) {
    if (selection.has(rows.integer(0))) ids.push_back(rows.integer(0));
  }
  return ids;
}

std::optional<std::pair<Game, NodeId>> turnedToReach(const Game& game, const Board& board) {
  std::size_t steps = 0;
  for (NodeId id = kRoot; id != kNoNode; id = game.node(id).firstChild, ++steps) {
    const Board& reached = game.node(id).board;
    // The four that leave the standard start as it is come first.
    for (const Symmetry symmetry : {0, 3, 4, 7, 1, 2, 5, 6}) {
      if (Board{transform(reached.position, symmetry), reached.toMove} != board) continue;
      Game turned = transformed(game, symmetry);
      const NodeId node = steps == 0 ? kRoot : turned.mainLine()[steps - 1];
      return std::pair(std::move(turned), node);
    }
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl
