#include "batch.hpp"
#include "bindings.hpp"
#include "interruptible.hpp"

namespace kaeshi::impl {
namespace {

// The memory of a contiguous array, held for as long as this lives.
class ArrayView {
 public:
  ArrayView(const py::handle& array, int flags) {
    if (PyObject_GetBuffer(array.ptr(), &view_, flags) != 0) throw py::error_already_set();
  }
  ~ArrayView() { PyBuffer_Release(&view_); }
  ArrayView(const ArrayView&) = delete;
  ArrayView& operator=(const ArrayView&) = delete;

  template <typename Item>
  [[nodiscard]] std::span<Item> items() const {
    return {static_cast<Item*>(view_.buf), static_cast<std::size_t>(view_.len) / sizeof(Item)};
  }

  template <typename Item>
  [[nodiscard]] std::span<Item> itemsFor(const Batch& batch) const {
    if (items<Item>().size() != batch.positions.size()) throw Error("the arrays differ in length");
    return items<Item>();
  }

 private:
  Py_buffer view_{};
};

enum class Cost : std::uint8_t { Cheap, Search };

void runBatch(const py::handle& positions, const EngineOptions& options, Cost cost,
              const std::function<void(const Batch&)>& work) {
  const ArrayView view(positions, PyBUF_SIMPLE);
  const std::span<const Position> rows = view.items<const Position>();
  if (cost == Cost::Cheap && rows.size() <= kRowsPerChunk) {
    const py::gil_scoped_release released;
    return work({rows, options});
  }
  runInterruptibly([&](const std::stop_token& stop) { work({rows, options, stop}); });
}

template <typename Item>
auto fillingWith(void (Batch::*fill)(std::span<Item>) const) {
  return [fill](const py::handle& positions, const EngineOptions& options, const py::handle& out) {
    const ArrayView view(out, PyBUF_WRITABLE);
    runBatch(positions, options, Cost::Cheap,
             [&](const Batch& batch) { (batch.*fill)(view.itemsFor<Item>(batch)); });
  };
}

// For a call that takes a number with each position, and gives another position.
auto changingWith(void (Batch::*change)(std::span<const std::int64_t>, std::span<Position>) const) {
  return [change](const py::handle& positions, const EngineOptions& options,
                  const py::handle& numbers, const py::handle& after) {
    const ArrayView numberView(numbers, PyBUF_SIMPLE);
    const ArrayView afterView(after, PyBUF_WRITABLE);
    runBatch(positions, options, Cost::Cheap, [&](const Batch& batch) {
      (batch.*change)(numberView.itemsFor<const std::int64_t>(batch),
                      afterView.itemsFor<Position>(batch));
    });
  };
}

void predictBatch(const py::handle& positions, const EngineOptions& options, int level,
                  const py::handle& chances) {
  const ArrayView view(chances, PyBUF_WRITABLE);
  runBatch(positions, options, Cost::Search,
           [&](const Batch& batch) { batch.predict(level, view.itemsFor<PerMove>(batch)); });
}

void searchBatch(const py::handle& positions, const EngineOptions& options, const Limits& limits,
                 bool independent, const py::handle& scores, const py::handle& moves,
                 const py::handle& exact, const py::handle& moveScores) {
  const ArrayView scoreView(scores, PyBUF_WRITABLE);
  const ArrayView moveView(moves, PyBUF_WRITABLE);
  const ArrayView exactView(exact, PyBUF_WRITABLE);
  const ArrayView moveScoreView(moveScores, PyBUF_WRITABLE);
  runBatch(positions, options, Cost::Search, [&](const Batch& batch) {
    batch.search(limits, independent,
                 {scoreView.itemsFor<float>(batch), moveView.itemsFor<std::uint8_t>(batch),
                  exactView.itemsFor<bool>(batch),
                  limits.lines == kEveryMove ? moveScoreView.itemsFor<PerMove>(batch)
                                             : std::span<PerMove>()});
  });
}

}  // namespace

void bindBatches(py::module_& module) {
  module.def("batch_legal_moves", fillingWith(&Batch::legalMoves));
  module.def("batch_patterns", fillingWith(&Batch::patterns));
  module.def("batch_evaluate", fillingWith(&Batch::evaluate));
  module.def("batch_final_scores", fillingWith(&Batch::finalScores));
  module.def("batch_empties", fillingWith(&Batch::empties));
  module.def("batch_canonical_symmetries", fillingWith(&Batch::canonicalSymmetries));
  module.def("batch_play", changingWith(&Batch::play));
  module.def("batch_transform", changingWith(&Batch::transform));
  module.def("batch_predict", predictBatch);
  module.def("batch_search", searchBatch);
}

}  // namespace kaeshi::impl
