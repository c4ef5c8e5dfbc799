#include "archive/occasion.hpp"

#include <algorithm>
#include <limits>

#include "archive/digest.hpp"
#include "formats/dates.hpp"

namespace kaeshi::impl {
namespace {

// So few games are compared one by one: shelves for every game would triple an import's memory.
constexpr std::size_t kMostUnshelved = 32;

}  // namespace

std::optional<Occasion> Occasion::mergedWith(const Occasion& another) const {
  Occasion merged = *this;
  for (const auto name : {&Occasion::black, &Occasion::white, &Occasion::event}) {
    if (merged.*name == kUnknownName) merged.*name = another.*name;
    if (name == &Occasion::event && series == another.series) continue;
    if (another.*name != kUnknownName && another.*name != merged.*name) return std::nullopt;
  }
  if (another.date.starts_with(date)) merged.date = another.date;
  if (!merged.date.starts_with(another.date)) return std::nullopt;
  return merged;
}

std::string comparableDate(const std::string& written) {
  if (std::optional<std::string> understood = understoodDate(written))
    return std::move(*understood);
  const int year = yearOfDate(written);
  return year == 0 ? written : std::to_string(year) + " " + written;
}

std::int64_t seriesOf(std::string_view event, std::string_view date) {
  const std::string year = std::to_string(yearOfDate(date));
  if (year != "0" && event.ends_with(year)) {
    event.remove_suffix(year.size());
    event = event.substr(0, event.find_last_not_of(" -,") + 1);
  }
  return Digest().add(event).value();
}

OccasionIndex::Parts OccasionIndex::Parts::of(const Occasion& occasion) {
  return {occasion.black != kUnknownName, occasion.white != kUnknownName,
          occasion.event != kUnknownName, occasion.date.size()};
}

OccasionIndex::Parts OccasionIndex::Parts::sharedWith(const Parts& another) const {
  return {black && another.black, white && another.white, event && another.event,
          std::min(dateLength, another.dateLength)};
}

std::vector<std::int64_t> OccasionIndex::Parts::hashesOf(const Occasion& occasion) const {
  Digest digest;
  digest.add(std::string_view(occasion.date).substr(0, dateLength));
  if (black) digest.add(occasion.black);
  if (white) digest.add(occasion.white);
  if (!event) return {digest.value()};
  return {Digest(digest).add(occasion.event).value(), digest.add(occasion.series).value()};
}

void OccasionIndex::add(std::int64_t fingerprint, Occasion occasion) {
  occasions_.push_back(std::move(occasion));
  byFingerprint_[fingerprint].push_back(size());
  if (shelves_.contains(fingerprint)) shelve(shelves_.at(fingerprint), size());
}

void OccasionIndex::replace(std::int64_t fingerprint, GameId game, Occasion occasion) {
  const bool shelved = shelves_.contains(fingerprint);
  if (shelved) unshelve(shelves_.at(fingerprint), game);
  occasions_[game - 1] = std::move(occasion);
  if (shelved) shelve(shelves_.at(fingerprint), game);
}

std::optional<GameId> OccasionIndex::findSame(std::int64_t fingerprint, const Occasion& occasion) {
  std::optional<GameId> last;
  for (const GameId game : candidates(fingerprint, occasion)) {
    const std::optional<Occasion> merged = at(game).mergedWith(occasion);
    if (merged == at(game)) return game;
    if (merged) last = std::max(game, last.value_or(0));
  }
  return last;
}

std::vector<GameId> OccasionIndex::candidates(std::int64_t fingerprint, const Occasion& occasion) {
  const std::vector<GameId>& all = byFingerprint_[fingerprint];
  if (all.size() <= kMostUnshelved) return all;
  Shelves& shelves = shelves_[fingerprint];
  if (shelves.empty()) {
    for (const GameId game : all) shelve(shelves, game);
  }
  std::vector<GameId> lastThatAgree;
  for (auto& [known, shelf] : shelves) {
    const Parts shared = known.sharedWith(Parts::of(occasion));
    const GamesByHash& games = hashed(shelf, shared);
    for (const std::int64_t hash : shared.hashesOf(occasion)) {
      auto found = games.upper_bound({hash, std::numeric_limits<GameId>::max()});
      if (found != games.begin() && (--found)->first == hash) {
        lastThatAgree.push_back(found->second);
      }
    }
  }
  return lastThatAgree;
}

void OccasionIndex::shelve(Shelves& shelves, GameId game) const {
  Shelf& shelf = shelves[Parts::of(at(game))];
  shelf.games.insert(game);
  for (auto& [parts, games] : shelf.hashedBy) {
    for (const std::int64_t hash : parts.hashesOf(at(game))) games.emplace(hash, game);
  }
}

void OccasionIndex::unshelve(Shelves& shelves, GameId game) const {
  Shelf& shelf = shelves[Parts::of(at(game))];
  shelf.games.erase(game);
  for (auto& [parts, games] : shelf.hashedBy) {
    for (const std::int64_t hash : parts.hashesOf(at(game))) games.erase({hash, game});
  }
}

const OccasionIndex::GamesByHash& OccasionIndex::hashed(Shelf& shelf, const Parts& parts) const {
  GamesByHash& games = shelf.hashedBy[parts];
  if (!games.empty()) return games;
  for (const GameId game : shelf.games) {
    for (const std::int64_t hash : parts.hashesOf(at(game))) games.emplace(hash, game);
  }
  return games;
}

}  // namespace kaeshi::impl
