#include "practice/themed_puzzle.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "human/levels.hpp"
#include "practice/codes.hpp"
#include "practice/endgame_puzzle.hpp"
#include "study/explanation.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kLeastEasyChance = 0.65;
constexpr double kLeastMediumChance = 0.35;

// Beyond this lead, either way, the choice of a move no longer matters.
constexpr double kUndecidedDiscs = 16;

struct PuzzleSearch {
  int depth;
  int solveEmpties;
  double leastLead;
  // Its lines are long enough to show their reasons.
  bool showsReasons;
};

// Each search weeds out positions for the next, dearer one. The last solves the whole endgame.
constexpr std::array kPuzzleSearches{PuzzleSearch{6, 12, 1, false}, PuzzleSearch{10, 16, 2.5, true},
                                     PuzzleSearch{14, 20, kClearDiscs, true}};

MoveScore scoreOfLine(const Line& line) {
  return {line.move, roundToTenth(line.score), line.exact()};
}

// Nothing unless another move than `move` leads all others, in a game that is still open.
std::optional<ReviewedMove> clearMistake(Engine& engine, const Board& board, Square move,
                                         const PuzzleSearch& search, const std::stop_token& stop) {
  const auto bestOf = [&](Bitboard moves) {
    const Limits limits{.depth = search.depth, .solveEmpties = search.solveEmpties, .moves = moves};
    const Result result = engine.search(board.position, limits, stop);
    if (stop.stop_requested()) throw Error(codes::kPuzzleStopped);
    return result.best();
  };
  const Line best = bestOf(kAllSquares);
  if (best.move == move || best.score < -kUndecidedDiscs) return std::nullopt;
  const Line second = bestOf(~bit(best.move));
  if (best.score - second.score < search.leastLead || second.score > kUndecidedDiscs) {
    return std::nullopt;
  }
  const Line played = second.move == move ? second : bestOf(bit(move));
  if (best.score - played.score < search.leastLead) return std::nullopt;
  ReviewedMove mistake{.before = board,
                       .move = move,
                       .score = roundToTenth(played.score),
                       .bestScore = roundToTenth(best.score),
                       .bestLine = best.pv,
                       .exact = best.exact() && second.exact() && played.exact(),
                       .scores = {scoreOfLine(best), scoreOfLine(second)},
                       .refutation = {played.pv.begin() + 1, played.pv.end()}};
  if (second.move != move) mistake.scores.push_back(scoreOfLine(played));
  return mistake;
}

bool hasTheme(const ReviewedMove& mistake, std::optional<ReasonKind> theme) {
  return std::ranges::any_of(reasonsFor(mistake), [theme](const Reason& reason) {
    return !theme || reason.kind == *theme;
  });
}

template <typename Value>
std::optional<Value> wishNamed(std::string_view name, std::initializer_list<Value> values,
                               std::string_view (*nameOf)(Value)) {
  if (name.empty()) return std::nullopt;
  for (const Value value : values) {
    if (nameOf(value) == name) return value;
  }
  throw Error(codes::kUnknownPuzzleKind, excerpt(name));
}

}  // namespace

PuzzleDifficulty puzzleDifficulty(double findChance) {
  if (findChance >= kLeastEasyChance) return PuzzleDifficulty::Easy;
  return findChance >= kLeastMediumChance ? PuzzleDifficulty::Medium : PuzzleDifficulty::Hard;
}

std::string_view difficultyName(PuzzleDifficulty difficulty) {
  constexpr std::array kNames{"easy", "medium", "hard"};
  return kNames.at(static_cast<std::size_t>(difficulty));
}

PuzzleWish parsePuzzleWish(std::string_view theme, std::string_view difficulty,
                           std::string_view phase) {
  using enum PuzzleDifficulty;
  const PuzzleWish wish{parseReasonName(theme),
                        wishNamed(difficulty, {Easy, Medium, Hard}, difficultyName),
                        wishNamed(phase, {GamePhase::Midgame, GamePhase::Endgame}, phaseName)};
  if (!theme.empty() && !wish.theme) throw Error(codes::kUnknownPuzzleKind, excerpt(theme));
  return wish;
}

