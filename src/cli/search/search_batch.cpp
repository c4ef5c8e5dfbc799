#include "cli/search/search_batch.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/parallel.hpp"
#include "book/choice.hpp"
#include "cli/book/book_output.hpp"

namespace kaeshi::impl {
namespace {

// A shorter search would only make the line flicker.
constexpr double kSecondsBeforeProgress = 0.2;

Job withIndependence(Job job, const SearchBatchFlags& flags) {
  job.setFlag("--independent", flags.independent);
  if (flags.independent) job.set("--hash", flags.engine.hashMegabytes);
  return job;
}

}  // namespace

Option SearchBatchFlags::addTo(Command& command) {
  command.option("INPUT", input, kInputHelp).required();
  addEncodingOption(command, encoding);
  command.flag("--json", json, "Print JSON Lines");
  command.flag("--independent", independent, "Give each position the result that it gets alone");
  engine.addTo(command);
  shard.addTo(command);
  return command.flag("--all-moves", allMoves, "Score every legal move");
}

SearchBatch::SearchBatch(const SearchBatchFlags& flags, const JsonStyle& style,
                         const std::function<Job()>& describe)
    : json_(flags.json || flags.shard.shard),
      independent_(flags.independent),
      style_(style),
      input_(flags.input, flags.encoding, flags.shard,
             [&] { return withIndependence(describe(), flags); }),
      options_(flags.engine.engineOptions()),
      team_(options_) {}

void SearchBatch::run(const LimitsFor& limitsFor, const Book* book, const Check& check) {
  const auto makeLabeller = [&](int /*thread*/) {
    return independent_ ? Labeller::independent(options_) : Labeller::sharing(options_);
  };
  const auto searchOne = [&](Labeller& own, Task task, const std::stop_token& stop) {
    return search(own, std::move(task), book, check, stop);
  };
  bool cutShort = false;
  const auto deliver = [&](const Searched& searched) {
    if (!cutShort && !searched.text.empty()) print(searched);
    cutShort = cutShort || !searched.whole;
  };
  mapInOrder(
      independent_ ? Labeller::threadsFor(options_, limitsFor(Position::start()))
                   : options_.threads,
      interrupt_.token(), [&] { return next(limitsFor); }, makeLabeller, searchOne, deliver);
}

std::optional<SearchBatch::Task> SearchBatch::next(const LimitsFor& limitsFor) {
  if (teamFree_.valid()) teamFree_.wait();
  interrupt_.listen(false);
  if (interrupt_.requested()) return std::nullopt;
  std::optional<Record> record = input_.next();
  interrupt_.listen(true);
  if (!record) return std::nullopt;
  const Position position = record->game.lastBoard().position;
  const Limits limits = limitsFor(position);
  if (independent_ && limits.seconds && !std::exchange(warnedOfTime_, true)) {
    fmt::print(stderr,
               "kaeshi: warning: a search that time ends differs from run to run, even with "
               "--independent; limit it by --depth or --nodes alone\n");
  }
  Task task{std::move(*record), limits};
  if (!independent_ && !isShortSearch(position.emptyCount(), limits)) {
    teamFree_ = task.team.emplace(std::promise<void>()).get_future();
  }
  return task;
}

Result SearchBatch::searchWithTeam(const Record& record, const Limits& limits,
                                   const std::stop_token& stop) {
  const auto showProgress = [&](const Result& soFar) {
    if (soFar.seconds >= kSecondsBeforeProgress) {
      status_.show(resultAsProgress(record.number, soFar));
    }
  };
  Result result = team_.search(record.game.lastBoard().position, limits, stop, showProgress);
  status_.clear();
  return result;
}

SearchBatch::Searched SearchBatch::search(Labeller& own, Task task, const Book* book,
                                          const Check& check, const std::stop_token& stop) {
  Record& record = task.record;
  const Search searchWith = [&](const Limits& limits) {
    return task.team ? searchWithTeam(record, limits, stop)
                     : own.search(record.game.lastBoard().position, limits, stop);
  };
  const Result result = searchWith(task.limits);
  const bool checked = check && !record.expected.empty() && !stop.stop_requested();
  std::optional<std::string> fault = checked ? check(record, result, searchWith) : std::nullopt;
  const bool whole = !stop.stop_requested();
  // An analysis that was cut short is worth showing, but a solve is not, nor an independent label.
  const bool shown = whole || (task.limits.goal == Goal::Analyze && !independent_);
  std::string text = shown ? textOf(record, result, book) : "";
  return {std::move(record), std::move(text), result.nodes, result.seconds,
          std::move(fault),  checked,         whole};
}

std::string SearchBatch::textOf(const Record& record, const Result& result,
                                const Book* book) const {
  const Board& board = record.game.lastBoard();
  const std::optional<BookAnswer> answer = bookUntilProved(book, board.position, result);
  if (!json_) {
    return resultAsTableRows(record.number, board, result) +
           (answer ? fmt::format("\n{:>13}  {}", "book:", bookMovesText(*answer)) : "");
  }
  nlohmann::ordered_json line{{"board", toString(board)}};
  nlohmann::ordered_json found = toJson(result, style_);
  for (const auto& member : found.items()) line[member.key()] = std::move(member.value());
  if (answer) line["book"] = toJson(answer);
  return line.dump();
}

void SearchBatch::print(const Searched& searched) {
  const auto& [record, text, nodes, seconds, fault, checked, whole] = searched;
  if (!json_ && printed_ == 0) printResultLine(resultTableHeading());
  if (!input_.sharded()) {
    printResultLine(text);
  } else if (whole) {
    input_.save({record.number, text, fault ? record.place() + ": " + *fault : ""});
  }
  if (fault) input_.report(record, *fault);
  ++printed_;
  checked_ += static_cast<int>(checked);
  agreeing_ += static_cast<int>(checked && !fault);
  nodes_ += nodes;
  seconds_ += seconds;
}

ExitStatus SearchBatch::finish() {
  if (!json_ && printed_ > 0) {
    const std::string remark =
        checked_ == 0
            ? ""
            : fmt::format("; {} of {} agree with the input's scores", agreeing_, checked_);
    printResultLine(fmt::format("{} position{}, {}{}", printed_, printed_ == 1 ? "" : "s",
                                shownEffort(nodes_, seconds_), remark));
  }
  if (interrupt_.requested()) fmt::print(stderr, "kaeshi: interrupted\n");
  interrupt_.endProcessIfRequested();
  return input_.finish();
}

}  // namespace kaeshi::impl
