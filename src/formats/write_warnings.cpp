// What each format cannot hold.

#include "base/text.hpp"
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
  if (format == GameFormat::Ggf || (!clock && !info.white.clock)) return true;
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

}  // namespace

std::vector<std::string> writeWarnings(const Game& game, GameFormat format) {
  using enum GameFormat;
  std::vector<std::string> warnings;
  if (format == Json) return warnings;
  const auto lose = [&](bool lost, std::string_view what) {
    if (lost) warnings.emplace_back(gameFormatName(format)).append(" cannot hold ").append(what);
  };
  const GameInfo& info = game.info;
  const NotesPresent notes = notesPresent(game, format);
  const bool prose = format == Sgf || format == Pgn;
  const bool tagged = prose || format == Ggf;
  const bool onlyYear = info.date.size() == 4 && parseInteger(info.date);

  lose(format != Sgf && game.hasVariations(), "variations");
  lose(!prose && notes.comments, "comments");
  lose(format != Ggf && format != Sgf && notes.evals, "evaluations");
  lose(format != Ggf && notes.seconds, "move times");
  lose(!tagged && !(info.black.name.empty() && info.white.name.empty()), "the players' names");
  lose(!tagged && (info.black.rating || info.white.rating), "ratings");
  lose(!prose && !info.event.empty(), "the event");
  lose(!prose && !info.round.empty(), "the round");
  lose(!tagged && !info.site.empty(), "the site");
  lose(!tagged && !info.date.empty() && !(format == Wthor && onlyYear),
       format == Wthor ? "more of a date than its year" : "the date");
  lose(!info.time.empty() && format != Pgn && (format != Ggf || info.date.empty()),
       "the time of day");
  lose(!tagged && info.komi.value_or(0) != 0, "komi");
  lose(!holdsClocks(info, format), "these clocks");
  lose(!holdsResult(game, format), "the result of a game that was not played out");
  lose(format == Wthor && !game.result(), "a game without a result: the last position is scored");
  lose(format != Wthor && info.theoreticalBlackDiscs, "WTHOR's theoretical score");
  lose((tagged && !holdsCharacters(info, format)) || (prose && notes.awkwardComment),
       "some characters of a name or comment");
  return warnings;
}

}  // namespace kaeshi::impl
