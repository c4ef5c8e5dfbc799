// `kaeshi book build` and `kaeshi book learn`.

#include <fmt/core.h>

#include <chrono>

#include "base/error.hpp"
#include "book/book_file.hpp"
#include "book/grower.hpp"
#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/input.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::uint64_t kDefaultBookPositions = 10'000;

struct GrowthFlags {
  std::string file;
  std::optional<std::string> input;
  std::string encoding;
  int depth = kDefaultBookDepth;
  GrowthPlan plan;
  std::optional<std::uint64_t> positions;
  std::optional<double> seconds;
  EngineFlags engine;

  void addTo(Command& command) {
    command.option("--book", file, "The book to extend, or to create").valueName("FILE").required();
    command.option("--depth", depth, "Search each position this many moves ahead")
        .valueName("D")
        .range(1, kSquares)
        .showDefault();
    command.option("--plies", plan.limits.plies, "Go no further than this many moves")
        .valueName("N")
        .range(0, kSquares)
        .showDefault();
    command.option("--time", seconds, "Stop after this long").valueName("SECONDS").range(0, 1e9);
    engine.addSearchFlagsTo(command);
    command.footer("The book is saved every few seconds. The same command resumes the work.");
  }
};

// One run of the grower on a file: it shows progress, saves now and then, and stops on time.
class GrowthJob {
 public:
  explicit GrowthJob(const GrowthFlags& flags)
      : flags_(flags),
        file_(std::in_place, flags.file, InputNames{flags.input.value_or("")}),
        draft_(file_->load()),
        sizeBefore_(draft_.size()),
        grower_(draft_, flags.engine.engineOptions(), flags.depth, stop_.get_token(),
                [this] { afterSearch(); }) {
    if (sizeBefore_ == 0) save();
  }

  BookGrower& grower() { return grower_; }

  std::optional<Record> nextOf(Input& input) {
    if (stop_.stop_requested()) return std::nullopt;
    return input.next();
  }

  // After Ctrl-C it does not return.
  void finish() {
    save();
    file_.reset();  // no destructor runs after a signal
    status_.clear();
    fmt::print("{}: {}\n", flags_.file, progressText());
    interrupt_.endProcessIfRequested();
  }

 private:
  [[nodiscard]] double elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
  }

  [[nodiscard]] std::string progressText() const {
    return fmt::format("{} positions, {} of them new, in {:.1f} s", draft_.size(),
                       draft_.size() - sizeBefore_, elapsed());
  }

  void save() {
    constexpr double kLeastSecondsBetweenSaves = 1;
    constexpr double kWorkPerSave = 30;
    const double began = elapsed();
    file_->save(draft_);
    nextSave_ = elapsed() + std::max(kLeastSecondsBetweenSaves, kWorkPerSave * (elapsed() - began));
  }

  void afterSearch() {
    if (flags_.seconds && elapsed() >= *flags_.seconds) stop_.request_stop();
    if (elapsed() >= nextSave_) save();
    if (elapsed() < nextReport_) return;
    constexpr double kSecondsOnTerminal = 0.2;
    constexpr double kSecondsInLog = 10;
    const bool watched = isTerminal(stderr);
    if (watched) {
      status_.show(progressText());
    } else {
      fmt::print(stderr, "{}\n", progressText());
    }
    nextReport_ = elapsed() + (watched ? kSecondsOnTerminal : kSecondsInLog);
  }

  const GrowthFlags& flags_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::optional<BookFile> file_;
  BookDraft draft_;
  std::size_t sizeBefore_;
  std::stop_source stop_;
  Interrupt interrupt_;
  std::stop_callback<std::function<void()>> onInterrupt_{interrupt_.token(),
                                                         [this] { stop_.request_stop(); }};
  BookGrower grower_;
  StatusLine status_;
  double nextSave_ = 1;
  double nextReport_ = 1;
};

Position rootToBuildFrom(const GrowthFlags& flags) {
  if (!flags.input) return Position::start();
  Input input(*flags.input, flags.encoding);
  const std::optional<Record> record = input.next();
  if (!record || input.next() || input.status() != ExitStatus::Done) {
    throw Error("a book is built from one position or game at a time");
  }
  return record->game.lastBoard().position;
}

ExitStatus runBookBuild(const GrowthFlags& flags) {
  GrowthPlan plan = flags.plan;
  plan.root = rootToBuildFrom(flags);
  plan.positions = flags.positions.value_or(flags.seconds ? SIZE_MAX : kDefaultBookPositions);
  GrowthJob job(flags);
  job.grower().grow(plan);
  job.finish();
  return ExitStatus::Done;
}

ExitStatus runBookLearn(const GrowthFlags& flags) {
  Input input(flags.input.value_or("-"), flags.encoding);
  GrowthJob job(flags);
  while (const std::optional<Record> record = job.nextOf(input)) {
    job.grower().learn(record->game, flags.plan.limits.plies);
  }
  job.grower().mendLeaves();
  job.finish();
  return input.status();
}

}  // namespace

void addBookBuildCommand(Command& book) {
  auto flags = std::make_shared<GrowthFlags>();
  Command command = book.subcommand("build", "Grow a book, the best lines first");
  command.option("INPUT", flags->input, "The game or board to grow from (default: the start)");
  addEncodingOption(command, flags->encoding);
  flags->addTo(command);
  command
      .option("--positions", flags->positions,
              fmt::format("Stop at this size (default: {}, or none with --time)",
                          kDefaultBookPositions))
      .valueName("N")
      .range(1, 1e12);
  command
      .option("--max-loss", flags->plan.limits.maxLoss,
              "The most that the moves of a line may lose together")
      .valueName("DISCS")
      .range(0, kNoLossLimit)
      .showDefault();
  command
      .option("--ply-cost", flags->plan.plyCost,
              "The loss that a move counts as: more for a wide book, less for a deep one")
      .valueName("DISCS")
      .range(0, 1000)
      .showDefault();
  command.action([flags] { return runBookBuild(*flags); });
}

void addBookLearnCommand(Command& book) {
  auto flags = std::make_shared<GrowthFlags>();
  Command command = book.subcommand("learn", "Add the positions of games to a book");
  command.option("INPUT", flags->input, kInputHelp).required();
  addEncodingOption(command, flags->encoding);
  flags->addTo(command);
  command.action([flags] { return runBookLearn(*flags); });
}

}  // namespace kaeshi::impl
