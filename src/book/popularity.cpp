#include "book/popularity.hpp"

#include <algorithm>
#include <queue>

#include "formats/dates.hpp"
#include "human/known_lines.hpp"
#include "human/levels.hpp"

namespace kaeshi::impl {
namespace {

// The model's forecast counts as much as this many recent games.
constexpr double kGamesOfModel = 2;

}  // namespace

void Popularity::add(const Game& game) {
  const int year = yearOfDate(game.info.date);
  lastYear_ = std::max(lastYear_, year);
  Position from = canonical(game.start().position).position;
  for (const NodeId id : game.mainLine()) {
    if (game.moveNumber(id) > plies_) break;
    const Position to = canonical(game.node(id).board.position).position;
    played_.push_back({from.hash(), static_cast<std::uint32_t>(to.hash()), year});
    from = to;
  }
}

std::vector<Popularity::Sequel> Popularity::sequelsOf(Position key) {
  std::vector<Sequel> sequels;
  if (pliesFromStart(key) >= plies_) return sequels;
  const int discsLost = describeLevel(kTournamentLevel).discsLostPerGame;
  for (const auto [move, chance] : predictor_.chances(key, discsLost)) {
    sequels.push_back({bookKeyAfter(key, move), kGamesOfModel * chance});
  }
  double games = kGamesOfModel;
  auto played = std::ranges::lower_bound(played_, key.hash(), {}, &Played::fromHash);
  for (; played != played_.end() && played->fromHash == key.hash(); ++played) {
    const auto sequel = std::ranges::find(sequels, played->toHash, [](const Sequel& each) {
      return static_cast<std::uint32_t>(each.key.hash());
    });
    if (sequel == sequels.end()) continue;
    const int age = played->year == 0 ? 0 : lastYear_ - played->year;
    const double weight = std::pow(KnownLines::kKeptEachYear, age);
    sequel->chance += weight;
    games += weight;
  }
  for (Sequel& sequel : sequels) sequel.chance /= games;
  return sequels;
}

// The chance of the start flows down the moves, always from where the most of it waits. What
// reaches a position later, by another order of moves, flows on in its turn.
std::vector<Position> Popularity::likeliest(std::size_t wanted, const std::stop_token& stop) {
  std::ranges::stable_sort(played_, {}, &Played::fromHash);
  const Position start = canonical(Position::start()).position;
  PositionMap<std::vector<Sequel>> chosen;
  PositionMap<double> waiting{{start, 1}};
  std::priority_queue<std::pair<double, Position>> queue;
  std::vector<Position> keys;
  for (queue.emplace(1, start); !queue.empty() && keys.size() < wanted && !stop.stop_requested();) {
    const auto [chance, key] = queue.top();
    queue.pop();
    if (waiting[key] != chance) continue;
    waiting[key] = 0;
    const auto [known, isNew] = chosen.try_emplace(key);
    if (isNew) {
      known->second = sequelsOf(key);
      keys.push_back(key);
    }
    for (const Sequel& sequel : known->second) {
      queue.emplace(waiting[sequel.key] += chance * sequel.chance, sequel.key);
    }
  }
  return keys;
}

}  // namespace kaeshi::impl
