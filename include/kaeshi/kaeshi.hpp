// The engine's interface for C++17. docs/library.md is its manual.
//
// It is all inline, over <kaeshi/kaeshi.h>, so it does not tie a program to the compiler or the
// standard library that built libkaeshi. The rules for threads are that header's.
#ifndef KAESHI_KAESHI_HPP
#define KAESHI_KAESHI_HPP

#include <kaeshi/kaeshi.h>

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

namespace kaeshi {
// A class that changes moves to a newer namespace, so that code compiled with an older header can
// be linked into the same program.
inline namespace v1 {

// Every failure in the library, with its cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace detail {

inline void check(KaeshiStatus status) {
  if (status != KAESHI_OK) throw Error(kaeshi_last_error());
}

// A NUL would hide the rest of the text from the C interface.
inline const char* wholeText(const std::string& text) {
  if (text.find('\0') != std::string::npos) throw Error("the text holds a NUL character");
  return text.c_str();
}

template <typename Handle>
using Owner = std::unique_ptr<Handle, void (*)(Handle*)>;

}  // namespace detail

// A square, from 0 for a1 through 7 for h1 to 63 for h8, or kPass or kNoMove.
using Move = std::int32_t;
inline constexpr Move kPass = KAESHI_PASS;
inline constexpr Move kNoMove = KAESHI_NO_MOVE;

inline std::string moveName(Move move) { return kaeshi_move_name(move); }

inline Move parseMove(const std::string& name) {
  Move move = kNoMove;
  detail::check(kaeshi_move_parse(detail::wholeText(name), &move));
  return move;
}

enum class Color { Black = KAESHI_BLACK, White = KAESHI_WHITE };

class Position {
 public:
  // The start of a game.
  Position() : raw_(kaeshi_position_start()) {}
  explicit Position(const KaeshiPosition& raw) : raw_(raw) { static_cast<void>(toString()); }
  // Bit N of a set stands for square N.
  Position(std::uint64_t black, std::uint64_t white, Color toMove)
      : Position(KaeshiPosition{black, white, static_cast<std::int32_t>(toMove)}) {}

  // The last position of what Game::parse reads.
  static Position parse(const std::string& text) {
    Position position;
    detail::check(kaeshi_position_parse(detail::wholeText(text), &position.raw_));
    return position;
  }

  [[nodiscard]] const KaeshiPosition& raw() const { return raw_; }
  [[nodiscard]] Color toMove() const { return static_cast<Color>(raw_.to_move); }
  [[nodiscard]] std::uint64_t discs(Color color) const {
    return color == Color::Black ? raw_.black : raw_.white;
  }
  [[nodiscard]] std::uint64_t legalMoves() const { return kaeshi_position_legal_moves(raw_); }
  [[nodiscard]] bool isOver() const { return kaeshi_position_is_over(raw_) != 0; }
  // For the side to move, if the game ended here. Empty squares go to the winner.
  [[nodiscard]] int finalScore() const { return kaeshi_position_final_score(raw_); }

  // kPass is legal only when it is forced.
  [[nodiscard]] Position played(Move move) const {
    Position next = *this;
    detail::check(kaeshi_position_play(&next.raw_, move));
    return next;
  }

  // 64 cells of X, O and -, a space, and the side to move.
  [[nodiscard]] std::string toString() const {
    char text[KAESHI_POSITION_TEXT_SIZE];
    detail::check(kaeshi_position_format(&raw_, text));
    return text;
  }

  friend bool operator==(const Position& a, const Position& b) {
    return a.raw_.black == b.raw_.black && a.raw_.white == b.raw_.white && a.toMove() == b.toMove();
  }
  friend bool operator!=(const Position& a, const Position& b) { return !(a == b); }

 private:
  KaeshiPosition raw_;
};

// One line of play. A pass is a ply.
class Game {
 public:
  Game() : Game(Position()) {}
  explicit Game(const Position& start) : raw_{start.raw(), 0, {}} {}

  // Reads moves ("f5d6c3"), a board (64 cells and the side to move), or a board and then moves.
  static Game parse(const std::string& text) {
    Game game;
    detail::check(kaeshi_game_parse(detail::wholeText(text), &game.raw_));
    return game;
  }

