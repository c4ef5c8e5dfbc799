#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// Places. In the first two, {0} is the book's name.
constexpr Code kBookIndex{"book.index", "{0}, index"};
constexpr Code kBookBlock{"book.block", "{0}, block {1}"};
constexpr Code kBookStart{"book.start", "the start position"};
constexpr Code kBookPosition{"book.position", "position {0}"};

// Faults of a file, whose place is {0}.
constexpr Code kBookIsEdax{"book.is_edax",
                           "{0}: this is an Edax book; convert it with `kaeshi book import`"};
constexpr Code kBookHeaderDamaged{"book.header_damaged", "{0}: the book file's header is damaged"};
constexpr Code kBookTooShort{
    "book.too_short", "{0}: the book file is cut short: {1} bytes cannot hold its {2} positions"};
constexpr Code kBookTooLong{"book.too_long",
                            "{0}: the book file is damaged: something follows its last position"};
constexpr Code kBookCutShort{"book.cut_short", "{0}: the book file is cut short"};
constexpr Code kBookDamaged{"book.damaged", "{0}: the book file is damaged"};
constexpr Code kBookIndexOrder{"book.index_order", "{0}: the index is out of order"};
constexpr Code kBookPositionOrder{"book.position_order", "{0}: the positions are out of order"};

// Faults of a position, which is {0}.
constexpr Code kBookTwoDiscs{"book.two_discs", "{0} has two discs on one square"};
constexpr Code kBookMoveOffBoard{"book.move_off_board", "{0} lists a move that is off the board"};
constexpr Code kBookIllegalMove{"book.illegal_move", "{0} lists {1}, which is not legal there"};
constexpr Code kBookScoreRange{"book.score_range", "{0} has a score beyond 64 discs"};
constexpr Code kBookOrientation{"book.orientation", "{0} is not stored in its least orientation"};
constexpr Code kBookNotBackedUp{"book.not_backed_up",
                                "the score of {0} is not that of its best move"};

// Other programs' books. In the first three, {0} is the book's name.
constexpr Code kEdaxRecordPlace{"book.edax_record", "{0}, record {1}"};
constexpr Code kEdaxWrongCount{"book.edax_count",
                               "{0}: the header promises {1} positions, and the file holds {2}"};
constexpr Code kEgaroucidOtherVersion{
    "book.egaroucid_version",
    "{0}: an Egaroucid book of version {1}; this program reads version 3, which is .egbk3"};
constexpr Code kNotAnEdaxBook{"book.not_edax",
                              "not an Edax book, its text export, or an Egaroucid book"};
constexpr Code kEdaxBadLine{"book.edax_line", "{0} is not a board, a level, a move and its score"};
constexpr Code kEdaxOtherVersion{"book.edax_version",
                                 "an Edax book of version {0}; this program reads version 4"};
constexpr Code kEdaxCutShort{"book.edax_cut_short", "the Edax book is cut short"};
constexpr Code kEdaxScoreRange{"book.edax_score_range", "a score is beyond 64 discs"};

}  // namespace kaeshi::impl::codes
