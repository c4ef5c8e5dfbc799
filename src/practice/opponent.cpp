#include "practice/opponent.hpp"

#include <algorithm>

#include "archive/game_rows.hpp"
#include "book/book.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kShortestLine = 4;
constexpr std::size_t kLongestLine = 14;
// A line is split further while it holds more games than this, and more than this share of all.
constexpr std::size_t kFewGames = 3;
constexpr double kLargeShare = 0.125;

constexpr double kLeastCost = 1;
constexpr std::size_t kMaxSearchedDepartures = 100;
constexpr int kDepartureDepth = 10;

// Games that are in one position, mirror images aside, after `plies` of their moves.
struct GameGroup {
  std::size_t plies = 0;
  std::vector<const OpponentGame*> games{};

  [[nodiscard]] double share() const {
    double sum = 0;
    for (const OpponentGame* game : games) sum += game->share;
    return sum;
  }
};

bool isTurnOf(Color side, const GameGroup& group) {
  return side == (group.plies % 2 == 0 ? Color::Black : Color::White);
}

Position positionAfter(std::span<const Square> moves) {
  Position position = Position::start();
  for (const Square move : moves) position = play(position, move);
  return position;
}

OpponentLine lineOfGroup(const GameGroup& group, Color side) {
  OpponentLine line{.moves = {}, .tally = {}, .share = group.share()};
  std::map<std::vector<Square>, double> ways;
  for (const OpponentGame* game : group.games) {
    line.tally.add(game->finish, side);
    const auto way = std::span(game->moves).first(group.plies);
    ways[{way.begin(), way.end()}] += game->share;
    line.lastPlayed = std::max(line.lastPlayed, game->date);
  }
  line.moves =
      std::ranges::max_element(ways, {}, [](const auto& way) { return way.second; })->first;
  return line;
}

using GroupsByPosition = std::map<Position, GameGroup>;

// The games that go on, by where their next move leads.
GroupsByPosition continuations(const GameGroup& group) {
  GroupsByPosition next;
  for (const OpponentGame* game : group.games) {
    if (game->moves.size() == group.plies) continue;
    const Position reached = positionAfter(std::span(game->moves).first(group.plies + 1));
    GameGroup& onward = next[canonical(reached).position];
    onward.plies = group.plies + 1;
    onward.games.push_back(game);
  }
  return next;
}

// Walks down from the start a ply at a time, so that transpositions meet. `prune(position, group,
// next)` may drop some of a group's continuations.
template <typename Step>
void walkGroups(std::span<const OpponentGame> games, Step prune) {
  GroupsByPosition level;
  for (const OpponentGame& game : games) {
    level[canonical(Position::start()).position].games.push_back(&game);
  }
  while (!level.empty()) {
    GroupsByPosition deeper;
    for (const auto& [position, group] : level) {
      GroupsByPosition next = continuations(group);
      prune(position, group, next);
      for (const auto& [reached, onward] : next) {
        GameGroup& met = deeper[reached];
        met.plies = onward.plies;
        met.games.insert(met.games.end(), onward.games.begin(), onward.games.end());
      }
    }
    level = std::move(deeper);
  }
}

// An unlisted move gets the score of the book's best move without a link, which it cannot beat.
Departure departureBy(const GameGroup& group, Color side, const Book& book) {
  Departure departure{.line = lineOfGroup(group, side)};
  const std::vector<Square>& moves = departure.line.moves;
  const auto answer = book.lookUp(positionAfter(std::span(moves).first(moves.size() - 1)));
  if (!answer || answer->moves.empty()) return departure;
  departure.bookMove = answer->moves.front().move;
  auto scored = std::ranges::find(answer->moves, moves.back(), &BookMove::move);
  departure.fromBook = scored != answer->moves.end();
  if (!departure.fromBook) scored = std::ranges::find(answer->moves, false, &BookMove::linked);
  if (scored != answer->moves.end()) departure.cost = answer->score - scored->score;
  return departure;
}

void findReply(Departure& departure, const Book& book, Engine& engine,
               const std::stop_token& stop) {
  const std::vector<Square>& moves = departure.line.moves;
  const Position after = positionAfter(moves);
  if (const auto answer = book.lookUp(after); answer && !answer->moves.empty()) {
    departure.reply = answer->moves.front().move;
    return;
  }
  const Result result = engine.search(after, {.depth = kDepartureDepth}, stop);
  departure.reply = result.best().move;
  const auto before = book.lookUp(positionAfter(std::span(moves).first(moves.size() - 1)));
  if (departure.fromBook || !before) return;
  departure.cost = std::max(departure.cost, before->score + result.best().score);
}

// A position of the user's lines.
struct PreparedPosition {
  const RepertoireLine* line = nullptr;  // if any goes on from here, one that does
  bool goesOn = false;
};
using Preparation = std::map<Position, PreparedPosition>;

Preparation preparationOf(std::span<const RepertoireLine> repertoire, Color side) {
  Preparation prepared;
  for (const RepertoireLine& line : repertoire) {
    if (line.side != side) continue;
    for (NodeId id = kRoot; id < line.game.size(); ++id) {
      PreparedPosition& known = prepared[practiceKey(line.game.node(id).board.position)];
      if (!known.goesOn) known = {&line, id != line.game.last()};
    }
  }
  return prepared;
}

