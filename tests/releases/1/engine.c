/* Uses every function and member of release 1's <kaeshi/kaeshi.h>. */
#include <kaeshi/kaeshi.h>
#include <string.h>

#include "../check.h"

#define OK(call) CHECK((call) == KAESHI_OK)

enum { kF1 = 5, kF5 = 37, kD6 = 43, kA7 = 48 };

static void usePositions(void) {
  KaeshiPosition position = kaeshi_position_start();
  KaeshiGame game;
  char text[KAESHI_POSITION_TEXT_SIZE];
  int32_t move = KAESHI_NO_MOVE;
  CHECK(strchr(kaeshi_version(), '.') != NULL);
  CHECK(position.black == 0x0810000000 && position.white == 0x1008000000);
  CHECK(position.to_move == KAESHI_BLACK);
  CHECK(kaeshi_position_legal_moves(position) == 0x102004080000);
  CHECK(strcmp(kaeshi_move_name(KAESHI_PASS), "pass") == 0);
  OK(kaeshi_move_parse("f5", &move));
  OK(kaeshi_position_play(&position, move));
  CHECK(move == kF5 && position.to_move == KAESHI_WHITE && position.black == 0x3810000000);
  CHECK(kaeshi_position_play(&position, move) == KAESHI_FAILED);
  CHECK(strstr(kaeshi_last_error(), "f5") != NULL);
  OK(kaeshi_position_parse(PROBLEM, &position));
  OK(kaeshi_position_format(&position, text));
  CHECK(strcmp(text, PROBLEM) == 0 && !kaeshi_position_is_over(position));

  OK(kaeshi_game_parse("e6f4e3f6g5d6e7f5", &game));
  OK(kaeshi_game_play(&game, 34));
  CHECK(game.ply_count == 9 && game.moves[5] == kD6 && sizeof game.moves == KAESHI_MAX_PLIES);
  CHECK(game.start.black == 0x0810000000);
  OK(kaeshi_game_position(&game, game.ply_count, &position));
  CHECK(kaeshi_position_is_over(position) && kaeshi_position_final_score(position) == -64);
}

static void countReport(const KaeshiResult* result, void* reports) {
  *(int*)reports += result->line_count > 0;
}

static KaeshiResult* search(KaeshiEngine* engine, const char* text, KaeshiLimits limits) {
  KaeshiPosition position;
  KaeshiResult* result = NULL;
  limits.size = sizeof limits;
  OK(kaeshi_position_parse(text, &position));
  OK(kaeshi_engine_clear(engine));
  OK(kaeshi_engine_search(engine, &position, &limits, &result));
  return result;
}

static void useSolver(KaeshiEngine* engine) {
  KaeshiResult* result =
      search(engine, PROBLEM, (KaeshiLimits){.goal = KAESHI_GOAL_EXACT, .lines = 2});
  const KaeshiLine* best = result->lines[0];
  CHECK(result->line_count == 2 && result->nodes > 0 && result->nodes < 1000000);
  CHECK(result->seconds >= 0 && result->seconds < 1000);
  CHECK(best->move == kF1 && best->score == 4 && best->proof == KAESHI_PROOF_EXACT);
  CHECK(best->depth == 7 && best->pv_length >= 7 && best->pv[0] == kF1);
  CHECK(result->lines[1]->move == kA7 && result->lines[1]->score == -2);
  kaeshi_result_free(result);

  result = search(engine, PROBLEM, (KaeshiLimits){.goal = KAESHI_GOAL_OUTCOME});
  CHECK(result->lines[0]->proof >= KAESHI_PROOF_OUTCOME && result->lines[0]->score > 0);
  kaeshi_result_free(result);
}

/* Each of these searches would run for ever if its limit were not read. */
static void useLimits(KaeshiEngine* engine) {
  int reports = 0;
  KaeshiStop* stop = NULL;
  KaeshiResult* result = search(engine, "f5",
                                (KaeshiLimits){.goal = KAESHI_GOAL_ANALYZE,
                                               .depth = 3,
                                               .moves = (uint64_t)1 << kD6,
                                               .on_progress = countReport,
                                               .user_data = &reports});
  CHECK(result->lines[0]->move == kD6 && result->lines[0]->depth == 3 && reports > 0);
  CHECK(result->lines[0]->proof == KAESHI_PROOF_ESTIMATE && KAESHI_PROOF_SELECTIVE == 1);
  kaeshi_result_free(result);
  kaeshi_result_free(search(engine, "f5", (KaeshiLimits){.nodes = 1000}));
  kaeshi_result_free(search(engine, "f5", (KaeshiLimits){.seconds = 0.01}));
  OK(kaeshi_stop_new(&stop));
  kaeshi_stop_request(stop);
  kaeshi_result_free(search(engine, "f5", (KaeshiLimits){.stop = stop}));
  kaeshi_stop_free(stop);
}

int main(void) {
  const KaeshiOptions options = {sizeof options, 1, 1, "weights.bin"};
  KaeshiEngine* engine = NULL;
  KaeshiPosition position;
  double score = 0;
  usePositions();
  OK(kaeshi_engine_new(&options, &engine));
  OK(kaeshi_position_parse("e6", &position));
  OK(kaeshi_engine_evaluate(engine, &position, &score));
  CHECK(score == -0.875);
  useSolver(engine);
  useLimits(engine);
  kaeshi_engine_free(engine);
  return puts("ok") < 0;
}
