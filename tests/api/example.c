/* A user's C99 program, which tests/cli/test_install.py builds against an installed copy. */
#include <kaeshi/board.h>
#include <stdio.h>

static long count_leaves(Board* board, int color, int depth) {
  long leaves = 0;
  if (depth == 0) return 1;
  for (int pos = A1; pos <= H8; ++pos) {
    if (!Board_FlipPattern(board, color, pos)) continue;
    leaves += count_leaves(board, OPPONENT_COLOR(color), depth - 1);
    Board_UnflipPattern(board);
  }
  return leaves;
}

int main(void) {
  Board* board = Board_New();
  if (board == NULL) return 1;
  printf("%ld leaves, ", count_leaves(board, BLACK, 6));
  printf("row 4 is %d\n", Board_Pattern(board, PATTERN_ID_LINE4_1));
  Board_Delete(board);
  return 0;
}
