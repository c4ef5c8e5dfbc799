// kaeshi._core, which _core.pyi describes. It trades plain tuples and buffers with the package's
// Python code, and so works with any version of NumPy.

#include <pybind11/stl/filesystem.h>

#include "api/arguments.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "bindings.hpp"
#include "core/symmetry.hpp"
#include "formats/codes.hpp"
#include "formats/decoder.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "game/replay.hpp"
#include "interruptible.hpp"
#include "kaeshi/kaeshi.h"
#include "study/explanation.hpp"
#include "study/lessons.hpp"
#include "study/reviewer.hpp"
#include "system/file_source.hpp"
#include "system/files_beside.hpp"

namespace kaeshi::impl {
namespace {

py::tuple moveNames(const std::vector<Square>& moves) {
  py::list names;
  for (const Square move : moves) names.append(moveName(move));
  return names;
}

py::tuple rawResult(const Result& result) {
  py::list lines;
  for (const Line& line : result.lines) {
    lines.append(py::make_tuple(line.score + 0.0, static_cast<int>(line.proof), line.depth,
                                moveNames(line.pv)));
  }
  return py::make_tuple(lines, result.nodes, result.seconds, static_cast<int>(result.proof),
                        result.depth, py::make_tuple(result.bounds.lower, result.bounds.upper));
}

py::list rawReasons(const ReviewedMove& move) {
  py::list reasons;
  for (const Reason& reason : reasonsFor(move)) {
    std::vector<Square> squares;
    for (const Square square : SquaresOf(reason.squares)) squares.push_back(square);
    reasons.append(
        py::make_tuple(reasonName(reason.kind), reason.sentence.english(), moveNames(squares)));
  }
  return reasons;
}

py::tuple rawReview(const Review& review) {
  py::list moves;
  for (const ReviewedMove& move : review.moves) {
    const py::tuple facts =
        py::make_tuple(colorName(move.side()), moveName(move.move), move.score, move.bestScore,
                       moveNames(move.bestLine), move.loss(), move.exact,
                       verdictName(move.verdict()), moveNames(move.refutation));
    moves.append(py::make_tuple(facts, rawReasons(move)));
  }
  py::list graph;
  for (const GraphPoint& point : review.graph) graph.append(point.score);
  return py::make_tuple(moves, graph, review.decisivePly(), review.lossOf(Color::Black).total(),
                        review.lossOf(Color::White).total(), lessonsOf(review, Color::Black),
                        lessonsOf(review, Color::White));
}

void bindBoards(py::module_& module) {
  module.def("board_text", [](const RawBoard& raw) { return toString(boardFromRaw(raw)); });
  module.def("legal_moves", [](const RawBoard& raw) {
    const Position position = boardFromRaw(raw).position;
    std::vector<Square> moves(mustPass(position) ? 1 : 0, kPass);
    for (const Square square : SquaresOf(legalMoves(position))) moves.push_back(square);
    return moveNames(moves);
  });
  module.def("final_score",
             [](const RawBoard& raw) { return boardFromRaw(raw).position.finalScore(); });
  module.def("play", [](const RawBoard& raw, Square move) {
    return rawBoard(playChecked(boardFromRaw(raw), move));
  });
  module.def("parse_move", checkedMove);
  module.def("move_name", [](Square move) {
    checkRange("a move", move, 0, kNoMove);
    return moveName(move);
  });
  module.def("transform_move", transformSquare);
  module.def("inverse", inverse);
  module.attr("START") = rawBoard({});
}

void warnOf(const Record& record) {
  for (const Message& warning : record.warnings) {
    std::string text = warning.english();
    if (warning.is(codes::kEncodingGuessed)) text += "; if that is wrong, give encoding=";
    if (PyErr_WarnEx(PyExc_UserWarning, text.c_str(), 2) != 0) throw py::error_already_set();
  }
}

// The main line's positions, and the move that follows each, as the bytes of two arrays.
py::tuple rowsOf(const Game& game) {
  std::vector<Position> positions{game.start().position};
  std::string moves;
  for (const NodeId id : game.mainLine()) {
    positions.push_back(game.node(id).board.position);
    moves += static_cast<char>(game.node(id).move);
  }
  moves += static_cast<char>(kNoMove);
  return py::make_tuple(py::bytes(reinterpret_cast<const char*>(positions.data()),
                                  positions.size() * sizeof(Position)),
                        py::bytes(moves));
}

void bindGames(py::module_& module) {
  py::class_<Game>(module, "Game")
      .def(py::init([](const RawBoard& start) { return Game(boardFromRaw(start)); }))
      .def("moves", [](const Game& game) { return moveNames(game.movesTo(game.last())); })
      .def("boards",
           [](const Game& game) {
             std::vector<RawBoard> boards{rawBoard(game.start())};
             for (const NodeId id : game.mainLine())
               boards.push_back(rawBoard(game.node(id).board));
             return boards;
           })
      .def("rows", rowsOf)
      .def("last_board", [](const Game& game) { return rawBoard(game.lastBoard()); })
      .def("headers",
           [](const Game& game) {
             const GameInfo& info = game.info;
             return py::make_tuple(info.black.name, info.white.name, info.event, info.date);
           })
      .def("black_lead",
           [](const Game& game) {
             const std::optional<GameResult> result = game.result();
             return result ? result->blackLead() : std::nullopt;
           })
      .def("play", [](Game& game, Square move) { game.play(game.last(), move); })
      .def("write", [](const Game& game, const std::string& name) {
        const std::optional<GameFormat> format = parseGameFormat(name);
        if (!format) throw Error(excerpt(name) + " is not a format");
        py::list warnings;
        for (const Message& warning : writeWarnings(game, *format)) {
          if (warning.is(codes::kFormatCannotHold)) warnings.append(warning.english());
        }
        return py::make_tuple(py::bytes(writeGame(game, *format)), warnings);
      });
  module.def("read_game", [](std::string_view bytes, const std::string& encoding) {
    Record record = readRecord(bytes, encoding);
    warnOf(record);
    return std::move(record.game);
  });

  py::class_<GameReader>(module, "GameReader")
      .def(py::init([](const std::filesystem::path& path, const std::string& encoding) {
        if (!encoding.empty()) charsetNamed(encoding);
        return GameReader(openFileSource(path), filesBeside(path), encoding);
      }))
      .def("next", [](GameReader& reader) -> py::object {
        std::optional<Record> record = reader.next();
        if (!record) return py::none();
        warnOf(*record);
        if (!record->ok()) return py::bytes(record->message().english());
        return py::cast(std::move(record->game));
      });
}

py::tuple searchFromPython(Engine& engine, const RawBoard& raw, const Limits& limits,
                           const std::stop_source* stop, const py::object& onProgress) {
  const Position position = boardFromRaw(raw).position;
  ProgressCallback report;
  if (!onProgress.is_none()) {
    report = [&](const Result& soFar) {
      const py::gil_scoped_acquire held;
      onProgress(rawResult(soFar));
    };
  }
  Result result;
  runInterruptibly(
      [&](const std::stop_token& token) {
        result = engine.search(position, limits, token, report);
      },
      tokenOf(stop));
  return rawResult(result);
}

// The game is copied, since another thread may play on in it meanwhile.
py::tuple reviewFromPython(Engine& engine, const Game& shared, const EngineOptions& options,
                           const Limits& given, const std::stop_source* stop) {
  const Game game = shared;  // NOLINT(performance-unnecessary-copy-initialization)
  const ReviewLimits limits{.seconds = given.seconds, .depth = given.depth};
  Review review;
  runInterruptibly(
      [&](const std::stop_token& token) {
        review = reviewGame(engine, game, limits, token);
        estimateFindChances(review, options);
      },
      tokenOf(stop));
  return rawReview(review);
}

void bindEngines(py::module_& module) {
  py::class_<std::stop_source>(module, "Stop", "Ends every search that was or will be given it.")
      .def(py::init<>())
      .def("request", [](std::stop_source& stop) { stop.request_stop(); });
  py::class_<EngineOptions>(module, "Options").def(py::init(&checkedOptions));
  py::class_<Limits>(module, "Limits")
      .def(py::init([](int goal, std::optional<int> depth, std::optional<std::int64_t> nodes,
                       std::optional<double> seconds, int lines, int solveEmpties) {
        Limits limits{.goal = static_cast<Goal>(goal),
                      .depth = depth,
                      .solveEmpties = solveEmpties,
                      .seconds = seconds,
                      .lines = lines};
        if (nodes) limits.nodes = std::max<std::int64_t>(*nodes, 0);
        checkLimits(limits);
        return limits;
      }));
  py::class_<Engine>(module, "Engine")
      .def(py::init<const EngineOptions&>())
      .def("search", searchFromPython)
      .def("review", reviewFromPython)
      .def("evaluate",
           [](const Engine& engine, const RawBoard& raw) {
             return engine.evaluate(boardFromRaw(raw).position);
           })
      .def("clear", &Engine::clear);
  module.attr("REVIEW_SECONDS") = kDefaultReviewSeconds;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
void raiseValueError(std::exception_ptr failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const Error& error) {
    // The message may quote bytes that are not UTF-8.
    const py::object cause = py::bytes(error.what()).attr("decode")("utf-8", "replace");
    PyErr_SetObject(PyExc_ValueError, cause.ptr());
  }
}

}  // namespace
}  // namespace kaeshi::impl

PYBIND11_MODULE(_core, module) {
  pybind11::register_local_exception_translator(kaeshi::impl::raiseValueError);
  module.attr("VERSION") = kaeshi_version();
  kaeshi::impl::bindBoards(module);
  kaeshi::impl::bindGames(module);
  kaeshi::impl::bindEngines(module);
  kaeshi::impl::bindBatches(module);
  kaeshi::impl::bindPlay(module);
}
