/* The engine's interface for C99, and for other languages through it. docs/library.md is its
 * manual.
 *
 * Errors: a function that returns KaeshiStatus checks its arguments, NULL included. On failure it
 * changes nothing that it was given, and kaeshi_last_error() has the cause. Nothing throws.
 *
 * Threads: positions and games are plain values. An engine serves one call at a time, from any
 * thread, and refuses a second; separate engines are independent. A KaeshiStop may be shared. */
#ifndef KAESHI_KAESHI_H
#define KAESHI_KAESHI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef int32_t KaeshiStatus;
enum { KAESHI_OK = 0, KAESHI_FAILED = 1 };

/* The cause of this thread's latest failure, in UTF-8. It lasts until the next one. */
const char* kaeshi_last_error(void);
/* Such as "0.2.0". */
const char* kaeshi_version(void);

/* ---- Moves and positions ---- */

/* A move is a square, from 0 for a1 through 7 for h1 to 63 for h8, or one of these. */
enum { KAESHI_PASS = 64, KAESHI_NO_MOVE = 65 };
/* The same numbers as in <kaeshi/board.h>. */
enum { KAESHI_BLACK = 1, KAESHI_WHITE = 2 };

/* "f5", "pass", or "-" for anything else. The text is never freed. */
const char* kaeshi_move_name(int32_t move);
KaeshiStatus kaeshi_move_parse(const char* name, int32_t* move);

/* Bit N of a set stands for square N. */
typedef struct KaeshiPosition {
  uint64_t black;
  uint64_t white;
  int32_t to_move;
} KaeshiPosition;

/* 64 cells of X, O and -, a space, the side to move and a NUL. */
enum { KAESHI_POSITION_TEXT_SIZE = 67 };

KaeshiPosition kaeshi_position_start(void);
/* The last position of what kaeshi_game_parse reads. */
KaeshiStatus kaeshi_position_parse(const char* text, KaeshiPosition* position);
KaeshiStatus kaeshi_position_format(const KaeshiPosition* position,
                                    char text[KAESHI_POSITION_TEXT_SIZE]);
/* Plays for the side to move. KAESHI_PASS is legal only when it is forced. */
KaeshiStatus kaeshi_position_play(KaeshiPosition* position, int32_t move);

/* These three trust that no square holds two discs. */
uint64_t kaeshi_position_legal_moves(KaeshiPosition position);
int32_t kaeshi_position_is_over(KaeshiPosition position);
/* For the side to move, if the game ended here. Empty squares go to the winner. */
int32_t kaeshi_position_final_score(KaeshiPosition position);

/* ---- Games ---- */

enum { KAESHI_MAX_PLIES = 128 };

/* One line of play, passes included. Lower `ply_count` to take moves back. */
typedef struct KaeshiGame {
  KaeshiPosition start;
  int32_t ply_count;
  uint8_t moves[KAESHI_MAX_PLIES];
} KaeshiGame;

/* Reads moves ("f5d6c3"), a board (64 cells and the side to move), or a board and then moves. */
KaeshiStatus kaeshi_game_parse(const char* text, KaeshiGame* game);
/* Adds a move, after the forced pass if one is due and was left out. */
KaeshiStatus kaeshi_game_play(KaeshiGame* game, int32_t move);
/* The position after `plies`, from 0 to `ply_count`. */
KaeshiStatus kaeshi_game_position(const KaeshiGame* game, int32_t plies, KaeshiPosition* position);

/* ---- Results ----
 * The library allocates these, and later versions may add members at their ends. */

enum {
  KAESHI_PROOF_ESTIMATE = 0,  /* from the evaluator, `depth` plies ahead */
  KAESHI_PROOF_SELECTIVE = 1, /* searched to the end, leaving out unlikely lines */
  KAESHI_PROOF_OUTCOME = 2,   /* the sign is proved: at least this win, or this loss */
  KAESHI_PROOF_EXACT = 3
};

typedef struct KaeshiLine {
  int32_t move;  /* KAESHI_NO_MOVE when the game is over */
  int32_t proof; /* of this move alone */
  double score;  /* in discs for the side to move */
  int32_t depth;
  int32_t pv_length;
  const int32_t* pv; /* starts with `move` and includes passes */
} KaeshiLine;

