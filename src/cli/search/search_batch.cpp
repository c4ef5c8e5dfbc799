#include "cli/search/search_batch.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/parallel.hpp"
#include "book/choice.hpp"
#include "cli/book/book_output.hpp"

namespace kaeshi::impl {
namespace {

// A shorter search would only make the line flicker.
constexpr double kSecondsBeforeProgress = 0.2;

// Whether the search takes at most some hundredths of a second.
bool isShort(const Record& record, const Limits& limits) {
  constexpr int kMostEmpties = 20;
  constexpr int kMostDepth = 10;
  return record.game.lastBoard().position.emptyCount() <= kMostEmpties ||
         (limits.depth && *limits.depth <= kMostDepth);
}

// A table that short searches can fill stays in the processor's caches.
EngineOptions forShortSearches(EngineOptions options) {
  constexpr std::size_t kMostMegabytes = 4;
  options.hashMegabytes =
      std::clamp<std::size_t>(options.hashMegabytes / options.threads, 1, kMostMegabytes);
  options.threads = 1;
  return options;
}

}  // namespace

Option SearchBatchFlags::addTo(Command& command) {
  command.option("INPUT", input, kInputHelp).required();
  addEncodingOption(command, encoding);
  command.flag("--json", json, "Print JSON Lines");
  engine.addTo(command);
  shard.addTo(command);
  return command.flag("--all-moves", allMoves, "Score every legal move");
}

SearchBatch::SearchBatch(const SearchBatchFlags& flags, const JsonStyle& style,
                         const std::function<Job()>& describe)
    : json_(flags.json || flags.shard.shard),
      style_(style),
      input_(flags.input, flags.encoding, flags.shard, describe),
      options_(flags.engine.engineOptions()),
      team_(options_) {}

void SearchBatch::run(const Limits& limits, const Book* book, const Check& check) {
  const auto searchOne = [&](std::optional<Engine>& own, Record record,
                             const std::stop_token& stop) {
    if (isShort(record, limits)) {
      if (!own) own.emplace(forShortSearches(options_));
      return search(*own, std::move(record), limits, check, stop);
    }
    const std::shared_ptr<void> freeTeam(nullptr, [this](void*) {
      teamBusy_ = false;
      teamBusy_.notify_all();
    });
    return search(team_, std::move(record), limits, check, stop);
  };
  bool cutShort = false;
  const auto deliver = [&](const Searched& searched) {
    // An analysis that was cut short is worth showing, but a solve is not.
    if (!cutShort && (searched.whole || limits.goal == Goal::Analyze)) print(searched, book);
    cutShort = cutShort || !searched.whole;
  };
  mapInOrder(
      options_.threads, interrupt_.token(), [&] { return next(limits); },
      [](int /*thread*/) { return std::optional<Engine>(); }, searchOne, deliver);
}

std::optional<Record> SearchBatch::next(const Limits& limits) {
  teamBusy_.wait(true);
  interrupt_.listen(false);
  if (interrupt_.requested()) return std::nullopt;
  std::optional<Record> record = input_.next();
  interrupt_.listen(true);
  teamBusy_ = record && !isShort(*record, limits);
  return record;
}

SearchBatch::Searched SearchBatch::search(Engine& engine, Record record, const Limits& limits,
                                          const Check& check, const std::stop_token& stop) {
  const bool showsProgress = &engine == &team_;
  const auto showProgress = [&](const Result& soFar) {
    if (soFar.seconds >= kSecondsBeforeProgress) {
      status_.show(resultAsProgress(record.number, soFar));
    }
  };
  const Search searchWith = [&](const Limits& chosen) {
    Result result = engine.search(record.game.lastBoard().position, chosen, stop,
                                  showsProgress ? showProgress : ProgressCallback());
    if (showsProgress) status_.clear();
    return result;
  };
  Result result = searchWith(limits);
  const bool checked = check && !record.expected.empty() && !stop.stop_requested();
  std::optional<std::string> fault = checked ? check(record, result, searchWith) : std::nullopt;
  return {std::move(record), std::move(result), std::move(fault), checked, !stop.stop_requested()};
}

void SearchBatch::print(const Searched& searched, const Book* book) {
  const auto& [record, result, fault, checked, whole] = searched;
  const Board& board = record.game.lastBoard();
  const std::optional<BookAnswer> answer = bookUntilProved(book, board.position, result);
  std::string text;
  if (json_) {
    nlohmann::ordered_json line{{"board", toString(board)}};
    line.update(toJson(result, style_));
    if (answer) line["book"] = toJson(answer);
    text = line.dump();
  } else {
    if (printed_ == 0) printResultLine(resultTableHeading());
    text = resultAsTableRows(record.number, board, result);
    if (answer) text += fmt::format("\n{:>13}  {}", "book:", bookMovesText(*answer));
  }
  if (!input_.sharded()) {
    printResultLine(text);
  } else if (whole) {
    input_.save({record.number, text, fault ? record.place() + ": " + *fault : ""});
  }
  if (fault) input_.report(record, *fault);
  ++printed_;
  checked_ += static_cast<int>(checked);
  agreeing_ += static_cast<int>(checked && !fault);
  nodes_ += result.nodes;
  seconds_ += result.seconds;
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
