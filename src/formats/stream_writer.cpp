#include "formats/stream_writer.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include "base/error.hpp"
#include "formats/codes.hpp"

namespace kaeshi::impl {
namespace {

void requireWritten(bool written) {
  if (!written) throw Error(codes::kGamesNotWritten, std::generic_category().message(errno));
}

void putBytes(std::span<const char> bytes, std::FILE* file) {
  requireWritten(std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
}

}  // namespace

GameStreamWriter::GameStreamWriter(GameFormat format, std::FILE* out) : format_(format), out_(out) {
  if (format != GameFormat::Wthor) return;
  spool_.reset(std::tmpfile());
  requireWritten(spool_ != nullptr);
}

std::optional<Message> GameStreamWriter::write(const Game& game) {
  std::string bytes;
  try {
    bytes = spool_ ? wthor_.encode(game) : writeGame(game, format_);
  } catch (const Error& error) {
    return error.message();
  }
  putBytes(bytes, spool_ ? spool_.get() : out_);
  return std::nullopt;
}

std::vector<Message> GameStreamWriter::finish() {
  if (spool_) {
    requireWritten(std::fseek(spool_.get(), 0, SEEK_SET) == 0);
    putBytes(wthor_.header(), out_);
    std::array<char, kWthorGameBytes> game{};
    while (std::fread(game.data(), game.size(), 1, spool_.get()) == 1) {
      wthor_.settle(game);
      putBytes(game, out_);
    }
    requireWritten(std::ferror(spool_.get()) == 0);
  }
  requireWritten(std::fflush(out_) == 0);
  return wthor_.warnings();
}

}  // namespace kaeshi::impl
