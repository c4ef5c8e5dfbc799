#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "archive/review_queue.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/archive/filter_flags.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "cli/study/review_limit_flags.hpp"
#include "formats/fields.hpp"
#include "study/review_json.hpp"
#include "study/review_stream.hpp"
#include "study/wording.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct ReviewAllFlags {
  std::optional<std::string> input;
  std::string encoding;
  std::optional<int> dealt;
  bool saved = false;
  bool cancel = false;
  std::optional<std::string> reaching;
  FilterFlags filters;
  ReviewLimitFlags limits;
  EngineFlags engine;
  ArchiveFlags archive;

  [[nodiscard]] bool searches() const { return reaching || filters.given(); }
};

QueueCounts queueInput(Database& database, Input& input, std::optional<int> dealt) {
  std::vector<Game> games;
  while (std::optional<Record> record = input.next()) {
    if (dealt) stateDealtMoves(*dealt, record->game.info);
    games.push_back(std::move(record->game));
    checkQueuedCount(games.size());
  }
  return queueGames(database, games);
}

QueueCounts queueFromArchive(Database& database, const ReviewAllFlags& flags) {
  if (flags.saved) return queueSavedGames(database);
  flags.filters.sayHowUnderstood(database);
  return queueFoundGames(database,
                         flags.filters.gamesFound(database, flags.reaching, flags.encoding));
}

std::string reviewedLine(const SavedGame& saved, const Review& review, bool json) {
  if (!json) return archiveListLine(saved.id, saved.game) + "\n         " + decisionText(review);
  nlohmann::ordered_json line{{"number", saved.id},
                              {"black", saved.game.info.black.name},
                              {"white", saved.game.info.white.name}};
  line.update(toJson(review));
  return line.dump();
}

void reviewQueuedGames(Database& database, const ReviewAllFlags& flags) {
  std::vector<SavedGame> waiting;
  for (const std::int64_t id : queuedGameIds(database)) {
    waiting.push_back(loadSavedGame(database, id));
  }
  if (waiting.empty()) return fmt::print(stderr, "No game is waiting for a review.\n");

  const Interrupt interrupt;
  StatusLine status;
  std::int64_t started = 0;
  const auto next = [&]() -> std::optional<NumberedGame> {
    if (started == std::ssize(waiting)) return std::nullopt;
    const Game& game = waiting[started++].game;
    return NumberedGame{started, game};
  };
  const auto onDone = [&](std::int64_t number, const Game&, const Review& review) {
    status.clear();
    const SavedGame& saved = waiting[number - 1];
    if (interrupt.requested() || !storeQueuedReview(database, saved.id, saved.version, review)) {
      return;
    }
    printResultLine(reviewedLine(saved, review, flags.archive.json));
  };
  const auto onProgress = [&](std::int64_t number, const Game&, const Review&) {
    status.show(fmt::format("Reviewing game {} of {}", number, waiting.size()));
  };
  reviewGames(flags.engine.engineOptions(), flags.limits.with(flags.engine),
              {next, onDone, onProgress}, interrupt.token());
  if (const std::size_t left = queuedGameIds(database).size(); left > 0) {
    fmt::print(stderr, "Games still waiting: {}. `kaeshi archive review` carries on.\n", left);
  }
  interrupt.endProcessIfRequested();
}

ExitStatus runReviewAll(const ReviewAllFlags& flags) {
  const int sources = int{flags.input.has_value()} + int{flags.saved} + int{flags.searches()};
  if (sources + int{flags.cancel} > 1) {
    fmt::print(stderr, "kaeshi: give only one of INPUT, --saved, --cancel and a search\n");
    return ExitStatus::WrongUsage;
  }
  std::optional<Input> input;
  if (flags.input) input.emplace(*flags.input, flags.encoding);
  Database database = flags.archive.open(Intent::Write);
  if (flags.cancel) {
    const std::size_t waiting = queuedGameIds(database).size();
    clearReviewQueue(database);
    fmt::print(stderr, "Games taken out of the queue: {}. They stay saved.\n", waiting);
    return ExitStatus::Done;
  }
  QueueCounts named;
  if (sources > 0) {
    named = input ? queueInput(database, *input, flags.dealt) : queueFromArchive(database, flags);
    fmt::print(stderr, "Games to review: {}. Reviewed already: {}.\n", named.queued,
               named.reviewed);
    const std::int64_t earlier = std::ssize(queuedGameIds(database)) - named.queued;
    if (named.queued > 0 && earlier > 0) {
      fmt::print(stderr, "Games that wait from before, and come first: {}.\n", earlier);
    }
  }
  // The wrong file or a mistyped name must not set off whatever waits from before.
  if (sources == 0 || named.queued > 0) reviewQueuedGames(database, flags);
  return input ? input->status() : ExitStatus::Done;
}

}  // namespace

void addReviewAllCommand(Command& archive) {
  auto flags = std::make_shared<ReviewAllFlags>();
  Command command = archive.subcommand(
      "review", "Review a file, a search or your saved games, and keep the reviews");
  const Option input = command.option("INPUT", flags->input, kInputHelp);
  addEncodingOption(command, flags->encoding);
  addDealtOption(command, flags->dealt).needs(input);
  command.flag("--saved", flags->saved, "Your saved games that have no review");
  command.option("--reaching", flags->reaching, "The imported games that reach this position")
      .valueName("INPUT");
  flags->filters.addTo(command);
  command.flag("--cancel", flags->cancel, "Take the waiting games out of the queue");
  flags->limits.addTo(command);
  flags->engine.addTo(command);
  flags->archive.addTo(command);
  command.footer("Ctrl-C keeps the finished reviews. With no games named, it carries on.");
  command.action([flags] { return runReviewAll(*flags); });
}

}  // namespace kaeshi::impl
