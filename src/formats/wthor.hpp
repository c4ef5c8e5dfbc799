#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/byte_buffer.hpp"
#include "formats/reader.hpp"
#include "formats/wthor_names.hpp"

namespace kaeshi::impl {

constexpr std::size_t kWthorGameBytes = 68;

// Whether the input starts as a WTHOR file of any kind does.
bool startsAsWthor(ByteBuffer& input);

// By its extension.
bool isWthorNameFile(const std::filesystem::path& path);
WthorNameFiles findWthorNameFiles(const FileByName& files);

// Reads one .wtb file, or several joined.
class WthorReader {
 public:
  WthorReader(ByteBuffer& input, const WthorNameFiles& names);

  // False at the end. Throws Error for a fault of the whole file; a bad game is put in the record.
  // The last game of a file brings the warnings about its names.
  bool read(Record& record);

 private:
  void readHeader();
  [[nodiscard]] Game readGame(std::string_view bytes);

  ByteBuffer& input_;
  WthorNames players_;
  WthorNames tournaments_;
  std::int64_t promised_ = 0;
  std::int64_t seen_ = 0;
  std::string year_;
  bool hasNames_ = false;
  bool hasTheory_ = false;
};

// The header depends on every game, so the games are encoded first and put after it later.
class WthorEncoder {
 public:
  // Throws Error for a game from a set-up start.
  std::string encode(const Game& game);
  [[nodiscard]] std::string header() const;
  // Makes an encoded game agree with the header.
  void settle(std::span<char, kWthorGameBytes> game) const;
  // What the games lost by sharing one header.
  [[nodiscard]] std::vector<Message> warnings() const;

 private:
  std::uint32_t games_ = 0;
  std::uint32_t gamesWithTheory_ = 0;
  int year_ = 0;
  bool yearsDiffer_ = false;
};

}  // namespace kaeshi::impl
