#include "formats/reader.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/content.hpp"
#include "base/error.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/detect.hpp"
#include "formats/diagram.hpp"
#include "formats/plain_text.hpp"
#include "formats/wthor.hpp"

namespace kaeshi::impl {

// Finds the format of each record anew, so files of different formats may be joined.
class TextRecordReader {
 public:
  TextRecordReader(ByteBuffer& input, std::string_view encoding)
      : stream_(input, encoding), plain_(stream_) {}

  // False at the end. Throws Error for a fault of the input as a whole.
  bool read(Record& record) {
    while (!plain_.ended() && stream_.has(0)) {
      const std::optional<RecordStart> start = findRecordStart(stream_, 0);
      if (start) stream_.skip(start->offset);
      record.line = stream_.line();
      try {
        if (start) {
          plain_.sawOtherFormat(record);
          readBracketedRecord(stream_, start->syntax, record);
        }
        if (start || plain_.read(record)) return true;
      } catch (const Error& error) {
        record.error = error.message();
        return true;
      }
    }
    if (const std::optional<Message> fault = plain_.faultAtEnd()) throw Error(*fault);
    return false;
  }

  // Gives each of the record's warnings its place, unless enough has been said of it.
  void settleWarnings(Record& record) {
    if (auto doubt = record.ok() ? doubtAboutDate(record.game.info.date) : std::nullopt) {
      record.warnings.push_back(std::move(*doubt));
    }
    for (const Message& warning : std::exchange(record.warnings, stream_.takeWarnings())) {
      std::set<std::string>& given = warningsGiven_[warning.code()];
      if (given.size() > kMostWarningsOfAKind || !given.insert(warning.english()).second) continue;
      record.warnings.emplace_back(
          codes::kAtLine, record.line,
          given.size() > kMostWarningsOfAKind ? Message(codes::kLastOfItsKind, warning) : warning);
    }
  }

 private:
  static constexpr std::size_t kMostWarningsOfAKind = 3;

  TextStream stream_;
  PlainTextReader plain_;
  std::map<std::string_view, std::set<std::string>> warningsGiven_;  // by code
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
  State(ByteSource source, FileByName files, std::string stated)
      : input(std::move(source)), beside(std::move(files)), encoding(std::move(stated)) {}

  void open() {
    const Content content = contentOf(input.peek(1).empty() ? "" : input.bytes());
    if (isOpeningBook(content)) throw Error(codes::kInputIsBook);
    if (content == Content::Database) throw Error(codes::kInputIsDatabase);
    if (startsAsWthor(input)) {
      wthor.emplace(input, beside ? findWthorNameFiles(beside) : names);
      return;
    }
    if (startsAsPicture(input)) input = ByteBuffer(sourceOfBytes(takeLinkOfDiagram(input)));
    text.emplace(input, encoding);
  }

  bool read(Record& record) {
    if (!wthor && !text) open();
    return wthor ? wthor->read(record) : text->read(record);
  }

  ByteBuffer input;
  FileByName beside;
  std::string encoding;
  WthorNameFiles names;
  std::optional<WthorReader> wthor;
  std::optional<TextRecordReader> text;
  std::int64_t records = 0;
  bool ended = false;
};

GameReader::GameReader(ByteSource source, FileByName beside, std::string encoding)
    : state_(std::make_unique<State>(std::move(source), std::move(beside), std::move(encoding))) {}
GameReader::~GameReader() = default;
GameReader::GameReader(GameReader&&) noexcept = default;
GameReader& GameReader::operator=(GameReader&&) noexcept = default;

GameReader GameReader::fromBytes(std::string bytes, WthorNameFiles names, std::string encoding) {
  GameReader reader(sourceOfBytes(std::move(bytes)), {}, std::move(encoding));
  reader.state_->names = std::move(names);
  return reader;
}

std::optional<Record> GameReader::next() {
  if (state_->ended) return std::nullopt;
  Record record;
  try {
    if (state_->read(record)) {
      record.number = ++state_->records;
      if (state_->text) state_->text->settleWarnings(record);
      return record;
    }
    if (state_->records == 0) record.error = Message(codes::kNoGameFound);
  } catch (const Error& error) {
    record.error = error.message();
  }
  state_->ended = true;
  if (record.ok()) return std::nullopt;
  record.line = 0;
  record.warnings.clear();
  return record;
}

Record readRecord(std::string_view bytes, std::string encoding) {
  GameReader reader = GameReader::fromBytes(std::string(bytes), {}, std::move(encoding));
  std::optional<Record> only;
  while (std::optional<Record> record = reader.next()) {
    if (!record->ok()) throw Error(only ? record->message() : record->error.value());
    if (only) throw Error(codes::kMoreThanOneGame);
    only = std::move(record);
  }
  if (!only) throw Error(codes::kNoGameFound);
  return std::move(*only);
}

}  // namespace kaeshi::impl
