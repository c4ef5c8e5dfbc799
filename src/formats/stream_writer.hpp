#pragma once

#include <cstdio>
#include <memory>

#include "formats/writer.hpp"
#include "formats/wthor.hpp"

namespace kaeshi::impl {

// Writes any number of games as one file, in constant memory. Everything here throws Error when
// the output fails.
class GameStreamWriter {
 public:
  GameStreamWriter(GameFormat format, std::FILE* out);

  // Why the game was left out, or nothing.
  [[nodiscard]] std::optional<Message> write(const Game& game);
  // Completes the file, and says what the games lost by sharing it.
  std::vector<Message> finish();

 private:
  GameFormat format_;
  std::FILE* out_;
  WthorEncoder wthor_;
  // WTHOR's games wait here until their header is known.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> spool_{nullptr, std::fclose};
};

}  // namespace kaeshi::impl
