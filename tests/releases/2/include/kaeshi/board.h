/* The classic Board interface, for C99 and C++. docs/board-api.md is its manual.
 *
 * A colour, position, direction or pattern id that is out of range gives 0 (WALL from Board_Disk)
 * and changes nothing. Threads may share a board as long as none of them changes it. */
#ifndef KAESHI_BOARD_H
#define KAESHI_BOARD_H

#define BOARD_SIZE 8

#define WALL (-1)
#define EMPTY 0
#define BLACK 1
#define WHITE 2

#define PASS (-1)
#define NOMOVE (-2)

#ifndef OPPONENT_COLOR
#define OPPONENT_COLOR(c) (BLACK + WHITE - (c))
#endif

/* A position is (y + 1) * 9 + x + 1, on a board of 91 cells with a wall around the squares. */
#define A1 10
#define B1 11
#define C1 12
#define D1 13
#define E1 14
#define F1 15
#define G1 16
#define H1 17
#define A2 19
#define B2 20
#define C2 21
#define D2 22
#define E2 23
#define F2 24
#define G2 25
#define H2 26
#define A3 28
#define B3 29
#define C3 30
#define D3 31
#define E3 32
#define F3 33
#define G3 34
#define H3 35
#define A4 37
#define B4 38
#define C4 39
#define D4 40
#define E4 41
#define F4 42
#define G4 43
#define H4 44
#define A5 46
#define B5 47
#define C5 48
#define D5 49
#define E5 50
#define F5 51
#define G5 52
#define H5 53
#define A6 55
#define B6 56
#define C6 57
#define D6 58
#define E6 59
#define F6 60
#define G6 61
#define H6 62
#define A7 64
#define B7 65
#define C7 66
#define D7 67
#define E7 68
#define F7 69
#define G7 70
#define H7 71
#define A8 73
#define B8 74
#define C8 75
#define D8 76
#define E8 77
#define F8 78
#define G8 79
#define H8 80

#define DIR_UP_LEFT (-10)
#define DIR_UP (-9)
#define DIR_UP_RIGHT (-8)
#define DIR_LEFT (-1)
#define DIR_RIGHT 1
#define DIR_DOWN_LEFT 8
#define DIR_DOWN 9
#define DIR_DOWN_RIGHT 10

#define NUM_PATTERN_ID 42

/* clang-format off */
enum {
  PATTERN_ID_LINE4_1, PATTERN_ID_LINE4_2, PATTERN_ID_LINE4_3, PATTERN_ID_LINE4_4,
  PATTERN_ID_LINE3_1, PATTERN_ID_LINE3_2, PATTERN_ID_LINE3_3, PATTERN_ID_LINE3_4,
  PATTERN_ID_LINE2_1, PATTERN_ID_LINE2_2, PATTERN_ID_LINE2_3, PATTERN_ID_LINE2_4,
  PATTERN_ID_DIAG8_1, PATTERN_ID_DIAG8_2,
  PATTERN_ID_DIAG7_1, PATTERN_ID_DIAG7_2, PATTERN_ID_DIAG7_3, PATTERN_ID_DIAG7_4,
  PATTERN_ID_DIAG6_1, PATTERN_ID_DIAG6_2, PATTERN_ID_DIAG6_3, PATTERN_ID_DIAG6_4,
  PATTERN_ID_DIAG5_1, PATTERN_ID_DIAG5_2, PATTERN_ID_DIAG5_3, PATTERN_ID_DIAG5_4,
  PATTERN_ID_DIAG4_1, PATTERN_ID_DIAG4_2, PATTERN_ID_DIAG4_3, PATTERN_ID_DIAG4_4,
  PATTERN_ID_EDGE8_1, PATTERN_ID_EDGE8_2, PATTERN_ID_EDGE8_3, PATTERN_ID_EDGE8_4,
  PATTERN_ID_EDGE8_5, PATTERN_ID_EDGE8_6, PATTERN_ID_EDGE8_7, PATTERN_ID_EDGE8_8,
  PATTERN_ID_CORNER8_1, PATTERN_ID_CORNER8_2, PATTERN_ID_CORNER8_3, PATTERN_ID_CORNER8_4
};
/* clang-format on */

/* The discs, the pattern states and the moves played. It does not know whose turn it is. */
typedef struct KaeshiBoard Board;
/* A program that calls Board_HashKey defines `struct _HashKey { unsigned long Low, High; }`. */
typedef struct _HashKey RevHashKey; /* NOLINT(*-reserved-identifier,cert-dcl*) */

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* A board at the start position, or NULL if there is no memory. */
Board* Board_New(void);
/* NULL is allowed. */
void Board_Delete(Board* self);
/* Back to the start position, with no moves to take back. */
void Board_Clear(Board* self);
/* Makes `out` the same as `self`, history included. */
void Board_Copy(const Board* self, Board* out);
/* Swaps the colours, in the history too. */
void Board_Reverse(Board* self);

int Board_Disk(const Board* self, int pos);
/* `color` may also be EMPTY. */
int Board_CountDisks(const Board* self, int color);

/* The run of opposing discs beside `pos` in one direction, if a disc of `color` closes it. */
int Board_CountFlipsLine(const Board* self, int color, int pos, int dir);
/* The discs that a move would turn; 0 if it is illegal. */
int Board_CountFlips(const Board* self, int color, int pos);
int Board_CanFlip(const Board* self, int color, int pos);
int Board_CanPlay(const Board* self, int color);

/* Plays a move and returns the discs turned; 0, with no change, if it is illegal. */
int Board_Flip(Board* self, int color, int pos);
/* Takes the last move back and returns the discs it had turned; 0 if there is none. */
int Board_Unflip(Board* self);
/* The same two, keeping the pattern states ready for Board_Pattern. */
int Board_FlipPattern(Board* self, int color, int pos);
int Board_UnflipPattern(Board* self);

/* A base-3 number of cell values. It is right after any sequence of calls, but after a plain
 * Board_Flip it has to be computed from the discs. */
int Board_Pattern(const Board* self, int id);
/* Computes every pattern state from the discs. */
void Board_InitializePattern(Board* self);

/* Two well-mixed words that depend on the discs alone. */
void Board_HashKey(const Board* self, RevHashKey* out);

/* x and y run from 0 to 7. */
int Board_Pos(int x, int y);
int Board_X(int pos);
int Board_Y(int pos);
int Board_OpponentColor(int color);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
