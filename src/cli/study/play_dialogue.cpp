#include "cli/study/play_dialogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "book/opening_names.hpp"
#include "cli/book/book_output.hpp"
#include "cli/common/board_picture.hpp"
#include "cli/common/game_file.hpp"
#include "cli/common/input.hpp"
#include "cli/study/review_report.hpp"
#include "formats/writer.hpp"
#include "game/replay.hpp"
#include "search/balanced_start.hpp"
#include "study/lessons.hpp"
#include "study/reviewer.hpp"
#include "study/wording.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kPlayHelp = R"(  f5          play there; passes are made for you
  hint        score your moves
  undo        take back your last move
  swap        change sides
  level [N]   change the level, or list the levels
  new         start another game
  board       show the board
  moves       show the moves so far
  review      find where the game was won and lost
  save FILE   save as .sgf, .ggf, .pgn, .txt or .json; "save! FILE" replaces a file
  load INPUT  go on from a file, or from pasted moves
  quit        leave
Ctrl-C while Kaeshi thinks makes it move now.
)";

constexpr double kHintSeconds = 1;
constexpr std::size_t kHintsListed = 3;
constexpr std::size_t kHintLineMoves = 10;
constexpr std::size_t kStartHashMegabytes = 4;
constexpr double kQuietSeconds = 0.2;

// While it lives, a person at the keyboard sees progress, and Ctrl-C ends the search alone.
class Thinking {
 public:
  Thinking() {
    std::fflush(stdout);
    if (isTerminal(stdin)) interrupt_.emplace();
  }

  [[nodiscard]] std::stop_token stop() const {
    return interrupt_ ? interrupt_->token() : std::stop_token{};
  }
  void show(const std::string& text) { status_.show(text + " (Ctrl-C: enough)"); }
  ProgressCallback searchProgress() {
    return [this](const Result& result) {
      if (result.seconds < kQuietSeconds) return;
      show(fmt::format("Thinking: {:.1f} s, depth {}", result.seconds, result.depth));
    };
  }

 private:
  std::optional<Interrupt> interrupt_;
  StatusLine status_;
};

// The first word in lower case, and the rest of the line.
std::pair<std::string, std::string> splitPlayLine(std::string_view line) {
  line = trimmed(line);
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  return {lowered(foldToAscii(line.substr(0, gap))), std::string(trimmed(line.substr(gap)))};
}

std::string levelTitle(int level) {
  return fmt::format("level {} ({})", level, describeLevel(level).name);
}

}  // namespace

Game gameToResume(const std::string& argument, const std::string& encoding) {
  if (argument == "-")
    throw Error("standard input is for your moves; name a file or paste the game");
  Input input(argument, encoding);
  std::optional<Record> record = input.next();
  if (!record) throw Error("no game was loaded");
  if (input.next()) fmt::print("There are several games; this is game {}.\n", record->number);
  return std::move(record->game);
}

std::string levelsText() {
  std::string text = "Level  Name               Discs lost per game  Rating\n";
  for (int level = 1; level <= kTopLevel; ++level) {
    const LevelDescription description = describeLevel(level);
    text += fmt::format("{:5}  {:<18} {:>19}  {:>6}\n", level, description.name,
                        description.discsLostPerGame, description.rating);
  }
  return text;
}

PlayDialogue::PlayDialogue(const PlaySettings& settings, const Seating& seating)
    : settings_(settings),
      random_(settings.seed),
      seating_(seating),
      partner_(seating.level, settings.engine, random_(), sparringBook(settings.book)) {}

void PlayDialogue::startNewGame() {
  // One thread and a new table, so that a seed repeats the start.
  EngineOptions options = settings_.engine;
  options.threads = 1;
  options.hashMegabytes = kStartHashMegabytes;
  Engine engine(options);
  const std::vector<Square> moves = balancedStart(engine, random_, settings_.startPlies);
  if (!moves.empty()) fmt::print("Random start: {}\n", lineText(moves, moves.size()));
  Game game = Game::fromMoves(moves);
  game.info.dealtMoves = game.moveNumber(game.last());
  resume(std::move(game), seating_);
}

