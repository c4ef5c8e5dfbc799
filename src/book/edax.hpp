#pragma once

// Edax's book.dat.

#include <string>
#include <string_view>

namespace kaeshi::impl {

class BookDraft;
struct EngineOptions;

constexpr std::string_view kEdaxBookMagic = "XADEKOOB";

// Throws Error, starting with `name`, if the content is damaged or of another version.
BookDraft readEdaxBook(std::string_view content, const std::string& name);
// Edax wants a leaf wherever a move has no link, and a merge can leave a position without one.
// Searches for those, and backs the scores up.
BookDraft withEveryLeaf(BookDraft draft, EngineOptions engine);
// Scores are rounded to whole discs. The draft's scores must be backed up.
std::string writeEdaxBook(const BookDraft& draft);

}  // namespace kaeshi::impl
