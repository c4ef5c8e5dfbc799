#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// The input as a whole.
constexpr Code kNoGameFound{"formats.no_game", "no game or board was found"};
constexpr Code kMoreThanOneGame{"formats.more_than_one_game",
                                "there is more than one game, where one is expected"};
constexpr Code kCompressedInput{"formats.compressed", "this is a compressed file; unpack it first"};
constexpr Code kInputIsDatabase{"formats.input_is_database",
                                "this is a database, not a game file; if it is a Kaeshi backup, "
                                "use \"Restore a backup\" in the app's Archive"};
constexpr Code kBinaryInput{"formats.binary", "this is neither text nor a WTHOR game file"};
constexpr Code kEncodingGuessed{
    "formats.encoding_guessed",
    "the text is not UTF-8 and does not say what it is, so it was read as {0}"};
constexpr Code kEncodingMissing{"formats.encoding_missing",
                                "this system cannot decode {0} text; save it as UTF-8"};
constexpr Code kEncodingUnknown{"formats.encoding_unknown",
                                "{0} is not an encoding that this system can read games in"};
constexpr Code kEncodingMisfit{"formats.encoding_misfit",
                               "some of the text is not valid {0}, and shows as �"};
constexpr Code kInputIsBook{"formats.is_book",
                            "this is an opening book, not a game; `kaeshi book` works with books"};
constexpr Code kPictureWithoutGame{
    "formats.picture_without_game",
    "this picture holds no game; only a diagram as Kaeshi saved it does"};
constexpr Code kAtLine{"formats.at_line", "line {0}: {1}"};
constexpr Code kAtGameNumber{"formats.at_game", "game {0}: {1}"};
constexpr Code kAtLineAndGame{"formats.at_line_and_game", "line {0}, game {1}: {2}"};

// Warnings of what was guessed or left out.
constexpr Code kLastOfItsKind{"formats.last_of_its_kind",
                              "{0} (no more warnings of this kind are shown)"};
constexpr Code kLeftOut{"formats.left_out",
                        "this detail was not understood, so it was left out: {0}"};
constexpr Code kSideAssumed{"formats.side_assumed",
                            "the board has a score and no side to move, so X was taken to move"};
constexpr Code kPlayersAssumed{
    "formats.players_assumed",
    "no header names the colours, so the first name was taken for Black and the second for White"};
constexpr Code kResultOverruled{"formats.result_overruled",
                                "the stated winner is not the one on the board, which counts"};
constexpr Code kDateImpossible{"formats.date_impossible",
                               "the date {0} is not in the calendar; it stays as written"};
constexpr Code kDateEitherOrder{
    "formats.date_either_order",
    "the date {0} could be either of two days, so only its year counts; "
    "write dates as 2024-12-31"};
constexpr Code kDateNotUnderstood{"formats.date_not_understood",
                                  "the date {0} was not understood; write dates as 2024-12-31"};

// Limits.
constexpr Code kLineTooLong{"formats.line_too_long", "the line is longer than the limit of {0} KB"};
constexpr Code kRecordTooLarge{"formats.record_too_large",
                               "the record is larger than the limit of {0} MB"};
constexpr Code kRecordTooDeep{"formats.record_too_deep", "nested deeper than the limit of {0}"};
constexpr Code kGameTooManyMoves{"formats.too_many_moves",
                                 "the game has more than the limit of {0} moves"};

// Games of another kind: the first, with one of the others as its value.
constexpr Code kOtherGameSkipped{"formats.skipped",
                                 "skipped: {0}; only standard 8x8 Othello is supported"};
constexpr Code kOtherBoardSize{"formats.other_size", "the board size is {0}"};
constexpr Code kOtherGame{"formats.other_game", "the game is {0}"};
constexpr Code kOtherGameGo{"formats.go", "the game is Go"};
constexpr Code kOtherRule{"formats.other_rule", "the rule is {0}"};
constexpr Code kOtherRuleAnti{"formats.anti_othello",
                              "the rule is anti-Othello (fewest discs wins)"};
constexpr Code kOtherVariant{"formats.other_variant", "the variant is {0}"};

