#include "formats/reader.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/codes.hpp"
#include "formats/detect.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/pgn.hpp"
#include "formats/plain_text.hpp"
#include "formats/properties.hpp"
#include "formats/sgf.hpp"
#include "formats/wthor.hpp"

namespace kaeshi::impl {

// Finds the format of each record anew, so files of different formats may be joined.
class TextRecordReader {
 public:
  explicit TextRecordReader(ByteBuffer& input) : stream_(input), plain_(stream_) {}

  // False at the end.
  bool read(Record& record) {
    while (!plain_.ended() && stream_.has(0)) {
      const std::optional<RecordStart> start = findRecordStart(stream_, 0);
      if (start) stream_.skip(start->offset);
      record.line = stream_.line();
      try {
        if (start) record.game = readBracketed(start->syntax);
        if (start || plain_.read(record)) return true;
      } catch (const Error& error) {
        record.error = error.message();
        return true;
      }
    }
    return false;
  }

  std::vector<Message> takeWarnings() { return stream_.takeWarnings(); }

 private:
  Game readBracketed(RecordSyntax syntax) {
    plain_.sawGame();
    if (syntax == RecordSyntax::Pgn) return readPgn(takePgnRecord(stream_));
    if (syntax == RecordSyntax::Json) return readJson(takeJsonRecord(stream_));
    const std::string text = takePropertyRecord(stream_);
    return isGgf(text) ? readGgf(text) : readSgf(text);
  }

  TextStream stream_;
  PlainTextReader plain_;
};

std::string Record::place() const {
  if (number == 0) return {};
  return line == 0 ? fmt::format("game {}", number) : fmt::format("line {}, game {}", line, number);
}

Message Record::message() const {
  const Message& cause = error.value();
  if (number == 0) return cause;
  return line == 0 ? Message(codes::kAtGameNumber, number, cause)
                   : Message(codes::kAtLineAndGame, line, number, cause);
}

struct GameReader::State {
  State(ByteSource source, FileByName files) : input(std::move(source)), beside(std::move(files)) {}

  bool read(Record& record) {
    if (!wthor && !text) {
      if (startsAsWthor(input)) {
        wthor.emplace(input, beside ? findWthorNameFiles(beside) : names);
      } else {
        text.emplace(input);
      }
    }
    return wthor ? wthor->read(record) : text->read(record);
  }

  ByteBuffer input;
  FileByName beside;
  WthorNameFiles names;
  std::optional<WthorReader> wthor;
  std::optional<TextRecordReader> text;
  std::int64_t records = 0;
  bool ended = false;
};

GameReader::GameReader(ByteSource source, FileByName beside)
    : state_(std::make_unique<State>(std::move(source), std::move(beside))) {}
GameReader::~GameReader() = default;
GameReader::GameReader(GameReader&&) noexcept = default;
GameReader& GameReader::operator=(GameReader&&) noexcept = default;

GameReader GameReader::fromBytes(std::string bytes, WthorNameFiles names) {
  GameReader reader(
      [bytes = std::move(bytes), used = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t size = bytes.copy(buffer.data(), buffer.size(), used);
        used += size;
        return size;
      });
  reader.state_->names = std::move(names);
  return reader;
}

std::optional<Record> GameReader::next() {
  if (state_->ended) return std::nullopt;
  Record record;
  try {
    if (state_->read(record)) {
      record.number = ++state_->records;
      if (state_->text) record.warnings = state_->text->takeWarnings();
      return record;
    }
    if (state_->records == 0) record.error = Message(codes::kNoGameFound);
  } catch (const Error& error) {
    record.error = error.message();
  }
  state_->ended = true;
  if (record.ok()) return std::nullopt;
  record.line = 0;
  return record;
}

Game readGame(std::string_view bytes) {
  GameReader reader = GameReader::fromBytes(std::string(bytes));
  std::optional<Game> game;
  while (std::optional<Record> record = reader.next()) {
    if (!record->ok()) throw Error(game ? record->message() : record->error.value());
    if (game) throw Error(codes::kMoreThanOneGame);
    game = std::move(record->game);
  }
  if (!game) throw Error(codes::kNoGameFound);
  return std::move(*game);
}

}  // namespace kaeshi::impl
