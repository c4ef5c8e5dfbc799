/* Uses every function and member that release 2 added to the C headers. */
#include <kaeshi/board.h>
#include <kaeshi/kaeshi.h>

#include "../check.h"

#define OK(call) CHECK((call) == KAESHI_OK)

struct _HashKey { /* NOLINT(*-reserved-identifier,cert-dcl*) */
  unsigned long Low, High;
};

static void useHashKeys(void) {
  Board* board = Board_New();
  RevHashKey start;
  RevHashKey key;
  Board_HashKey(board, &start);
  Board_Flip(board, BLACK, F5);
  Board_HashKey(board, &key);
  CHECK(key.Low != start.Low && key.High != start.High);
  Board_Unflip(board);
  Board_HashKey(board, &key);
  CHECK(key.Low == start.Low && key.High == start.High);
  Board_Delete(board);
}

static void useBounds(void) {
  const KaeshiOptions options = {sizeof options, 1, 1, "weights.bin"};
  KaeshiLimits limits = {.size = sizeof limits, .goal = KAESHI_GOAL_EXACT};
  KaeshiPosition position;
  KaeshiEngine* engine = NULL;
  KaeshiResult* result = NULL;
  OK(kaeshi_engine_new(&options, &engine));
  OK(kaeshi_position_parse(PROBLEM, &position));
  OK(kaeshi_engine_search(engine, &position, &limits, &result));
  CHECK(result->proof == KAESHI_PROOF_EXACT && result->depth == 7);
  CHECK(result->lower_bound == 4 && result->upper_bound == 4);
  kaeshi_result_free(result);

  position = kaeshi_position_start();
  limits = (KaeshiLimits){.size = sizeof limits, .depth = 2};
  OK(kaeshi_engine_search(engine, &position, &limits, &result));
  CHECK(result->proof == KAESHI_PROOF_ESTIMATE && result->depth == 2);
  CHECK(result->lower_bound == -64 && result->upper_bound == 64);
  kaeshi_result_free(result);
  kaeshi_engine_free(engine);
}

static void useLevels(void) {
  KaeshiPosition position;
  KaeshiLevel* level = NULL;
  KaeshiStop* stop = NULL;
  int32_t move = KAESHI_NO_MOVE;
  int32_t lowest = 0;
  int32_t highest = 0;
  OK(kaeshi_level_rating(1, &lowest));
  OK(kaeshi_level_rating(KAESHI_TOP_LEVEL, &highest));
  CHECK(lowest < highest && kaeshi_level_new(0, 1, &level) == KAESHI_FAILED);

  OK(kaeshi_level_new(KAESHI_TOP_LEVEL, 1, &level));
  OK(kaeshi_position_parse(PROBLEM, &position));
  OK(kaeshi_level_move(level, &position, NULL, &move));
  CHECK(move == 5);
  position = kaeshi_position_start();
  OK(kaeshi_stop_new(&stop));
  kaeshi_stop_request(stop);
  OK(kaeshi_level_move(level, &position, stop, &move));
  OK(kaeshi_position_play(&position, move));
  kaeshi_stop_free(stop);
  kaeshi_level_free(level);
}

int main(void) {
  useHashKeys();
  useBounds();
  useLevels();
  return puts("ok") < 0;
}
