#pragma once

// What solve and analyze share: one search for each position of INPUT.

#include "cli/common/search_output.hpp"
#include "cli/common/sharding.hpp"
#include "study/result_json.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {

struct SearchBatchFlags {
  std::string input;
  bool allMoves = false;
  bool json = false;
  EngineFlags engine;
  ShardFlags shard;

  // Returns --all-moves.
  Option addTo(Command& command);
};

class SearchBatch {
 public:
  // Throws Error if the input or the engine cannot be had. `describe` is as for ShardInput.
  SearchBatch(const SearchBatchFlags& flags, const JsonStyle& style,
              const std::function<Job()>& describe);

  // None at the end of the input, and after Ctrl-C.
  std::optional<Record> next();
  // Shows progress meanwhile. Ctrl-C cuts it short.
  Result search(const Record& record, const Limits& limits);
  [[nodiscard]] bool interrupted() const { return interrupt_.requested(); }
  // What `book` says is shown beside the result, unless that is proved.
  void print(const Record& record, const Result& result, const Book* book = nullptr);
  void report(const Record& record, const std::string& cause);
  // Prints the totals for people, ending with `remark`. After Ctrl-C it does not return.
  ExitStatus finish(const std::string& remark = {});

 private:
  bool json_;
  JsonStyle style_;
  ShardInput input_;
  // A shard saves a result only once it is known to be whole, and has been checked.
  std::optional<ShardEntry> unsaved_;
  Engine engine_;
  Interrupt interrupt_;
  StatusLine status_;
  std::int64_t printed_ = 0;
  std::uint64_t nodes_ = 0;
  double seconds_ = 0;
};

}  // namespace kaeshi::impl
