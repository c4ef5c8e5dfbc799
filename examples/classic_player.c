/* A classic alpha-beta player on <kaeshi/board.h>, with a pattern evaluator. It plays two games
 * against a player that takes the most discs, one with each colour. */
#include <kaeshi/board.h>
#include <stdio.h>

enum { STATES = 6561, DEPTH = 4, SOLVE_EMPTIES = 10, FINAL_DISC = 1000, UNBOUNDED = 100000 };

/* For Black, by a pattern's state. A real program would fit such tables to games. */
static int edge_value[STATES];
static int corner_value[STATES];

/* A pattern's digits, lowest first, are EMPTY, BLACK or WHITE. In both kinds of pattern used here
 * the last is the corner. A disc beside an empty corner gives it away, so it counts against. */
static void fill_table(int* table, const int* corner_empty, const int* corner_taken) {
  static const int sign[] = {0, 1, -1};
  for (int state = 0; state < STATES; ++state) {
    const int* weights = state / (STATES / 3) == EMPTY ? corner_empty : corner_taken;
    for (int digit = 0, rest = state; digit < 8; ++digit, rest /= 3) {
      table[state] += sign[rest % 3] * weights[digit];
    }
  }
}

static void fill_tables(void) {
  /* b2 g1 f1 e1 d1 c1 b1 a1 */
  fill_table(edge_value, (const int[]){-10, 0, 1, 1, 1, 2, -8, 0},
             (const int[]){0, 0, 2, 2, 3, 4, 6, 20});
  /* b3 a3 c2 b2 a2 c1 b1 a1 */
  fill_table(corner_value, (const int[]){-2, 1, -2, -20, -4, 1, -4, 0},
             (const int[]){0, 2, 0, 2, 4, 2, 4, 40});
}

static int mobility(const Board* board, int color) {
  int moves = 0;
  for (int pos = A1; pos <= H8; ++pos) moves += Board_CanFlip(board, color, pos);
  return moves;
}

static int evaluate(const Board* board, int color) {
  int value = 6 * (mobility(board, BLACK) - mobility(board, WHITE));
  for (int id = PATTERN_ID_EDGE8_1; id <= PATTERN_ID_EDGE8_8; ++id) {
    value += edge_value[Board_Pattern(board, id)];
  }
  for (int id = PATTERN_ID_CORNER8_1; id <= PATTERN_ID_CORNER8_4; ++id) {
    value += corner_value[Board_Pattern(board, id)];
  }
  return color == BLACK ? value : -value;
}

static int search(Board* board, int color, int depth, int alpha, int beta, int* best_move) {
  const int opponent = OPPONENT_COLOR(color);
  int reply = NOMOVE;
  if (!Board_CanPlay(board, color)) {
    if (Board_CanPlay(board, opponent))
      return -search(board, opponent, depth, -beta, -alpha, &reply);
    return FINAL_DISC * (Board_CountDisks(board, color) - Board_CountDisks(board, opponent));
  }
  if (depth == 0) return evaluate(board, color);
  for (int pos = A1; pos <= H8 && alpha < beta; ++pos) {
    if (!Board_FlipPattern(board, color, pos)) continue;
    const int value = -search(board, opponent, depth - 1, -beta, -alpha, &reply);
    Board_UnflipPattern(board);
    if (value > alpha) {
      alpha = value;
      *best_move = pos;
    }
  }
  return alpha;
}

static int searched_move(Board* board, int color) {
  const int empties = Board_CountDisks(board, EMPTY);
  int move = NOMOVE;
  search(board, color, empties <= SOLVE_EMPTIES ? empties : DEPTH, -UNBOUNDED, UNBOUNDED, &move);
  return move;
}

static int greedy_move(const Board* board, int color) {
  int best = A1;
  for (int pos = A1; pos <= H8; ++pos) {
    if (Board_CountFlips(board, color, pos) > Board_CountFlips(board, color, best)) best = pos;
  }
  return best;
}

static void play_game(Board* board, int searcher) {
  Board_Clear(board);
  for (int color = BLACK; Board_CanPlay(board, BLACK) || Board_CanPlay(board, WHITE);
       color = OPPONENT_COLOR(color)) {
    if (!Board_CanPlay(board, color)) continue;
    const int move = color == searcher ? searched_move(board, color) : greedy_move(board, color);
    Board_FlipPattern(board, color, move);
    printf("%c%d", 'a' + Board_X(move), Board_Y(move) + 1);
  }
  printf("\nalpha-beta %d, greedy %d\n", Board_CountDisks(board, searcher),
         Board_CountDisks(board, OPPONENT_COLOR(searcher)));
}

int main(void) {
  Board* board = Board_New();
  if (board == NULL) return 1;
  fill_tables();
  play_game(board, BLACK);
  play_game(board, WHITE);
  Board_Delete(board);
  return 0;
}