// Transcripts and boards.
constexpr Code kNotAMove{"formats.not_a_move", "move {0}: {1} is not a move"};
constexpr Code kHalfAMove{"formats.half_a_move", "move {0}: {1} is only half a move"};
constexpr Code kNotAGameOrBoard{"formats.not_a_game", "{0} is not a game or a board"};
constexpr Code kTextSkipped{"formats.text_skipped",
                            "{0} is not a game or a board; the text is skipped up to the next one"};
constexpr Code kAmbiguousLine{"formats.ambiguous_line",
                              "ambiguous: line {0} could continue this game or start another; join "
                              "the lines, or put a blank line between them"};
constexpr Code kAmbiguousZero{"formats.ambiguous_zero",
                              "the digit 0 is ambiguous: it is black to some programs and white to "
                              "others; write X for black and O for white"};
constexpr Code kBoardWithoutSide{"formats.board_without_side",
                                 "the board needs a side to move, X or O, after its 64 cells"};
constexpr Code kTextInsteadOfSide{
    "formats.text_instead_of_side",
    "the board needs a side to move, X or O, after its 64 cells, not {0}"};
constexpr Code kBadSideToMove{"formats.bad_side", "the side to move must be X or O, not {0}"};
constexpr Code kBadCell{"formats.bad_cell", "cell {0} of the board is not X, O or -: {1}"};
constexpr Code kWrongCellCount{"formats.cell_count", "the board has {0} cells, not 64"};
constexpr Code kUnevenRows{"formats.uneven_rows", "the rows of the board differ in length"};
constexpr Code kBadMoveScore{"formats.bad_move_score",
                             "{0} is not a move and its score, such as G8:+18"};

constexpr Code kAmbiguousSquareNumbers{
    "formats.ambiguous_square_numbers",
    "moves as numbers are ambiguous: programs number the squares differently, so f5 may be 37, 44 "
    "or 56; write them as f5d6"};
constexpr Code kAmbiguousBitboards{
    "formats.ambiguous_bitboards",
    "bitboards are ambiguous: bit 0 is a1 to some programs and h8 to others; write the board as 64 "
    "cells of X, O and -"};
constexpr Code kAmbiguousMark{"formats.ambiguous_mark",
                              "the mark on {0} is ambiguous: it is not a legal move, and the discs "
                              "have other symbols; write X, O or - there"};

// Grids, tables, links and labelled lines.
constexpr Code kBadGridRow{"formats.bad_grid_row",
                           "row {0} of the board is missing, or is not eight cells"};
constexpr Code kGridWithoutSide{
    "formats.grid_without_side",
    "the board has no side to move; add a line such as 'Black to move'"};
constexpr Code kAmbiguousDigits{"formats.ambiguous_digits",
                                "a board of numbers is ambiguous: programs number the colours "
                                "differently; write X for black, O for white and - for empty"};
constexpr Code kSheetNumberTwice{"formats.sheet_number_twice",
                                 "the score sheet has move {0} on both {1} and {2}"};
constexpr Code kSheetNumberMissing{"formats.sheet_number_missing",
                                   "the score sheet lacks move {0}"};
constexpr Code kTableRowSize{"formats.table_row_size",
                             "the row has {0} cells, and the header has {1}"};
constexpr Code kTableRowWithoutGame{"formats.table_row_without_game",
                                    "the row has neither moves nor a board"};
constexpr Code kTableOpenQuote{"formats.table_open_quote", "a cell has no closing quote"};
constexpr Code kLinkWithoutGame{"formats.link_without_game",
                                "the link does not hold the game, and Kaeshi fetches nothing; open "
                                "the link and copy the moves"};
constexpr Code kLabelsWithoutGame{"formats.labels_without_game",
                                  "the last players that are named have no moves"};

// GGF and SGF.
constexpr Code kPropertiesCutOff{"formats.properties_cut_off",
                                 "the game is cut off: its closing '{0}' is missing"};
constexpr Code kNotAProperty{"formats.not_a_property", "{0} is not a property such as B[f5]"};
constexpr Code kValueWithoutProperty{"formats.value_without_property",
                                     "the value {0} has no property name"};
