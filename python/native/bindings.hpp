#pragma once

// What the files of kaeshi._core share.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "api/arguments.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {

namespace py = pybind11;

// Black's discs, White's, and "black" or "white".
using RawBoard = std::tuple<Bitboard, Bitboard, std::string>;

inline Board boardFromRaw(const RawBoard& raw) {
  const auto& [black, white, side] = raw;
  const std::optional<Color> toMove = parseColorName(side);
  if (!toMove) throw Error("to_move must be 'black' or 'white', not " + excerpt(side));
  checkDiscs({black, white});
  return Board::fromDiscs(black, white, *toMove);
}

inline RawBoard rawBoard(const Board& board) {
  return {board.discs(Color::Black), board.discs(Color::White),
          std::string(colorName(board.toMove))};
}

inline std::stop_token tokenOf(const std::stop_source* stop) {
  return stop != nullptr ? stop->get_token() : std::stop_token();
}

void bindBatches(py::module_& module);
void bindPlay(py::module_& module);

}  // namespace kaeshi::impl