typedef struct KaeshiResult {
  const KaeshiLine* const* lines; /* best first */
  int32_t line_count;             /* at least 1, however early the search was stopped */
  uint64_t nodes;
  double seconds;
  /* What the first line's score says of the position. That line may be solved while a better move
   * is not, so only these tell whether the position is. */
  int32_t proof;
  int32_t depth;
  /* The position's exact score is proved to lie between these, both included. */
  int32_t lower_bound;
  int32_t upper_bound;
} KaeshiResult;

/* NULL is allowed, here and in every other _free. */
void kaeshi_result_free(KaeshiResult* result);

/* ---- Stopping ---- */

typedef struct KaeshiStop KaeshiStop;

KaeshiStatus kaeshi_stop_new(KaeshiStop** stop);
/* Ends every search that was or will be given `stop`. Call it from any thread, but not from a
 * signal handler. */
void kaeshi_stop_request(KaeshiStop* stop);
void kaeshi_stop_free(KaeshiStop* stop);

/* ---- Engines ----
 * Options and limits start as `KaeshiLimits limits = {.size = sizeof limits};`. Zero stands for a
 * member's default, and `size` lets later versions add members. NULL gives every default. */

typedef struct KaeshiOptions {
  size_t size;
  int32_t threads;          /* 0: every core */
  int32_t hash_megabytes;   /* 0: 128 */
  const char* weights_file; /* in UTF-8; NULL: the built-in weights */
} KaeshiOptions;

enum {
  KAESHI_GOAL_ANALYZE = 0, /* deepen, then solve, as far as the limits allow */
  KAESHI_GOAL_EXACT = 1,   /* the shortest way to the exact score */
  KAESHI_GOAL_OUTCOME = 2  /* the shortest way to win, draw or loss */
};

/* A search ends at the first limit that it meets, or when its result is proved. */
typedef struct KaeshiLimits {
  size_t size;
  int32_t goal;
  int32_t depth; /* in plies */
  uint64_t nodes;
  double seconds;
  uint64_t moves; /* the set to choose from; if none of it is legal, every legal move */
  int64_t lines;  /* how many of the best moves get a score; 0: one */
  KaeshiStop* stop;
  /* Gets the result so far, on the searching thread. The result lasts only for the call. */
  void (*on_progress)(const KaeshiResult* result, void* user_data);
  void* user_data;
} KaeshiLimits;

typedef struct KaeshiEngine KaeshiEngine;

KaeshiStatus kaeshi_engine_new(const KaeshiOptions* options, KaeshiEngine** engine);
/* No other call may be using the engine. */
void kaeshi_engine_free(KaeshiEngine* engine);
/* A stopped search succeeds, with the best result known. Free it with kaeshi_result_free. */
KaeshiStatus kaeshi_engine_search(KaeshiEngine* engine, const KaeshiPosition* position,
                                  const KaeshiLimits* limits, KaeshiResult** result);
/* The static evaluation in discs for the side to move; the final score if the game is over. */
KaeshiStatus kaeshi_engine_evaluate(KaeshiEngine* engine, const KaeshiPosition* position,
                                    double* score);
/* Forgets earlier searches. */
KaeshiStatus kaeshi_engine_clear(KaeshiEngine* engine);

/* ---- Levels ----
 * Opponents of known strength, from 1, a beginner, to KAESHI_TOP_LEVEL. Each uses one thread and no
 * clock, so a seed repeats its moves. Like an engine, it serves one call at a time. */

enum { KAESHI_TOP_LEVEL = 10 };

typedef struct KaeshiLevel KaeshiLevel;

KaeshiStatus kaeshi_level_new(int32_t number, uint64_t seed, KaeshiLevel** level);
void kaeshi_level_free(KaeshiLevel* level);
/* A legal move: KAESHI_PASS if it is forced, KAESHI_NO_MOVE if the game is over. `stop` may be
 * NULL; once it is requested, the level moves at once. */
KaeshiStatus kaeshi_level_move(KaeshiLevel* level, const KaeshiPosition* position, KaeshiStop* stop,
                               int32_t* move);
/* Its Elo rating among the levels. */
KaeshiStatus kaeshi_level_rating(int32_t number, int32_t* rating);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
