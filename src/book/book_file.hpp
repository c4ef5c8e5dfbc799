#pragma once

#include "book/draft.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {

// A book's file, to be changed or created. While this lives, no other process can do the same.
class BookFile {
 public:
  // Throws Error if the file is no book, cannot be written, or is being changed.
  explicit BookFile(const std::filesystem::path& path, const InputNames& inputs = {});

  // An empty draft for a new or empty file. Throws Error if the book is damaged or Edax's.
  [[nodiscard]] BookDraft load() const;
  void save(BookDraft& draft) const { file_.replace(draft.encode()); }

 private:
  OutputFile file_;
  FileClaim claim_;
};

}  // namespace kaeshi::impl