void PlayDialogue::resume(Game game, const Seating& seating) {
  game_ = std::move(game);
  seat(seating);
  playUntilHumansTurn();
}

void PlayDialogue::seat(const Seating& seating) {
  if (seating.level != partner_.level()) {
    partner_ =
        SparringPartner(seating.level, settings_.engine, random_(), sparringBook(settings_.book));
  }
  seating_ = seating;
  recordSeating(game_.info, seating);
  fmt::print("You are {} against {}, rated {} among the levels.\n", colorTitle(seating.human),
             levelTitle(seating.level), describeLevel(seating.level).rating);
}

std::string PlayDialogue::prompt() const {
  const Board& board = game_.lastBoard();
  if (isGameOver(board.position)) return "review, undo, new, save or quit> ";
  return fmt::format("Move {}, {}> ", game_.moveNumber(game_.last()) + 1, colorTitle(board.toMove));
}

bool PlayDialogue::obey(std::string_view line) {
  const auto [word, argument] = splitPlayLine(line);
  if (word == "quit" || word == "exit" || word == "q") return false;
  try {
    if (!word.empty()) dispatch(word, argument);
  } catch (const Error& error) {
    fmt::print("Sorry: {}\n", printable(error.what()));
  }
  return true;
}

void PlayDialogue::dispatch(const std::string& word, const std::string& argument) {
  if (word == "save" || word == "save!") return save(argument, word == "save!");
  if (word == "load") return load(argument);
  if (word == "level" || word == "levels") return changeLevel(argument);
  if (argument.empty()) {
    if (const std::optional<Square> move = parseMove(word)) return playHuman(*move);
    if (word == "hint" || word == "h") return hint();
    if (word == "undo" || word == "u") return undo();
    if (word == "swap") return resume(game_, {other(seating_.human), seating_.level});
    if (word == "new") return startNewGame();
    if (word == "board") return show();
    if (word == "moves") return fmt::print("{}", writeGame(game_, GameFormat::Transcript));
    if (word == "review") return review();
    if (word == "help" || word == "?") return fmt::print("{}", kPlayHelp);
  }
  throw Error("type one square, such as f5, or \"help\" for the commands");
}

void PlayDialogue::playHuman(Square move) {
  game_.play(game_.last(), move, seating_.human);
  game_.info.result.reset();
  if (partner_.level() == kTopLevel && isTerminal(stdout)) show();
  playUntilHumansTurn();
}

void PlayDialogue::playUntilHumansTurn() {
  while (!isGameOver(game_.lastBoard().position)) {
    const Board board = game_.lastBoard();
    const bool humansTurn = board.toMove == seating_.human;
    if (humansTurn && !mustPass(board.position)) break;
    const Square move = humansTurn ? kPass : partnersMove();
    game_.play(game_.last(), move);
    game_.info.result.reset();
    if (move != kPass) {
      fmt::print("Kaeshi plays {}.\n", moveName(move));
    } else {
      fmt::print("{}\n",
                 humansTurn ? "You have no move, and pass." : "Kaeshi has no move, and passes.");
    }
  }
  show();
}

Square PlayDialogue::partnersMove() {
  Thinking thinking;
  return partner_.chooseMove(game_.lastBoard().position,
                             {.moveSeconds = settings_.moveSeconds, .nodes = settings_.moveNodes},
                             thinking.stop(), thinking.searchProgress());
}

