#include "formats/stream_writer.hpp"

#include <string>

#include "base/error.hpp"

namespace kaeshi::impl {

std::optional<Message> GameStreamWriter::write(const Game& game) {
  const bool waits = format_ == GameFormat::Wthor;
  std::string bytes;
  try {
    bytes = waits ? wthor_.encode(game) : writeGame(game, format_);
  } catch (const Error& error) {
    return error.message();
  }
  if (waits) {
    bytes.copy(waiting_.emplace_back().data(), kWthorGameBytes);
  } else {
    out_(bytes);
  }
  return std::nullopt;
}

std::vector<Message> GameStreamWriter::finish() {
  if (format_ == GameFormat::Wthor) out_(wthor_.header());
  for (std::array<char, kWthorGameBytes>& game : waiting_) {
    wthor_.settle(game);
    out_({game.data(), game.size()});
  }
  return wthor_.warnings();
}

}  // namespace kaeshi::impl