PuzzleFinder::PuzzleFinder(Engine& engine, const EngineOptions& options, GameSupply games,
                           const PuzzleWish& wish, std::set<Position> known)
    : engine_(engine),
      predictor_(options),
      games_(std::move(games)),
      wish_(wish),
      known_(std::move(known)) {}

std::optional<Card> PuzzleFinder::next(int mostGames, const std::stop_token& stop) {
  const int lastGame = gamesSeen_ + mostGames;
  while (!waiting_.empty() || (gamesSeen_ < lastGame && takeGame())) {
    if (stop.stop_requested()) throw Error(codes::kPuzzleStopped);
    if (waiting_.empty()) continue;
    const NodeId played = waiting_.back();
    waiting_.pop_back();
    if (std::optional<Card> card = puzzleBefore(played, stop)) return card;
  }
  return std::nullopt;
}

Card PuzzleFinder::first(const std::stop_token& stop) {
  if (std::optional<Card> card = next(kMostGamesForPuzzle, stop)) return std::move(*card);
  if (gamesSeen_ == 0) throw Error(codes::kNoPuzzleGames);
  throw Error(codes::kNoSuchPuzzle, gamesSeen_);
}

bool PuzzleFinder::takeGame() {
  std::optional<Game> game = games_();
  if (!game) return false;
  game_ = std::move(*game);
  ++gamesSeen_;
  answers_ = 0;
  const int dealt = dealtMovesOf(game_).count;
  for (const NodeId id : game_.mainLine()) {
    if (game_.moveNumber(id) > dealt) waiting_.push_back(id);
  }
  std::ranges::reverse(waiting_);
  return true;
}

std::optional<Card> PuzzleFinder::puzzleBefore(NodeId played, const std::stop_token& stop) {
  const GameNode& node = game_.node(played);
  const Board board = game_.node(node.parent).board;
  const GamePhase phase = phaseOf(board.position);
  if (phase == GamePhase::Opening || phase != wish_.phase.value_or(phase) ||
      count(legalMoves(board.position)) < kMinPuzzleChoices ||
      known_.contains(practiceKey(board.position))) {
    return std::nullopt;
  }
  std::optional<ReviewedMove> mistake = wantedMistake(board, node.move, stop);
  if (!mistake) return std::nullopt;
  known_.insert(practiceKey(board.position));
  answers_ |= bit(mistake->bestMove());
  Card card = Card::at(game_, node.parent);
  const GameInfo& info = game_.info;
  if (!info.black.name.empty() && !info.white.name.empty()) {
    card.source =
        info.black.name + " vs " + info.white.name + (info.date.empty() ? "" : ", " + info.date);
  }
  card.mistake = std::move(mistake);
  return card;
}

std::optional<ReviewedMove> PuzzleFinder::wantedMistake(const Board& board, Square move,
                                                        const std::stop_token& stop) {
  std::optional<ReviewedMove> mistake;
  std::vector<MoveChance> chances;
  for (const PuzzleSearch& search : kPuzzleSearches) {
    mistake = clearMistake(engine_, board, move, search, stop);
    // A move that is missed on several turns is one puzzle.
    if (!mistake || contains(answers_, mistake->bestMove())) return std::nullopt;
    if (chances.empty()) {
      chances =
          predictor_.chances(board.position, describeLevel(kTournamentLevel).discsLostPerGame);
    }
    const double chance = roundTo(chanceOf(chances, bit(mistake->bestMove())), 2);
    mistake->findChance = chance;
    if ((wish_.difficulty && puzzleDifficulty(chance) != *wish_.difficulty) ||
        (search.showsReasons && !hasTheme(*mistake, wish_.theme))) {
      return std::nullopt;
    }
  }
  return mistake;
}

}  // namespace kaeshi::impl
