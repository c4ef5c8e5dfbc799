/* Position in, score out: solve "BOARD OR MOVES" */
#include <kaeshi/kaeshi.h>
#include <stdio.h>

int main(int argc, char** argv) {
  const KaeshiLimits limits = {.size = sizeof limits, .goal = KAESHI_GOAL_EXACT};
  KaeshiPosition position;
  KaeshiEngine* engine = NULL;
  KaeshiResult* result = NULL;
  if (argc != 2) {
    fprintf(stderr, "usage: %s POSITION\n", argv[0]);
    return 2;
  }

  const int failed = kaeshi_position_parse(argv[1], &position) ||
                     kaeshi_engine_new(NULL, &engine) ||
                     kaeshi_engine_search(engine, &position, &limits, &result);
  if (failed) {
    fprintf(stderr, "%s\n", kaeshi_last_error());
  } else {
    printf("%s %+g\n", kaeshi_move_name(result->lines[0]->move), result->lines[0]->score);
  }
  kaeshi_result_free(result);
  kaeshi_engine_free(engine);
  return failed;
}
