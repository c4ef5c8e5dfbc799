#include "cli/search/search_batch.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "book/choice.hpp"
#include "cli/book/book_output.hpp"

namespace kaeshi::impl {
namespace {

// A shorter search would only make the line flicker.
constexpr double kSecondsBeforeProgress = 0.2;

}  // namespace

Option SearchBatchFlags::addTo(Command& command) {
  command.option("INPUT", input, kInputHelp).required();
  command.flag("--json", json, "Print JSON Lines");
  engine.addTo(command);
  shard.addTo(command);
  return command.flag("--all-moves", allMoves, "Score every legal move");
}

SearchBatch::SearchBatch(const SearchBatchFlags& flags, const JsonStyle& style,
                         const std::function<Job()>& describe)
    : json_(flags.json || flags.shard.shard),
      style_(style),
      input_(flags.input, flags.shard, describe),
      engine_(flags.engine.engineOptions()) {}

std::optional<Record> SearchBatch::next() {
  interrupt_.listen(false);
  if (interrupted()) return std::nullopt;
  if (unsaved_) input_.save(std::move(*unsaved_));
  unsaved_.reset();
  std::optional<Record> record = input_.next();
  interrupt_.listen(true);
  return record;
}

Result SearchBatch::search(const Record& record, const Limits& limits) {
  const auto showProgress = [&](const Result& soFar) {
    if (soFar.seconds >= kSecondsBeforeProgress) {
      status_.show(resultAsProgress(record.number, soFar));
    }
  };
  Result result =
      engine_.search(record.game.lastBoard().position, limits, interrupt_.token(), showProgress);
  status_.clear();
  return result;
}

void SearchBatch::print(const Record& record, const Result& result, const Book* book) {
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
  if (input_.sharded()) {
    unsaved_ = ShardEntry{record.number, text};
  } else {
    printResultLine(text);
  }
  ++printed_;
  nodes_ += result.nodes;
  seconds_ += result.seconds;
}

void SearchBatch::report(const Record& record, const std::string& cause) {
  input_.report(record, cause);
  if (unsaved_) unsaved_->fault = record.place() + ": " + cause;
}

ExitStatus SearchBatch::finish(const std::string& remark) {
  if (!json_ && printed_ > 0) {
    printResultLine(fmt::format("{} position{}, {}{}", printed_, printed_ == 1 ? "" : "s",
                                shownEffort(nodes_, seconds_), remark));
  }
  if (interrupted()) fmt::print(stderr, "kaeshi: interrupted\n");
  interrupt_.endProcessIfRequested();
  return input_.finish();
}

}  // namespace kaeshi::impl
