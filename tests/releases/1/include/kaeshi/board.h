/* Release 1's declarations, as its users compiled them. Never change this file. */
/* clang-format off */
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
typedef struct KaeshiBoard Board;
Board* Board_New(void);
void Board_Delete(Board* self);
void Board_Clear(Board* self);
void Board_Copy(const Board* self, Board* out);
void Board_Reverse(Board* self);
int Board_Disk(const Board* self, int pos);
int Board_CountDisks(const Board* self, int color);
int Board_CountFlipsLine(const Board* self, int color, int pos, int dir);
int Board_CountFlips(const Board* self, int color, int pos);
int Board_CanFlip(const Board* self, int color, int pos);
int Board_CanPlay(const Board* self, int color);
int Board_Flip(Board* self, int color, int pos);
int Board_Unflip(Board* self);
int Board_FlipPattern(Board* self, int color, int pos);
int Board_UnflipPattern(Board* self);
int Board_Pattern(const Board* self, int id);
void Board_InitializePattern(Board* self);
int Board_Pos(int x, int y);
int Board_X(int pos);
int Board_Y(int pos);
int Board_OpponentColor(int color);
#endif
