#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/common/game_file.hpp"
#include "cli/common/search_output.hpp"
#include "cli/common/sharding.hpp"
#include "cli/study/review_limit_flags.hpp"
#include "cli/study/review_report.hpp"
#include "formats/fields.hpp"
#include "formats/writer.hpp"
#include "study/annotate.hpp"
#include "study/graph_svg.hpp"
#include "study/review_json.hpp"
#include "study/review_stream.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct ReviewFlags {
  std::string input;
  std::string encoding;
  ReviewLimitFlags limits;
  std::optional<int> dealt;
  bool json = false;
  bool brief = false;
  std::optional<std::string> annotatedFile;
  std::optional<std::string> svgFile;
  EngineFlags engine;
  ShardFlags shard;
};

GameFormat annotationFormat(const std::string& file) {
  const std::optional<GameFormat> format = gameFormatOfFile(file);
  if (format == GameFormat::Sgf || format == GameFormat::Ggf || format == GameFormat::Json) {
    return format.value_or(GameFormat::Sgf);
  }
  throw Error(file + ": the name of an annotated game must end in .sgf, .ggf or .json");
}

std::string reviewJsonLine(std::int64_t number, const Game& game, const Review& review) {
  nlohmann::ordered_json line{
      {"game", number}, {"black", game.info.black.name}, {"white", game.info.white.name}};
  line.update(toJson(review));
  return line.dump();
}

Job reviewJob(const ReviewFlags& flags) {
  Job job{.command = "review"};
  job.set("--time", flags.limits.seconds);
  job.set("--depth", flags.limits.depth);
  job.set("--dealt", flags.dealt);
  setKnowledgeOf(job, flags.engine);
  return job;
}

bool succeeds(const std::function<void()>& write) {
  try {
    write();
    return true;
  } catch (const Error& error) {
    fmt::print(stderr, "kaeshi: {}\n", error.what());
    return false;
  }
}

// Prints each review as it comes, and keeps what the files and the summary need.
class ReviewOutput {
 public:
  explicit ReviewOutput(const ReviewFlags& flags) : flags_(flags) {
    if (flags.svgFile) svgFile_.emplace(*flags.svgFile, Content::Svg, InputNames{flags.input});
    if (!flags.annotatedFile) return;
    annotatedFile_.emplace(*flags.annotatedFile, gamesKind(), InputNames{flags.input});
    format_ = annotationFormat(*flags.annotatedFile);
    if (svgFile_ && !svgFile_->isStream() && svgFile_->target() == annotatedFile_->target()) {
      throw Error(*flags.annotatedFile + ": --annotate and --svg need a file each");
    }
  }

  void showProgress(std::int64_t number, const Review& review) {
    status_.show(fmt::format("Game {}. {}", number, reviewProgressText(review)));
  }

  void add(std::int64_t number, const Game& game, const Review& review) {
    status_.clear();
    print(number, game, review);
    ++games_;
    summary_.add(game, review);
    if (flags_.svgFile) graphs_.add(game, review);
    if (flags_.annotatedFile) annotate(game, review);
  }

  // False if a file could not be written, which does not cost the other.
  bool finish() {
    status_.clear();
    if (games_ == 0) return true;
    const bool saved =
        !annotatedFile_ || succeeds([&] { replaceGames(*annotatedFile_, annotatedGames_); });
    const bool drawn = !svgFile_ || succeeds([&] { svgFile_->replace(graphs_.svg()); });
    if (games_ > 1 && !flags_.json) printResultLine('\n' + playersReport(summary_));
    return saved && drawn;
  }

 private:
  void print(std::int64_t number, const Game& game, const Review& review) const {
    if (flags_.json) {
      printResultLine(reviewJsonLine(number, game, review));
    } else {
      if (number > 1) fmt::print("{}Game {}. ", games_ > 0 ? "\n" : "", number);
      printResultLine(flags_.brief ? briefReport(game, review) : fullReport(game, review));
    }
  }

  void annotate(const Game& game, const Review& review) {
    const Game withNotes = annotated(game, review);
    annotatedGames_ += writeGame(withNotes, format_);
    for (const Message& lost : writeWarnings(withNotes, format_)) {
      const std::string warning = lost.english();
      if (warned_.insert(warning).second) fmt::print(stderr, "kaeshi: warning: {}\n", warning);
    }
  }

  const ReviewFlags& flags_;
  std::optional<OutputFile> svgFile_;
  std::optional<OutputFile> annotatedFile_;
  StatusLine status_;
  std::int64_t games_ = 0;
  PlayerSummary summary_;
  GraphSheet graphs_;
  GameFormat format_ = GameFormat::Sgf;
  std::string annotatedGames_;
  std::set<std::string> warned_;
};

ExitStatus runReview(const ReviewFlags& flags) {
  ReviewOutput output(flags);
  const EngineOptions options = flags.engine.engineOptions();
  ShardInput input(flags.input, flags.encoding, flags.shard, [&] { return reviewJob(flags); });
  std::optional<Record> first = input.next();

  const Interrupt interrupt;
  const auto next = [&]() -> std::optional<NumberedGame> {
    std::optional<Record> record = first ? std::exchange(first, std::nullopt) : input.next();
    if (!record) return std::nullopt;
    if (flags.dealt) stateDealtMoves(*flags.dealt, record->game.info);
    return NumberedGame{record->number, std::move(record->game)};
  };
  const auto onDone = [&](std::int64_t number, const Game& game, const Review& review) {
    if (!input.sharded()) {
      output.add(number, game, review);
    } else if (!interrupt.requested()) {
      input.save({number, reviewJsonLine(number, game, review)});
    }
  };
  const auto onProgress = [&](std::int64_t number, const Game&, const Review& review) {
    output.showProgress(number, review);
  };
  if (first) {
    reviewGames(options, flags.limits.with(flags.engine), {next, onDone, onProgress},
                interrupt.token());
  }
  const bool written = output.finish();
  interrupt.endProcessIfRequested();
  return std::max(input.finish(), written ? ExitStatus::Done : ExitStatus::Failed);
}

}  // namespace

void addReviewCommand(Command& root) {
  auto flags = std::make_shared<ReviewFlags>();
  Command command =
      root.subcommand("review", "Score every move of a game and find where it was lost");
  command.option("INPUT", flags->input, kInputHelp).required();
  addEncodingOption(command, flags->encoding);
  flags->limits.addTo(command);
  addDealtOption(command, flags->dealt);
  const Option json = command.flag("--json", flags->json, "Print JSON Lines");
  const Option shard = flags->shard.addTo(command);
  command.flag("--brief", flags->brief, "Leave out the table and the graph")
      .excludes(json)
      .excludes(shard);
  command
      .option("--annotate", flags->annotatedFile,
              "Save the games with scores, comments and better lines: .sgf, .ggf or .json")
      .valueName("FILE")
      .excludes(shard);
  command.option("--svg", flags->svgFile, "Save the score graphs")
      .valueName("FILE")
      .excludes(shard);
  flags->engine.addTo(command);
  command.footer("Ctrl-C ends the review early and keeps what it has found.");
  command.action([flags] { return runReview(*flags); });
}

}  // namespace kaeshi::impl