void PlayDialogue::show(std::vector<Line> hints) const {
  const bool inColor = wantsColor(stdout);
  BoardPicture picture{.board = game_.lastBoard(), .hints = std::move(hints)};
  for (const Square move : game_.movesTo(game_.last())) {
    if (move != kPass) picture.lastMove = move;
  }
  for (const Color side : {Color::Black, Color::White}) {
    picture.captions.push_back(
        fmt::format("{} {} {:2}  {}", drawDisc(side, inColor), colorTitle(side),
                    count(picture.board.discs(side)),
                    side == seating_.human ? "you" : "Kaeshi, " + levelTitle(seating_.level)));
  }
  if (const OpeningName* opening = openingAt(picture.board.position)) {
    picture.captions.push_back(bothNames(*opening));
  }
  fmt::print("\n{}\n", drawBoard(picture, inColor));
  if (isGameOver(picture.board.position)) fmt::print("Game over. {}.\n", outcomeText(game_));
}

Engine& PlayDialogue::analyst() {
  return analyst_ ? *analyst_ : analyst_.emplace(settings_.engine);
}

void PlayDialogue::hint() {
  const Position position = game_.lastBoard().position;
  if (isGameOver(position)) throw Error("the game is over");
  const Limits limits{.seconds = std::min(kHintSeconds, settings_.moveSeconds),
                      .lines = kEveryMove};
  const Result result = [&] {
    Thinking thinking;
    return analyst().search(position, limits, thinking.stop(), thinking.searchProgress());
  }();
  show(result.lines);
  for (const Line& line :
       std::span(result.lines).first(std::min(result.lines.size(), kHintsListed))) {
    fmt::print("  {} {:>5}  {:<9}  {}\n", moveName(line.move), scoreText(line.score, line.exact()),
               line.exact() ? "exact" : "estimated", lineText(line.pv, kHintLineMoves));
  }
  if (const auto answer = bookUntilProved(settings_.book.book.get(), position, result)) {
    fmt::print("  Book: {}\n", bookMovesText(*answer));
  }
}

void PlayDialogue::undo() {
  std::optional<Game> earlier = takenBack(game_, seating_.human);
  if (!earlier) throw Error("you have no move to take back");
  game_ = std::move(*earlier);
  show();
}

void PlayDialogue::review() {
  Review result = [&] {
    Thinking thinking;
    return reviewGame(
        analyst(), game_, {.seconds = settings_.moveSeconds, .book = settings_.book.book},
        thinking.stop(), [&](const Review& sofar) { thinking.show(reviewProgressText(sofar)); });
  }();
  estimateFindChances(result, settings_.engine);
  fmt::print("{}\n", fullReport(game_, result));
}

void PlayDialogue::save(const std::string& file, bool mayReplace) {
  if (file.empty()) throw Error("name a file, as in \"save game.sgf\"");
  std::error_code ignored;
  if (!mayReplace && !savedFiles_.contains(file) && std::filesystem::exists(file, ignored)) {
    throw Error(fmt::format("{0} exists; \"save! {0}\" replaces it", file));
  }
  const GameFormat format = gameFormatOfFile(file).value_or(GameFormat::Json);
  const std::string content = writeGame(game_, format);
  saveFailed_ = true;
  // "save!" may also replace text that is no game, which is then kept as a backup.
  const OutputKind kind("games",
                        [](std::string_view head) { return contentOf(head) == Content::Other; });
  replaceGames(OutputFile(file, kind, {"-"}), content, Growth::Expected);
  saveFailed_ = false;
  savedFiles_.insert(file);
  for (const Message& warning : writeWarnings(game_, format))
    fmt::print("Note: {}.\n", warning.english());
  fmt::print("Saved {}.\n", printable(file));
}

void PlayDialogue::load(const std::string& argument) {
  if (argument.empty()) throw Error("name a file or paste the moves, as in \"load f5d6c3\"");
  Game game = gameToResume(argument, settings_.encoding);
  const Seating seating = seatingToResume(game, seating_.level);
  resume(std::move(game), seating);
}

void PlayDialogue::changeLevel(const std::string& argument) {
  if (argument.empty()) return fmt::print("{}", levelsText());
  const std::optional<int> level = parseInteger(argument);
  if (!level) throw Error(fmt::format("a level is a number from 1 to {}", kTopLevel));
  seat({seating_.human, *level});
}

}  // namespace kaeshi::impl
