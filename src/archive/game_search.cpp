#include "archive/game_search.hpp"

#include <algorithm>
#include <array>

#include "archive/names.hpp"
#include "book/book.hpp"
#include "game/transform.hpp"

namespace kaeshi::impl {
namespace {

// As a JSON array, which SQL takes as one parameter. Nothing if any name will do.
std::optional<std::string> nameIdList(Database& database, NameKind kind, const std::string& text) {
  if (text.empty()) return std::nullopt;
  std::string list;
  for (const KnownName& known : namesMeant(database, kind, text)) {
    list += (list.empty() ? "" : ",") + std::to_string(known.id);
  }
  return "[" + list + "]";
}

struct DatedGame {
  std::int64_t year = 0;
  GameId id = 0;
};

// In rising order of id.
std::vector<DatedGame> gamesPassing(Database& database, const GameFilter& filter) {
  const bool dated = filter.fromYear || filter.toYear;
  Statement rows = database.query(
      "SELECT year, id FROM games WHERE "
      "(?1 IS NULL OR (?2 AND black IN (SELECT value FROM json_each(?1))) "
      "            OR (?3 AND white IN (SELECT value FROM json_each(?1)))) "
      "AND (?4 IS NULL OR event IN (SELECT value FROM json_each(?4))) "
      "AND year BETWEEN ?5 AND ?6 ORDER BY id",
      nameIdList(database, NameKind::Player, filter.player), filter.color != Color::White,
      filter.color != Color::Black, nameIdList(database, NameKind::Tournament, filter.tournament),
      filter.fromYear.value_or(dated ? 1 : 0), filter.toYear.value_or(kLastYear));
  std::vector<DatedGame> games;
  while (rows.next()) games.push_back({rows.integer(0), rows.integer(1)});
  return games;
}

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
  std::vector<Visit> visits = visitsTo(database, board);
  if (filter != GameFilter{} && !visits.empty()) {
    const std::vector<DatedGame> passing = gamesPassing(database, filter);
    std::erase_if(visits, [&passing](const Visit& visit) {
      return !std::ranges::binary_search(passing, visit.game, {}, &DatedGame::id);
    });
  }
  std::array<Tally, kNoMove + 1> tallies{};
  for (const Visit& visit : visits) tallies.at(visit.move).add(visit.finish, board.toMove);
  PositionStatistics statistics;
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
  }
}

std::vector<GameId> findGames(Database& database, const std::optional<Board>& reaching,
                              const GameFilter& filter) {
  const Transaction reading(database, Intent::Read);
  std::vector<DatedGame> games = gamesPassing(database, filter);
  if (reaching) {
    const std::vector<Visit> visits = visitsTo(database, *reaching);
    auto visit = visits.begin();
    std::erase_if(games, [&](const DatedGame& game) {
      while (visit != visits.end() && visit->game < game.id) ++visit;
      return visit == visits.end() || visit->game != game.id;
    });
  }
  std::ranges::stable_sort(games, {}, &DatedGame::year);
  std::vector<GameId> ids(games.size());
  std::ranges::transform(games, ids.rbegin(), &DatedGame::id);
  return ids;
}

std::optional<PlayedMove> imitatePlayer(Database& database, const Board& board,
                                        const std::string& player, Random& random) {
  const std::vector<PlayedMove> moves =
      positionStatistics(database, board, {.player = player, .color = board.toMove}).moves;
  std::int64_t games = 0;
  for (const PlayedMove& move : moves) games += move.tally.games;
  if (games == 0) return std::nullopt;
  auto drawn = static_cast<std::int64_t>(random() % games);
  auto chosen = moves.begin();
  while ((drawn -= chosen->tally.games) >= 0) ++chosen;
  return *chosen;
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