  [[nodiscard]] int plyCount() const { return raw_.ply_count; }
  [[nodiscard]] std::vector<Move> moves() const { return {raw_.moves, raw_.moves + plyCount()}; }
  [[nodiscard]] Position position() const { return positionAfter(plyCount()); }
  [[nodiscard]] Position positionAfter(int plies) const {
    KaeshiPosition position{};
    detail::check(kaeshi_game_position(&raw_, plies, &position));
    return Position(position);
  }

  // Adds a move, after the forced pass if one is due and was left out.
  void play(Move move) { detail::check(kaeshi_game_play(&raw_, move)); }
  void undo() {
    if (plyCount() == 0) throw Error("there is no move to take back");
    --raw_.ply_count;
  }

 private:
  KaeshiGame raw_;
};

enum class Proof {
  Estimate = KAESHI_PROOF_ESTIMATE,    // from the evaluator, `depth` plies ahead
  Selective = KAESHI_PROOF_SELECTIVE,  // searched to the end, leaving out unlikely lines
  Outcome = KAESHI_PROOF_OUTCOME,      // the sign is proved: at least this win, or this loss
  Exact = KAESHI_PROOF_EXACT,
};

struct Line {
  Move move = kNoMove;            // kNoMove when the game is over
  double score = 0;               // in discs for the side to move
  Proof proof = Proof::Estimate;  // of this move alone
  int depth = 0;
  std::vector<Move> pv;  // starts with `move` and includes passes
};

// Ends every search that was or will be given it. Copies share their state.
class Stop {
 public:
  Stop() {
    KaeshiStop* stop = nullptr;
    detail::check(kaeshi_stop_new(&stop));
    raw_.reset(stop, kaeshi_stop_free);
  }

  // From any thread, but not from a signal handler.
  void request() const { kaeshi_stop_request(raw_.get()); }
  [[nodiscard]] KaeshiStop* raw() const { return raw_.get(); }

 private:
  std::shared_ptr<KaeshiStop> raw_;
};

enum class Goal {
  Analyze = KAESHI_GOAL_ANALYZE,  // deepen, then solve, as far as the limits allow
  Exact = KAESHI_GOAL_EXACT,      // the shortest way to the exact score
  Outcome = KAESHI_GOAL_OUTCOME,  // the shortest way to win, draw or loss
};

// A search ends at the first limit that it meets, or when its result is proved. 0 is no limit.
struct Limits {
  Goal goal = Goal::Analyze;
  int depth = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::uint64_t moves = 0;  // the set to choose from; if none of it is legal, every legal move
  int lines = 1;            // how many of the best moves get a score
};

struct Options {
  int threads = 0;            // 0: every core
  int hashMegabytes = 0;      // 0: 128
  std::string weightsFile{};  // in UTF-8; empty: the built-in weights
};

}  // namespace v1

