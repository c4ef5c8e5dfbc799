#pragma once

// How far a book's scores can be trusted, and how much there is to learn about them.

#include <span>

#include "book/entry.hpp"

namespace kaeshi::impl {

// Sets the entry's error and its counts of lines from its moves. Its score must be backed up.
void backUpTrust(BookEntry& entry, std::span<const BookMove> moves);

}  // namespace kaeshi::impl
