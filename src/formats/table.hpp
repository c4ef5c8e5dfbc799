#pragma once

// CSV and its kin: a game or a board in each row, with any separator and any order of columns.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/labels.hpp"
#include "formats/text_line.hpp"

namespace kaeshi::impl {

// The trimmed cells of a row. A space as the separator stands for two or more.
std::vector<std::string> splitRow(std::string_view row, char separator);

struct TableRow {
  LabelledValues values;  // empty in a row that holds nothing
  std::optional<Message> warning{};
};

// Each function looks at `line`, the stream's first, and takes it only if it is what was asked for.
class TableReader {
 public:
  explicit TableReader(TextStream& stream) : stream_(stream) {}

  [[nodiscard]] bool hasHeader() const { return !header_.empty(); }
  bool takeHeader(const TextLine& line);
  void dropHeader() { header_.clear(); }
  // A row under the last header. Throws Error if it does not fit the header.
  std::optional<TableRow> takeHeadedRow(const TextLine& line);
  // A row whose cells are known by their content.
  std::optional<TableRow> takeBareRow(const TextLine& line);

 private:
  [[nodiscard]] bool hasColumn(Label label) const;

  TextStream& stream_;
  std::vector<std::string> header_;
  char separator_ = ',';
  bool namesFollowMoves_ = false;
};

}  // namespace kaeshi::impl
