/* Release 1's declarations, as its users compiled them. Never change this file. */
/* clang-format off */
#ifndef KAESHI_KAESHI_H
#define KAESHI_KAESHI_H
#include <stddef.h>
#include <stdint.h>
typedef int32_t KaeshiStatus;
enum { KAESHI_OK = 0, KAESHI_FAILED = 1 };
const char* kaeshi_last_error(void);
const char* kaeshi_version(void);
enum { KAESHI_PASS = 64, KAESHI_NO_MOVE = 65 };
enum { KAESHI_BLACK = 1, KAESHI_WHITE = 2 };
const char* kaeshi_move_name(int32_t move);
KaeshiStatus kaeshi_move_parse(const char* name, int32_t* move);
typedef struct KaeshiPosition {
  uint64_t black;
  uint64_t white;
  int32_t to_move;
} KaeshiPosition;
enum { KAESHI_POSITION_TEXT_SIZE = 67 };
KaeshiPosition kaeshi_position_start(void);
KaeshiStatus kaeshi_position_parse(const char* text, KaeshiPosition* position);
KaeshiStatus kaeshi_position_format(const KaeshiPosition* position,
                                    char text[KAESHI_POSITION_TEXT_SIZE]);
KaeshiStatus kaeshi_position_play(KaeshiPosition* position, int32_t move);
uint64_t kaeshi_position_legal_moves(KaeshiPosition position);
int32_t kaeshi_position_is_over(KaeshiPosition position);
int32_t kaeshi_position_final_score(KaeshiPosition position);
enum { KAESHI_MAX_PLIES = 128 };
typedef struct KaeshiGame {
  KaeshiPosition start;
  int32_t ply_count;
  uint8_t moves[KAESHI_MAX_PLIES];
} KaeshiGame;
KaeshiStatus kaeshi_game_parse(const char* text, KaeshiGame* game);
KaeshiStatus kaeshi_game_play(KaeshiGame* game, int32_t move);
KaeshiStatus kaeshi_game_position(const KaeshiGame* game, int32_t plies, KaeshiPosition* position);
enum {
  KAESHI_PROOF_ESTIMATE = 0,
  KAESHI_PROOF_SELECTIVE = 1,
  KAESHI_PROOF_OUTCOME = 2,
  KAESHI_PROOF_EXACT = 3
};
typedef struct KaeshiLine {
  int32_t move;
  int32_t proof;
  double score;
  int32_t depth;
  int32_t pv_length;
  const int32_t* pv;
} KaeshiLine;
typedef struct KaeshiResult {
  const KaeshiLine* const* lines;
  int32_t line_count;
  uint64_t nodes;
  double seconds;
} KaeshiResult;
void kaeshi_result_free(KaeshiResult* result);
typedef struct KaeshiStop KaeshiStop;
KaeshiStatus kaeshi_stop_new(KaeshiStop** stop);
void kaeshi_stop_request(KaeshiStop* stop);
void kaeshi_stop_free(KaeshiStop* stop);
typedef struct KaeshiOptions {
  size_t size;
  int32_t threads;
  int32_t hash_megabytes;
  const char* weights_file;
} KaeshiOptions;
enum {
  KAESHI_GOAL_ANALYZE = 0,
  KAESHI_GOAL_EXACT = 1,
  KAESHI_GOAL_OUTCOME = 2
};
typedef struct KaeshiLimits {
  size_t size;
  int32_t goal;
  int32_t depth;
  uint64_t nodes;
  double seconds;
  uint64_t moves;
  int64_t lines;
  KaeshiStop* stop;
  void (*on_progress)(const KaeshiResult* result, void* user_data);
  void* user_data;
} KaeshiLimits;
typedef struct KaeshiEngine KaeshiEngine;
KaeshiStatus kaeshi_engine_new(const KaeshiOptions* options, KaeshiEngine** engine);
void kaeshi_engine_free(KaeshiEngine* engine);
KaeshiStatus kaeshi_engine_search(KaeshiEngine* engine, const KaeshiPosition* position,
                                  const KaeshiLimits* limits, KaeshiResult** result);
KaeshiStatus kaeshi_engine_evaluate(KaeshiEngine* engine, const KaeshiPosition* position,
                                    double* score);
KaeshiStatus kaeshi_engine_clear(KaeshiEngine* engine);
#endif
