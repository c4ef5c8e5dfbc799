#pragma once

// How the commands show what a book says.

#include <string>

#include "book/book.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// "f5 +0.25, d3 -1.00"
std::string bookMovesText(const BookAnswer& answer);

// Both describe the game's last position.
std::string bookPageText(const Book& book, const Game& game);
std::string bookPageJson(const Book& book, const Game& game);

}  // namespace kaeshi::impl
