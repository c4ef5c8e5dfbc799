#include "cli/common/game_output.hpp"

#include <cerrno>
#include <cstdio>

#include "base/error.hpp"
#include "formats/codes.hpp"
#include "system/file.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {

bool refusesBinaryOnTerminal(GameFormat format) {
  if (format != GameFormat::Wthor || !isTerminal(stdout)) return false;
  std::fputs("kaeshi: wthor is binary; send it to a file with > games.wtb\n", stderr);
  return true;
}

void printGames(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) {
    throw Error(codes::kGamesNotWritten, causeOf(errno));
  }
}

}  // namespace kaeshi::impl
