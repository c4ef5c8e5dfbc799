#pragma once

#include <optional>

#include "formats/reader.hpp"
#include "formats/text_stream.hpp"

namespace kaeshi::impl {

// The formats whose records announce themselves. GGF and SGF share one syntax.
enum class RecordSyntax : std::uint8_t { Properties, Pgn, Json };

struct RecordStart {
  RecordSyntax syntax;
  std::size_t offset;
};

// Where such a record starts on the line at `offset`, if one does.
std::optional<RecordStart> findRecordStart(TextStream& stream, std::size_t offset);
// Takes the record at the start of the stream. Throws Error if it is bad.
void readBracketedRecord(TextStream& stream, RecordSyntax syntax, Record& record);
// Whether `[Name "` is at `offset`.
bool startsPgnTag(TextStream& stream, std::size_t offset);

}  // namespace kaeshi::impl