constexpr Code kGgfBadBoard{"formats.ggf_bad_board",
                            "BO must hold 64 cells of *, O and -, and the side to move"};
constexpr Code kGgfLateBoard{"formats.ggf_late_board", "BO comes after the first move"};
constexpr Code kGgfBracket{"formats.ggf_bracket", "unexpected '(' inside a GGF game"};
constexpr Code kSgfBadPoint{"formats.sgf_bad_point", "{0} in the set-up is not a square"};
constexpr Code kSgfLateSetUp{"formats.sgf_late_set_up",
                             "discs are set up after the first move, which is not supported"};
constexpr Code kSgfTooManyValues{"formats.sgf_too_many_values", "a node has over 10,000 values"};

// PGN.
constexpr Code kPgnBadTag{"formats.pgn_bad_tag", "{0} is not a tag such as [Black \"Name\"]"};
constexpr Code kPgnBadFen{"formats.pgn_bad_fen",
                          "the FEN {0} is not an 8x8 board and a side to move"};
constexpr Code kPgnOpenComment{"formats.pgn_open_comment", "a comment has no closing '}'"};
constexpr Code kPgnOpenVariation{"formats.pgn_open_variation", "a variation has no closing ')'"};

// JSON. The names of its keys are not translated.
constexpr Code kJsonCutOff{"formats.json_cut_off", "the JSON object is cut off"};
constexpr Code kJsonSyntax{"formats.json_syntax", "bad JSON at {0}"};
constexpr Code kJsonHugeNumber{"formats.json_huge_number", "bad JSON: a number is too large"};
constexpr Code kJsonNotAGame{"formats.json_not_a_game",
                             "this JSON holds neither a game nor a board"};
constexpr Code kJsonGameVersion{"formats.json_version",
                                "the game has version {0}, and this Kaeshi reads version {1}"};
constexpr Code kJsonMissingKey{"formats.json_missing_key", "the game has no \"{0}\""};
constexpr Code kJsonWrongType{"formats.json_wrong_type", "\"{0}\" must be a JSON {1}, not {2}"};
constexpr Code kJsonArray{"formats.json_array", "array"};
constexpr Code kJsonObject{"formats.json_object", "object"};
constexpr Code kJsonString{"formats.json_string", "string"};
constexpr Code kJsonNumber{"formats.json_number", "number"};
constexpr Code kJsonBoolean{"formats.json_boolean", "boolean"};
constexpr Code kJsonNegative{"formats.json_negative", "\"{0}\" must not be negative"};
constexpr Code kJsonTooGreat{"formats.json_too_great", "\"{0}\" must be at most {1}"};
constexpr Code kJsonUnknownValue{"formats.json_unknown_value", "unknown \"{0}\" {1}"};
constexpr Code kJsonBadVariation{"formats.json_bad_variation",
                                 "a variation must be a JSON array of moves"};
constexpr Code kJsonTextAfterStart{"formats.json_text_after_start",
                                   "{0} follows the board in \"start\""};
constexpr Code kQuestWithoutMoves{"formats.quest_without_moves", "\"position\" has no \"moves\""};
constexpr Code kQuestBadMove{"formats.quest_bad_move", "each of \"moves\" must be a JSON object"};
constexpr Code kEgaroucidBadBoard{"formats.egaroucid_bad_board",
                                  "the board under \"{0}\" is not one that this game reaches"};

// WTHOR.
constexpr Code kWthorNameFile{"formats.wthor_name_file",
                              "this is a WTHOR name file; give the .wtb file that lies beside it"};
constexpr Code kWthorSolitaires{"formats.wthor_solitaires",
                                "this WTHOR file holds solitaires, not games"};
constexpr Code kWthorBadSquare{"formats.wthor_bad_square",
                               "move {0}: the code {1} is not a square"};
constexpr Code kWthorExtraData{"formats.wthor_extra_data",
                               "the WTHOR header counts {0} games, but more data follows"};
constexpr Code kWthorCutOff{"formats.wthor_cut_off",
                            "the WTHOR file is cut off: it holds {0} of its {1} games"};
