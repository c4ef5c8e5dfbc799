#include "cli/common/game_output.hpp"

#include "system/terminal.hpp"

namespace kaeshi::impl {

bool refusesBinaryOnTerminal(GameFormat format) {
  if (format != GameFormat::Wthor || !isTerminal(stdout)) return false;
  std::fputs("kaeshi: wthor is binary; send it to a file with > games.wtb\n", stderr);
  return true;
}

}  // namespace kaeshi::impl
