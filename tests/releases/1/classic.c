/* Uses every function of release 1's <kaeshi/board.h>. */
#include <kaeshi/board.h>

#include "../check.h"

static int patternSum(const Board* board) {
  int sum = 0;
  for (int id = 0; id < NUM_PATTERN_ID; ++id) sum += (id + 1) * Board_Pattern(board, id);
  return sum;
}

int main(void) {
  Board* board = Board_New();
  Board* copy = Board_New();
  CHECK(Board_Pos(5, 4) == F5 && Board_X(H1) == BOARD_SIZE - 1 && Board_Y(A8) == 7);
  CHECK(Board_OpponentColor(BLACK) == WHITE && OPPONENT_COLOR(WHITE) == BLACK);
  CHECK(Board_Disk(board, D4) == WHITE && Board_Disk(board, A1 + DIR_UP) == WALL);
  CHECK(Board_CountDisks(board, EMPTY) == 60 && Board_CanPlay(board, BLACK));
  CHECK(Board_CanFlip(board, BLACK, F5) && !Board_CanFlip(board, BLACK, PASS));
  CHECK(Board_CountFlips(board, BLACK, F5) == 1 && Board_CountFlips(board, BLACK, NOMOVE) == 0);
  CHECK(Board_CountFlipsLine(board, BLACK, F5, DIR_LEFT) == 1);
  CHECK(Board_CountFlipsLine(board, BLACK, F5, DIR_DOWN_RIGHT) == 0);

  Board_InitializePattern(board);
  CHECK(Board_Pattern(board, PATTERN_ID_LINE4_1) == 135 && PATTERN_ID_CORNER8_4 == 41);
  CHECK(Board_FlipPattern(board, BLACK, F5) == 1 && Board_FlipPattern(board, WHITE, D6) == 1);
  CHECK(Board_Flip(board, BLACK, C3) == 1 && patternSum(board) == 13464);
  Board_Copy(board, copy);
  Board_Reverse(copy);
  CHECK(Board_Disk(copy, C3) == WHITE && Board_CountDisks(copy, BLACK) == 2);
  CHECK(Board_Unflip(board) == 1 && Board_UnflipPattern(board) == 1);
  CHECK(Board_CountDisks(board, BLACK) == 4);
  Board_Clear(board);
  CHECK(Board_Unflip(board) == 0);
  Board_Delete(board);
  Board_Delete(copy);
  return puts("ok") < 0;
}
