#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// The input as a whole.
constexpr Code kNoGameFound{"formats.no_game", "no game or board was found"};
constexpr Code kMoreThanOneGame{"formats.more_than_one_game",
                                "there is more than one game, where one is expected"};
constexpr Code kCompressedInput{"formats.compressed", "this is a compressed file; unpack it first"};
constexpr Code kBinaryInput{"formats.binary", "this is neither text nor a WTHOR game file"};
constexpr Code kEncodingGuessed{
    "formats.encoding_guessed",
    "the text is not UTF-8 and does not say what it is, so it was read as {0}"};
constexpr Code kEncodingMissing{"formats.encoding_missing",
                                "this system cannot decode {0} text; save it as UTF-8"};
constexpr Code kAtGameNumber{"formats.at_game", "game {0}: {1}"};
constexpr Code kAtLineAndGame{"formats.at_line_and_game", "line {0}, game {1}: {2}"};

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

// JSON. The names of its keys and types are not translated.
constexpr Code kJsonCutOff{"formats.json_cut_off", "the JSON object is cut off"};
constexpr Code kJsonSyntax{"formats.json_syntax", "bad JSON: {0}"};
constexpr Code kJsonNotAGame{"formats.json_not_a_game",
                             "this JSON is neither a Kaeshi game nor one from Othello Quest"};
constexpr Code kJsonGameVersion{"formats.json_version",
                                "the game has version {0}, and this Kaeshi reads version {1}"};
constexpr Code kJsonMissingKey{"formats.json_missing_key", "the game has no \"{0}\""};
constexpr Code kJsonWrongType{"formats.json_wrong_type", "\"{0}\" must be a JSON {1}, not {2}"};
constexpr Code kJsonNegative{"formats.json_negative", "\"{0}\" must not be negative"};
constexpr Code kJsonTooGreat{"formats.json_too_great", "\"{0}\" must be at most {1}"};
constexpr Code kJsonUnknownValue{"formats.json_unknown_value", "unknown \"{0}\" {1}"};
constexpr Code kJsonBadVariation{"formats.json_bad_variation",
                                 "a variation must be a JSON array of moves"};
constexpr Code kJsonTextAfterStart{"formats.json_text_after_start",
                                   "{0} follows the board in \"start\""};
constexpr Code kQuestWithoutMoves{"formats.quest_without_moves", "\"position\" has no \"moves\""};
constexpr Code kQuestBadMove{"formats.quest_bad_move", "each of \"moves\" must be a JSON object"};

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
// A format's name, and one of the losses below.
constexpr Code kFormatCannotHold{"formats.cannot_hold", "{0} cannot hold {1}"};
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
