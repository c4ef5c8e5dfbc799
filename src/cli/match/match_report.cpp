#include "cli/match/match_report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "cli/common/search_output.hpp"
#include "formats/writer.hpp"

namespace kaeshi::impl {
namespace {

using MatchJson = nlohmann::ordered_json;

// Null for a figure that is unknown or infinite.
MatchJson matchFigure(std::optional<double> value) {
  if (!value || !std::isfinite(*value)) return nullptr;
  return std::round(*value * 1e4) / 1e4;
}

double perGame(double total, const MatchTally& tally) { return total / std::max(tally.games(), 1); }

Sprt::Verdict verdictOf(const Sprt& sprt, const MatchTally& tally) {
  return tally.mostlyForfeits() ? Sprt::Verdict::Undecided : sprt.verdict(tally.pairs);
}

MatchJson sprtJson(const Sprt& sprt, const MatchTally& tally) {
  MatchJson json = {{"elo0", sprt.elo0},
                    {"elo1", sprt.elo1},
                    {"llr", matchFigure(sprt.logLikelihoodRatio(tally.pairs))},
                    {"bound", matchFigure(Sprt::bound())},
                    {"accepted", nullptr}};
  if (verdictOf(sprt, tally) == Sprt::Verdict::H0) json["accepted"] = "H0";
  if (verdictOf(sprt, tally) == Sprt::Verdict::H1) json["accepted"] = "H1";
  return json;
}

std::string sprtText(const Sprt& sprt, const PairCounts& pairs) {
  std::string verdict = "undecided";
  if (sprt.verdict(pairs) == Sprt::Verdict::H0) verdict = "H0 accepted";
  if (sprt.verdict(pairs) == Sprt::Verdict::H1) verdict = "H1 accepted";
  return fmt::format("{} (H0 {:+} Elo, H1 {:+} Elo; LLR {:+.2f}, ends at +/-{:.2f})", verdict,
                     sprt.elo0, sprt.elo1, sprt.logLikelihoodRatio(pairs), Sprt::bound());
}

std::string ratingText(const EloEstimate& rating) {
  if (std::isinf(rating.high)) {
    return fmt::format("above {:.0f} (95%); it won every game", rating.low);
  }
  if (std::isinf(rating.low)) {
    return fmt::format("below {:.0f} (95%); it lost every game", rating.high);
  }
  return fmt::format("{:.0f} (95%: {:.0f} to {:.0f})", rating.elo, rating.low, rating.high);
}

std::string ladderText(const MatchTally& tally) {
  std::string text;
  if (const auto rating = tally.rating()) text = "\n  Rating  " + ratingText(*rating);
  for (int level = 1; level <= kTopLevel; ++level) {
    const Ladder::Rung& rung = tally.ladder.against(level);
    if (rung.games() == 0) continue;
    text += fmt::format("\n          +{} ={} -{} against level {}, rated {}", rung.wins, rung.draws,
                        rung.losses, level, describeLevel(level).rating);
  }
  return text;
}

MatchJson ladderJson(const MatchTally& tally) {
  const EloEstimate rating = tally.rating().value_or(EloEstimate{NAN, NAN, NAN});
  MatchJson json = {{"rating", matchFigure(rating.elo)},
                    {"rating_low", matchFigure(rating.low)},
                    {"rating_high", matchFigure(rating.high)},
                    {"levels", MatchJson::array()}};
  for (int level = 1; level <= kTopLevel; ++level) {
    const Ladder::Rung& rung = tally.ladder.against(level);
    if (rung.games() == 0) continue;
    json["levels"].push_back({{"level", level},
                              {"rating", describeLevel(level).rating},
                              {"wins", rung.wins},
                              {"draws", rung.draws},
                              {"losses", rung.losses}});
  }
  return json;
}

}  // namespace

std::string MatchReport::name(const MatchGame& played, int engine) {
  const GameInfo& info = played.game.info;
  return (played.engineOf(Color::Black) == engine ? info.black : info.white).name;
}

void MatchReport::warnOfForfeit(const MatchGame& played) const {
  if (played.loser && !played.fault.empty()) {
    fmt::print(stderr, "kaeshi: game {}: {} forfeits: {}\n", played.number,
               name(played, *played.loser), played.fault);
  }
}

void MatchReport::printGame(const MatchGame& played, const MatchTally& tally) const {
  if (json_) warnOfForfeit(played);
  printResultLine(json_ ? gameJson(played) : gameText(played, tally));
}

std::string MatchReport::forfeitsText(const MatchTally& tally) const {
  std::string who;
  for (const int engine : {0, 1}) {
    if (const int forfeits = tally.engines[engine].forfeits; forfeits > 0) {
      who += fmt::format("{}{} by {}", who.empty() ? "" : ", ", forfeits, name(engine));
    }
  }
  return fmt::format("{} of {} games were forfeits ({}), so there is no rating", tally.forfeits(),
                     tally.games(), who);
}

void MatchReport::printSummary(const MatchTally& tally) const {
  if (json_ && tally.mostlyForfeits()) fmt::print(stderr, "kaeshi: {}\n", forfeitsText(tally));
  printResultLine(json_ ? summaryJson(tally) : summaryText(tally));
}

std::string MatchReport::gameText(const MatchGame& played, const MatchTally& tally) const {
  const int lead = played.margin().value_or(0);
  std::string outcome = "draw";
  if (lead != 0) {
    outcome = fmt::format("{} wins by {}", name(played, lead > 0 ? 0 : 1), std::abs(lead));
  }
  if (played.loser) {
    outcome = name(played, *played.loser) +
              (played.fault.empty() ? " resigns" : " forfeits: " + played.fault);
  }
  std::string standing = fmt::format("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
  if (settings_.sprt) {
    standing += fmt::format(", LLR {:+.2f}", settings_.sprt->logLikelihoodRatio(tally.pairs));
  }
  const std::string total = settings_.sprt ? "" : fmt::format(" of {}", 2 * settings_.pairs);
  return fmt::format("Game {}{}, {} - {}: {}  ({})", played.number, total,
                     name(played, played.engineOf(Color::Black)),
                     name(played, played.engineOf(Color::White)), outcome, standing);
}

std::string MatchReport::gameJson(const MatchGame& played) const {
  const Game& game = played.game;
  MatchJson json = {
      {"type", "game"},
      {"game", played.number},
      {"black", name(played, played.engineOf(Color::Black))},
      {"white", name(played, played.engineOf(Color::White))},
      {"start", toString(game.start())},
      {"opening", transcriptTo(game, played.openingEnd)},
      {"moves", transcriptTo(game, game.last())},
      {"points", played.halfPoints() / 2.0},
      {"margin", nullptr},
      {"seconds", {matchFigure(played.thinkingSeconds[0]), matchFigure(played.thinkingSeconds[1])}},
      {"forfeit", nullptr}};
  if (played.level) json["level"] = *played.level;
  if (const auto margin = played.margin()) json["margin"] = *margin;
  if (played.loser && !played.fault.empty()) {
    json["forfeit"] = {{"engine", name(played, *played.loser)}, {"cause", played.fault}};
  }
  return json.dump(-1, ' ', false, MatchJson::error_handler_t::replace);
}

GameScore scoreInGameJson(const std::string& line) {
  const MatchJson json = MatchJson::parse(line);
  GameScore score{.number = json.at("game").get<int>(),
                  .halfPoints = static_cast<int>(2 * json.at("points").get<double>()),
                  .forfeited = !json.at("forfeit").is_null(),
                  .thinkingSeconds = json.at("seconds").get<std::array<double, 2>>()};
  if (!json.at("margin").is_null()) score.margin = json.at("margin").get<int>();
  return score;
}

std::string MatchReport::summaryText(const MatchTally& tally) const {
  std::string text = tally.mostlyForfeits() ? "\n" + forfeitsText(tally) + "." : "";
  text +=
      fmt::format("\n{} against {}, {} games, seed {}\n", name(0), name(1), tally.games(), seed_);
  text += fmt::format("  Score   +{} ={} -{}", tally.wins, tally.draws, tally.losses);
  if (const auto percent = tally.percent()) text += fmt::format(", {:.1f}%", *percent);
  if (const auto margin = tally.meanMargin()) {
    text += fmt::format("\n  Margin  {:+.2f} discs a game", *margin);
  }
  if (const auto elo = tally.elo()) {
    text +=
        fmt::format("\n  Elo     {:+.1f} (95%: {:+.1f} to {:+.1f})", elo->elo, elo->low, elo->high);
  }
  text += ladderText(tally);
  if (settings_.sprt && !tally.mostlyForfeits()) {
    text += "\n  SPRT    " + sprtText(*settings_.sprt, tally.pairs);
  }
  for (const int engine : {0, 1}) {
    const MatchTally::EngineTally& own = tally.engines[engine];
    const std::string cpu = std::isnan(own.cpuSeconds)
                                ? ""
                                : fmt::format(", {:.3f} s of CPU", perGame(own.cpuSeconds, tally));
    text +=
        fmt::format("\n{}: {:.3f} s a game, {:.3f} s at most{}; forfeits: {}", name(engine),
                    perGame(own.thinkingSeconds, tally), own.longestGameSeconds, cpu, own.forfeits);
  }
  return text;
}

std::string MatchReport::summaryJson(const MatchTally& tally) const {
  const EloEstimate elo = tally.elo().value_or(EloEstimate{NAN, NAN, NAN});
  MatchJson json = {{"type", "summary"},
                    {"mostly_forfeits", tally.mostlyForfeits()},
                    {"games", tally.games()},
                    {"wins", tally.wins},
                    {"draws", tally.draws},
                    {"losses", tally.losses},
                    {"percent", matchFigure(tally.percent())},
                    {"mean_margin", matchFigure(tally.meanMargin())},
                    {"pairs", tally.pairs},
                    {"elo", matchFigure(elo.elo)},
                    {"elo_low", matchFigure(elo.low)},
                    {"elo_high", matchFigure(elo.high)},
                    {"sprt", settings_.sprt ? sprtJson(*settings_.sprt, tally) : nullptr},
                    {"seed", seed_}};
  if (settings_.ladderSeed) json.update(ladderJson(tally));
  for (const int engine : {0, 1}) {
    const MatchTally::EngineTally& own = tally.engines[engine];
    json["engines"].push_back({{"name", name(engine)},
                               {"mean_seconds", matchFigure(perGame(own.thinkingSeconds, tally))},
                               {"max_seconds", matchFigure(own.longestGameSeconds)},
                               {"mean_cpu_seconds", matchFigure(perGame(own.cpuSeconds, tally))},
                               {"forfeits", own.forfeits}});
  }
  return json.dump(-1, ' ', false, MatchJson::error_handler_t::replace);
}

}  // namespace kaeshi::impl