Meeting meetingOf(OpponentLine line, MeetingKind kind, const PreparedPosition& prepared) {
  return {std::move(line), kind, prepared.line->id, prepared.line->name};
}

// The user's prepared moves after `line` that lead to none of `met`.
std::vector<Meeting> movesNeverMet(const OpponentLine& line, const GroupsByPosition& met,
                                   const Preparation& prepared) {
  const Position position = positionAfter(line.moves);
  std::vector<Meeting> found;
  std::set<Position> listed;
  for (const Square move : SquaresOf(legalMoves(position))) {
    const Position reached = practiceKey(play(position, move));
    const auto known = prepared.find(reached);
    if (known == prepared.end() || met.contains(reached) || !listed.insert(reached).second)
      continue;
    found.push_back(meetingOf(line, MeetingKind::NewToThem, known->second));
    found.back().line.moves.push_back(move);
  }
  return found;
}

}  // namespace

std::vector<OpponentGame> opponentGames(Database& database, const GameFilter& filter) {
  constexpr Square kUsualFirstMove = squareAt(5, 4);
  const Board usual = Board{}.played(kUsualFirstMove);
  const Transaction reading(database, Intent::Read);
  GameLoader loader(database);
  std::vector<OpponentGame> games;
  double total = 0;
  for (const auto [id, weight] : recentGames(database, filter)) {
    const auto turned = turnedToReach(loader.load(id), usual);
    if (!turned || turned->first.start() != Board{}) continue;
    const Game& game = turned->first;
    games.push_back(
        {game.movesTo(game.last()), Finish::of(game), weight, sortableDate(game.info.date)});
    total += weight;
  }
  for (OpponentGame& game : games) game.share /= total;
  return games;
}

std::vector<OpponentLine> opponentLines(std::span<const OpponentGame> games, Color side) {
  std::vector<OpponentLine> lines;
  walkGroups(games, [&](Position /*at*/, GameGroup group, GroupsByPosition& next) {
    const bool splits = group.plies < kShortestLine ||
                        (group.games.size() > kFewGames && group.share() > kLargeShare);
    const bool agrees = next.size() == 1 && next.begin()->second.games == group.games;
    if (isTurnOf(side, group) || (group.plies < kLongestLine && (splits || agrees))) {
      std::erase_if(group.games,
                    [&](const auto* game) { return game->moves.size() > group.plies; });
    } else {
      next.clear();
    }
    if (!group.games.empty()) lines.push_back(lineOfGroup(group, side));
  });
  std::ranges::stable_sort(lines, std::greater(), &OpponentLine::share);
  return lines;
}

std::vector<Meeting> repertoireMeetings(std::span<const OpponentGame> games, Color side,
                                        std::span<const RepertoireLine> repertoire) {
  const Preparation prepared = preparationOf(repertoire, other(side));
  std::vector<Meeting> found;
  walkGroups(games, [&](Position at, const GameGroup& group, GroupsByPosition& next) {
    const auto here = prepared.find(at);
    if (here == prepared.end()) return next.clear();
    if (!here->second.goesOn) {
      found.push_back(meetingOf(lineOfGroup(group, side), MeetingKind::LineEnds, here->second));
      return next.clear();
    }
    if (!isTurnOf(side, group)) {
      std::ranges::move(movesNeverMet(lineOfGroup(group, side), next, prepared),
                        std::back_inserter(found));
      return;
    }
    for (const auto& [reached, onward] : next) {
      if (prepared.contains(reached)) continue;
      found.push_back(meetingOf(lineOfGroup(onward, side), MeetingKind::Unprepared, here->second));
    }
  });
  std::ranges::stable_sort(found, std::greater(),
                           [](const Meeting& each) { return each.line.share; });
  return found;
}

std::vector<Departure> costlyDepartures(std::span<const OpponentGame> games, Color side,
                                        const Book& book, Engine& engine,
                                        const std::stop_token& stop) {
  std::vector<Departure> found;
  walkGroups(games, [&](Position at, const GameGroup& group, GroupsByPosition& next) {
    if (!book.lookUp(at)) return next.clear();
    if (!isTurnOf(side, group)) return;
    for (const auto& [reached, onward] : next) {
      Departure departure = departureBy(onward, side, book);
      departure.chances = static_cast<std::int64_t>(group.games.size());
      if (!departure.fromBook || departure.cost >= kLeastCost) found.push_back(departure);
    }
  });
  std::ranges::stable_sort(found, std::greater(), [](const Departure& each) {
    return std::pair(each.line.share, each.cost);
  });
  found.resize(std::min(found.size(), kMaxSearchedDepartures));
  for (Departure& departure : found) findReply(departure, book, engine, stop);
  std::erase_if(found, [](const Departure& each) { return each.cost < kLeastCost; });
  std::ranges::stable_sort(found, std::greater(),
                           [](const Departure& each) { return each.cost * each.line.share; });
  return found;
}

}  // namespace kaeshi::impl