inline namespace v2 {

struct Result {
  explicit Result(const KaeshiResult& raw)
      : nodes(raw.nodes),
        seconds(raw.seconds),
        proof(static_cast<Proof>(raw.proof)),
        depth(raw.depth),
        lowerBound(raw.lower_bound),
        upperBound(raw.upper_bound) {
    for (int i = 0; i < raw.line_count; ++i) {
      const KaeshiLine& line = *raw.lines[i];
      lines.push_back({line.move, line.score, static_cast<Proof>(line.proof), line.depth,
                       std::vector<Move>(line.pv, line.pv + line.pv_length)});
    }
  }

  [[nodiscard]] const Line& best() const { return lines.front(); }
  // Whether best().score is proved to be the position's score.
  [[nodiscard]] bool exact() const { return proof == Proof::Exact; }

  std::vector<Line> lines;  // best first, and never empty
  std::uint64_t nodes;
  double seconds;
  // What best().score says of the position. That move may be solved while a better one is not.
  Proof proof;
  int depth;
  // The position's exact score is proved to lie between these, both included.
  int lowerBound;
  int upperBound;

  // For `auto [lines, nodes, seconds] = result`, however many members a result has.
  template <std::size_t Index>
  auto& get() & {
    return std::get<Index>(std::tie(lines, nodes, seconds));
  }
  template <std::size_t Index>
  [[nodiscard]] const auto& get() const& {
    return std::get<Index>(std::tie(lines, nodes, seconds));
  }
  template <std::size_t Index>
  auto&& get() && {
    return std::move(get<Index>());
  }
};

// Keeps its hash table between searches.
class Engine {
 public:
  // Gets the result so far, on the searching thread. What it throws requests the search's stop,
  // and is thrown again by search().
  using OnProgress = std::function<void(const Result&)>;

  explicit Engine(const Options& options = {}) {
    const KaeshiOptions raw{
        sizeof raw, options.threads, options.hashMegabytes,
        options.weightsFile.empty() ? nullptr : detail::wholeText(options.weightsFile)};
    KaeshiEngine* engine = nullptr;
    detail::check(kaeshi_engine_new(&raw, &engine));
    raw_.reset(engine);
  }

  // A stopped search returns the best result known.
  Result search(const Position& position, const Limits& limits, const Stop& stop = {},
                const OnProgress& onProgress = {}) {
    Listener listener{onProgress, stop, nullptr};
    const KaeshiLimits raw{sizeof raw,
                           static_cast<std::int32_t>(limits.goal),
                           limits.depth,
                           limits.nodes,
                           limits.seconds,
                           limits.moves,
                           limits.lines,
                           stop.raw(),
                           onProgress ? &Listener::hear : nullptr,
                           &listener};
    KaeshiResult* result = nullptr;
    detail::check(kaeshi_engine_search(raw_.get(), &position.raw(), &raw, &result));
    const detail::Owner<KaeshiResult> owner(result, kaeshi_result_free);
    if (listener.failure) std::rethrow_exception(listener.failure);
    return Result(*result);
  }

  Result solve(const Position& position) { return search(position, {Goal::Exact}); }

  // The static evaluation in discs for the side to move; the final score if the game is over.
  double evaluate(const Position& position) {
    double score = 0;
    detail::check(kaeshi_engine_evaluate(raw_.get(), &position.raw(), &score));
    return score;
  }

  // Forgets earlier searches.
  void clear() { detail::check(kaeshi_engine_clear(raw_.get())); }

 private:
  // Keeps the callback's exceptions out of the C interface.
  struct Listener {
    const OnProgress& onProgress;
    const Stop& stop;
    std::exception_ptr failure;

    static void hear(const KaeshiResult* result, void* self) noexcept {
      Listener& listener = *static_cast<Listener*>(self);
      try {
        if (!listener.failure) listener.onProgress(Result(*result));
      } catch (...) {
        listener.failure = std::current_exception();
        listener.stop.request();
      }
    }
  };

  detail::Owner<KaeshiEngine> raw_{nullptr, kaeshi_engine_free};
};

}  // namespace v2

inline namespace v1 {
using v2::Engine;
using v2::Result;

inline constexpr int kTopLevel = KAESHI_TOP_LEVEL;

// An opponent of known strength, from 1, a beginner, to kTopLevel. A seed repeats its moves.
class Level {
 public:
  Level(int number, std::uint64_t seed) {
    KaeshiLevel* level = nullptr;
    detail::check(kaeshi_level_new(number, seed, &level));
    raw_.reset(level);
    detail::check(kaeshi_level_rating(number, &rating_));
  }

  // kPass if it is forced, and kNoMove if the game is over. After a stop it moves at once.
  Move move(const Position& position, const Stop& stop = {}) {
    Move chosen = kNoMove;
    detail::check(kaeshi_level_move(raw_.get(), &position.raw(), stop.raw(), &chosen));
    return chosen;
  }

  // Elo, among the levels.
  [[nodiscard]] int rating() const { return rating_; }

 private:
  detail::Owner<KaeshiLevel> raw_{nullptr, kaeshi_level_free};
  std::int32_t rating_ = 0;
};

}  // namespace v1

}  // namespace kaeshi

template <>
struct std::tuple_size<kaeshi::Result> : std::integral_constant<std::size_t, 3> {};
template <std::size_t Index>
struct std::tuple_element<Index, kaeshi::Result>
    : std::tuple_element<Index, std::tuple<std::vector<kaeshi::Line>, std::uint64_t, double>> {};

#endif
