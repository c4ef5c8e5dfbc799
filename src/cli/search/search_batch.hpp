#pragma once

// What solve and analyze share: one search for each position of INPUT.

#include <future>

#include "bulk/labeller.hpp"
#include "cli/common/search_output.hpp"
#include "cli/common/sharding.hpp"
#include "study/result_json.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {

struct SearchBatchFlags {
  std::string input;
  std::string encoding;
  bool allMoves = false;
  bool json = false;
  bool independent = false;
  EngineFlags engine;
  ShardFlags shard;

  // Returns --all-moves.
  Option addTo(Command& command);
};

// Short searches run side by side, each on one thread, since they are over before threads could
// share one. Any other has every thread to itself, unless the searches are to be independent.
// Results come in the order of the input.
class SearchBatch {
 public:
  using LimitsFor = std::function<Limits(Position)>;
  using Search = std::function<Result(const Limits&)>;
  // How the scores that came with a record differ from its result, given a way to search it again.
  // Any thread may call it.
  using Check =
      std::function<std::optional<std::string>(const Record&, const Result&, const Search&)>;

  // Throws Error if the input or the engine cannot be had. `describe` is as for ShardInput.
  SearchBatch(const SearchBatchFlags& flags, const JsonStyle& style,
              const std::function<Job()>& describe);

  // Searches and prints to the end of the input, or to Ctrl-C. What `book` says is shown beside a
  // result that is not proved.
  void run(const LimitsFor& limitsFor, const Book* book, const Check& check = {});
  // Prints the totals for people. After Ctrl-C it does not return.
  ExitStatus finish();

 private:
  struct Task {
    Record record;
    Limits limits;
    // Held by a long search, which the whole team runs, until the task ends in any way.
    std::optional<std::promise<void>> team{};
  };
  struct Searched {
    Record record;
    std::string text;  // empty if there is nothing to show
    std::uint64_t nodes;
    double seconds;
    std::optional<std::string> fault;
    bool checked;
    bool whole;  // not cut short
  };

  std::optional<Task> next(const LimitsFor& limitsFor);
  Result searchWithTeam(const Record& record, const Limits& limits, const std::stop_token& stop);
  Searched search(Labeller& own, Task task, const Book* book, const Check& check,
                  const std::stop_token& stop);
  [[nodiscard]] std::string textOf(const Record& record, const Result& result,
                                   const Book* book) const;
  void print(const Searched& searched);

  bool json_;
  bool independent_;
  bool warnedOfTime_ = false;
  JsonStyle style_;
  ShardInput input_;
  EngineOptions options_;
  Engine team_;
  // Nothing is read while a long search runs. Not std::atomic::wait, which in MinGW's GCC 12 can
  // miss its wake-up.
  std::future<void> teamFree_;
  Interrupt interrupt_;
  StatusLine status_;
  std::int64_t printed_ = 0;
  std::int64_t checked_ = 0;
  std::int64_t agreeing_ = 0;
  std::uint64_t nodes_ = 0;
  double seconds_ = 0;
};

}  // namespace kaeshi::impl
