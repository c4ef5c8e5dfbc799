// What each format cannot hold, and what other programs cannot open.

#include <array>

#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/fields.hpp"
#include "formats/ggf.hpp"
#include "formats/pgn.hpp"
#include "formats/sgf.hpp"
#include "formats/writer.hpp"

namespace kaeshi::impl {
namespace {

struct NotesPresent {
  bool comments = false;
  bool evals = false;
  bool seconds = false;
  bool awkwardComment = false;
};

NotesPresent notesPresent(const Game& game, GameFormat format) {
  NotesPresent present;
  for (NodeId id = kRoot; id < game.size(); ++id) {
    const Notes& notes = game.node(id).notes;
    present.evals = present.evals || notes.eval;
    present.seconds = present.seconds || notes.seconds;
    if (notes.comment.empty()) continue;
    present.comments = true;
    const std::string kept =
        format == GameFormat::Pgn ? pgnCommentText(notes.comment) : printableLines(notes.comment);
    if (trimmed(kept) != trimmed(notes.comment)) present.awkwardComment = true;
  }
  return present;
}

bool holdsClocks(const GameInfo& info, GameFormat format) {
  const std::optional<GameClock>& clock = info.black.clock;
  if (format == GameFormat::Ggf) return fitsGgf(clock) && fitsGgf(info.white.clock);
  if (!clock && !info.white.clock) return true;
  if (!clock || clock != info.white.clock || clock->grace != 0) return false;
  return format == GameFormat::Pgn || (format == GameFormat::Sgf && clock->increment == 0);
}

bool holdsResult(const Game& game, GameFormat format) {
  const std::optional<GameResult> result = game.result();
  if (!result) return true;
  if (result->ending == Ending::Normal && isGameOver(game.lastBoard().position)) return true;
  switch (format) {
    case GameFormat::Ggf:
      return result->blackLead().has_value();
    case GameFormat::Sgf:
      return fitsSgf(*result);
    case GameFormat::Pgn:
      return !result->margin || blackDiscsOf(*result);
    case GameFormat::Wthor:
      return result->ending == Ending::Normal && blackDiscsOf(*result);
    default:
      return false;
  }
}

bool holdsCharacters(const GameInfo& info, GameFormat format) {
  const auto texts = {&info.black.name, &info.white.name, &info.event,
                      &info.site,       &info.round,      &info.date};
  return std::all_of(texts.begin(), texts.end(), [&](const std::string* text) {
    return format == GameFormat::Ggf ? fitsGgf(*text) : printable(*text) == *text;
  });
}

// JSON holds everything, so it needs none.
Message formatMessage(GameFormat format) {
  using namespace codes;
  constexpr std::array kInOrder = {kAsTranscript, kAsBoard, kAsGgf, kAsSgf, kAsPgn, kAsWthor};
  return Message(kInOrder.at(static_cast<std::size_t>(format)));
}

void addNboardRefusals(const Game& game, GameFormat format, std::vector<Message>& warnings) {
  const GameInfo& info = game.info;
  if (format == GameFormat::Ggf) {
    if (info.komi.value_or(0) != 0) warnings.emplace_back(codes::kNboardRefusesKomi);
    if (info.result && info.result->ending == Ending::Agreed)
      warnings.emplace_back(codes::kNboardRefusesAgreed);
  }
  if (format == GameFormat::Pgn &&
      (info.time.empty() || !info.black.rating || !info.white.rating)) {
    warnings.emplace_back(codes::kNboardRefusesPgn);
  }
}

}  // namespace

std::vector<Message> writeWarnings(const Game& game, GameFormat format) {
  using enum GameFormat;
  std::vector<Message> warnings;
  if (format == Json) return warnings;
  const auto lose = [&](bool lost, const Code& what) {
    if (lost) warnings.emplace_back(codes::kFormatCannotHold, formatMessage(format), Message(what));
  };
  const GameInfo& info = game.info;
  const NotesPresent notes = notesPresent(game, format);
  const bool prose = format == Sgf || format == Pgn;
  const bool tagged = prose || format == Ggf;
  const bool onlyYear = info.date.size() == 4 && parseInteger(info.date);

  lose(format != Sgf && game.hasVariations(), codes::kLostVariations);
  lose(!prose && notes.comments, codes::kLostComments);
  lose(format != Ggf && format != Sgf && notes.evals, codes::kLostEvaluations);
  lose(format != Ggf && notes.seconds, codes::kLostMoveTimes);
  lose(!tagged && !(info.black.name.empty() && info.white.name.empty()), codes::kLostNames);
  lose(!tagged && (info.black.rating || info.white.rating), codes::kLostRatings);
  lose(!prose && !info.event.empty(), codes::kLostEvent);
  lose(!prose && !info.round.empty(), codes::kLostRound);
  lose(!tagged && !info.site.empty(), codes::kLostSite);
  lose(!tagged && !info.date.empty() && !(format == Wthor && onlyYear),
       format == Wthor ? codes::kLostMonthAndDay : codes::kLostDate);
  lose(!info.time.empty() && format != Pgn && (format != Ggf || info.date.empty()),
       codes::kLostTimeOfDay);
  lose(!tagged && info.komi.value_or(0) != 0, codes::kLostKomi);
  lose(!holdsClocks(info, format), codes::kLostClocks);
  lose(!holdsResult(game, format), codes::kLostResult);
  lose(format == Wthor && !game.result(), codes::kLostOpenResult);
  lose(format != Wthor && info.theoreticalBlackDiscs, codes::kLostTheory);
  lose((tagged && !holdsCharacters(info, format)) || (prose && notes.awkwardComment),
       codes::kLostCharacters);
  lose(!prose && (info.seat || info.level), codes::kLostSeating);
  lose(!prose && info.dealtMoves != 0, codes::kLostDealtMoves);
  addNboardRefusals(game, format, warnings);
  return warnings;
}

}  // namespace kaeshi::impl
