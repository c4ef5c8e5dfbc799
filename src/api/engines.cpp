// The engines, results and stops of <kaeshi/kaeshi.h>.

#include <algorithm>
#include <cstring>

#include "api/arguments.hpp"
#include "api/boundary.hpp"
#include "api/handles.hpp"

struct KaeshiEngine : kaeshi::impl::Lendable<kaeshi::impl::Engine> {
  using Lendable::Lendable;
};

namespace kaeshi::impl {
namespace {

static_assert(static_cast<int>(Proof::Selective) == KAESHI_PROOF_SELECTIVE &&
              static_cast<int>(Proof::Outcome) == KAESHI_PROOF_OUTCOME &&
              static_cast<int>(Proof::Exact) == KAESHI_PROOF_EXACT);
static_assert(static_cast<int>(Goal::Exact) == KAESHI_GOAL_EXACT &&
              static_cast<int>(Goal::Outcome) == KAESHI_GOAL_OUTCOME);

// A KaeshiResult with all that it points to.
class OwnedResult : public KaeshiResult {
 public:
  explicit OwnedResult(const Result& result) : KaeshiResult{}, source_(result.lines) {
    for (const Line& line : source_) {
      lines_.push_back({line.move, static_cast<std::int32_t>(line.proof), line.score, line.depth,
                        static_cast<std::int32_t>(line.pv.size()), line.pv.data()});
    }
    for (const KaeshiLine& line : lines_) pointers_.push_back(&line);
    lines = pointers_.data();
    line_count = static_cast<std::int32_t>(lines_.size());
    nodes = result.nodes;
    seconds = result.seconds;
    proof = static_cast<std::int32_t>(result.proof);
    depth = result.depth;
    lower_bound = result.bounds.lower;
    upper_bound = result.bounds.upper;
  }
  OwnedResult(const OwnedResult&) = delete;
  OwnedResult& operator=(const OwnedResult&) = delete;

 private:
  std::vector<Line> source_;
  std::vector<KaeshiLine> lines_;
  std::vector<const KaeshiLine*> pointers_;
};

// Our version of a struct that may come from an older or a newer header. Members that the caller
// lacks are zero, and those that we lack must be.
template <typename Settings>
Settings ourVersionOf(const Settings* given, const std::string& name) {
  constexpr std::size_t kLargestEver = 4096;
  Settings ours{};
  if (given == nullptr) return ours;
  const auto* bytes = reinterpret_cast<const unsigned char*>(given);
  std::size_t size = 0;
  std::memcpy(&size, bytes, sizeof size);
  if (size < sizeof size || size > kLargestEver || size % alignof(Settings) != 0) {
    throw Error(name + ".size must be sizeof " + name);
  }
  const std::size_t known = std::min(size, sizeof ours);
  if (std::any_of(bytes + known, bytes + size, [](unsigned char byte) { return byte != 0; })) {
    throw Error("the " + name + " need a newer library than " + kaeshi_version());
  }
  std::memcpy(&ours, bytes, known);
  return ours;
}

template <typename Number>
std::optional<Number> unlessDefault(Number value) {
  return value == 0 ? std::nullopt : std::optional(value);
}

EngineOptions optionsFrom(const KaeshiOptions& given) {
  std::optional<std::filesystem::path> weights;
  if (given.weights_file != nullptr) {
    const std::string_view name(given.weights_file);
    weights = std::u8string(name.begin(), name.end());
  }
  return checkedOptions(unlessDefault(given.threads), unlessDefault(given.hash_megabytes), weights);
}

Limits limitsFrom(const KaeshiLimits& given) {
  checkRange("goal", given.goal, KAESHI_GOAL_ANALYZE, KAESHI_GOAL_OUTCOME);
  checkRange("lines", given.lines, 0, kEveryMove);
  const Limits limits{.goal = static_cast<Goal>(given.goal),
                      .depth = unlessDefault(given.depth),
                      .nodes = unlessDefault(given.nodes),
                      .seconds = unlessDefault(given.seconds),
                      .lines = std::max(static_cast<int>(given.lines), 1),
                      .moves = unlessDefault(given.moves).value_or(kAllSquares)};
  checkLimits(limits);
  return limits;
}

ProgressCallback progressTo(const KaeshiLimits& given) {
  if (given.on_progress == nullptr) return {};
  return [&given](const Result& soFar) {
    const OwnedResult result(soFar);
    given.on_progress(&result, given.user_data);
  };
}

}  // namespace
}  // namespace kaeshi::impl

using namespace kaeshi::impl;

void kaeshi_result_free(KaeshiResult* result) { delete static_cast<OwnedResult*>(result); }

KaeshiStatus kaeshi_stop_new(KaeshiStop** stop) {
  return guarded([&] {
    KaeshiStop*& made = required(stop, "stop");
    made = new KaeshiStop;
  });
}

void kaeshi_stop_request(KaeshiStop* stop) {
  if (stop != nullptr) stop->source.request_stop();
}

void kaeshi_stop_free(KaeshiStop* stop) { delete stop; }

KaeshiStatus kaeshi_engine_new(const KaeshiOptions* options, KaeshiEngine** engine) {
  return guarded([&] {
    KaeshiEngine*& made = required(engine, "engine");
    made = new KaeshiEngine(Engine(optionsFrom(ourVersionOf(options, "options"))));
  });
}

void kaeshi_engine_free(KaeshiEngine* engine) { delete engine; }

KaeshiStatus kaeshi_engine_search(KaeshiEngine* engine, const KaeshiPosition* position,
                                  const KaeshiLimits* limits, KaeshiResult** result) {
  return guarded([&] {
    KaeshiResult*& made = required(result, "result");
    const KaeshiLimits given = ourVersionOf(limits, "limits");
    made = new OwnedResult(Loan<Engine>(engine, "engine")
                               ->search(checkedBoard(position).position, limitsFrom(given),
                                        tokenOf(given.stop), progressTo(given)));
  });
}

KaeshiStatus kaeshi_engine_evaluate(KaeshiEngine* engine, const KaeshiPosition* position,
                                    double* score) {
  return guarded([&] {
    required(score, "score") =
        Loan<Engine>(engine, "engine")->evaluate(checkedBoard(position).position);
  });
}

KaeshiStatus kaeshi_engine_clear(KaeshiEngine* engine) {
  return guarded([&] { Loan<Engine>(engine, "engine")->clear(); });
}