constexpr Code kWthorNotPlayers{"formats.wthor_not_players", "this is not WTHOR's list of players"};
constexpr Code kWthorNotTournaments{"formats.wthor_not_tournaments",
                                    "this is not WTHOR's list of tournaments"};
constexpr Code kWthorNameCount{"formats.wthor_name_count",
                               "the file is damaged: it holds {0} names, and its header says {1}"};
constexpr Code kWthorNamesGarbled{"formats.wthor_names_garbled",
                                  "the file is damaged: {0} of its names cannot be read"};
constexpr Code kWthorNamesMissing{"formats.wthor_names_missing",
                                  "there is no {0}, so {1} of the games lack names"};
constexpr Code kWthorNamesOutdated{
    "formats.wthor_names_outdated",
    "{0} is older than the games, so {1} of them lack names; get the latest one"};
constexpr Code kWthorNamesDamaged{"formats.wthor_names_damaged",
                                  "{0} is damaged, so {1} of the games lack names"};

// Writing.
constexpr Code kGamesNotWritten{"formats.not_written", "cannot write the games: {0}"};
constexpr Code kNboardRefusesKomi{"formats.nboard_komi", "NBoard cannot open a GGF game with komi"};
constexpr Code kNboardRefusesAgreed{"formats.nboard_agreed",
                                    "NBoard cannot open a GGF game whose result was agreed"};
constexpr Code kNboardRefusesPgn{
    "formats.nboard_pgn",
    "NBoard cannot open a PGN game without a time of day and both ratings; use ggf"};
// One of the formats below, and one of the losses.
constexpr Code kFormatCannotHold{"formats.cannot_hold", "{0} cannot hold {1}"};
constexpr Code kAsTranscript{"formats.as_transcript", "transcript"};
constexpr Code kAsBoard{"formats.as_board", "board"};
constexpr Code kAsGgf{"formats.as_ggf", "ggf"};
constexpr Code kAsSgf{"formats.as_sgf", "sgf"};
constexpr Code kAsPgn{"formats.as_pgn", "pgn"};
constexpr Code kAsWthor{"formats.as_wthor", "wthor"};
constexpr Code kLostSetUp{"formats.lost_set_up", "a game from a set-up start"};
constexpr Code kLostVariations{"formats.lost_variations", "variations"};
constexpr Code kLostComments{"formats.lost_comments", "comments"};
constexpr Code kLostEvaluations{"formats.lost_evaluations", "evaluations"};
constexpr Code kLostMoveTimes{"formats.lost_move_times", "move times"};
constexpr Code kLostNames{"formats.lost_names", "the players' names"};
constexpr Code kLostRatings{"formats.lost_ratings", "ratings"};
constexpr Code kLostEvent{"formats.lost_event", "the event"};
constexpr Code kLostRound{"formats.lost_round", "the round"};
constexpr Code kLostSite{"formats.lost_site", "the site"};
constexpr Code kLostDate{"formats.lost_date", "the date"};
constexpr Code kLostMonthAndDay{"formats.lost_month_and_day", "more of a date than its year"};
constexpr Code kLostYears{"formats.lost_years", "games of different years in one file"};
constexpr Code kLostTimeOfDay{"formats.lost_time_of_day", "the time of day"};
constexpr Code kLostKomi{"formats.lost_komi", "komi"};
constexpr Code kLostClocks{"formats.lost_clocks", "these clocks"};
constexpr Code kLostResult{"formats.lost_result", "the result of a game that was not played out"};
constexpr Code kLostOpenResult{"formats.lost_open_result",
                               "a game without a result: the last position is scored"};
constexpr Code kLostTheory{"formats.lost_theory", "WTHOR's theoretical score"};
constexpr Code kLostSomeTheory{"formats.lost_some_theory",
                               "theoretical scores for only some of the games"};
constexpr Code kLostCharacters{"formats.lost_characters", "some characters of a name or comment"};
constexpr Code kLostSeating{"formats.lost_seating", "your side and the sparring level"};
constexpr Code kLostDealtMoves{"formats.lost_dealt_moves", "which moves were dealt"};

}  // namespace kaeshi::impl::codes
