#include "formats/labels.hpp"

#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"
#include "formats/results.hpp"
#include "formats/transcript.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

// In the order of Label.
constexpr std::array kLabelSpellings = {
    "moves,move list,game moves,moves played,transcript,kifu,coups,züge,棋譜,手順",
    "board,obf,start board,盤面,局面",
    "side,side to move,to move,turn,start color,color,colour,手番",
    "score",
    "name,title,opening,opening name,nom,定石,定石名,名前",
    "comment,comments,note,notes,memo,remarks,commentaire,コメント,メモ,備考",
    "black,black player,player black,black name,pb,noir,noirs,schwarz,黒番,先手",
    "white,white player,player white,white name,pw,blanc,blancs,weiß,weiss,白番,後手",
    "black rating,black elo",
    "white rating,white elo",
    "black discs,black disks,black score,黒石数",
    "white discs,white disks,white score,白石数",
    "result,résultat,resultat,ergebnis,結果",
    "winner,gagnant,vainqueur,sieger,勝者",
    "event,tournament,tournoi,turnier,大会,大会名",
    "variant",
    "round,ronde,runde,回戦",
    "site,place,venue,location,lieu,会場,場所",
    "year,année,jahr,年",
    "date,game date,date played,created,datum,fecha,data,Дата,日期,날짜,日付,日時,対局日",
    "time,heure,時刻"};
static_assert(kLabelSpellings.size() == static_cast<std::size_t>(Label::Time) + 1);

std::string labelKey(std::string_view text) {
  std::string key = lowered(foldToAscii(text));
  std::erase_if(key, [](char c) { return isAscii(c) && !isLetter(c) && !isDigit(c); });
  return key;
}

// Spreadsheets write 1612,4 and 1,612.4 alike.
std::optional<double> readRating(std::string_view written) {
  std::string text = compacted(written);
  if (const std::size_t comma = text.find(','); comma != std::string::npos) {
    const bool thousands = skipWhile(text, comma + 1, isDigit) == comma + 4;
    text.replace(comma, 1, thousands ? "" : ".");
  }
  return parseNumber(text);
}

// "Ann" or "Ann (1720)".
void readNameAndRating(const std::string& text, Player& player) {
  constexpr int kLowest = 100;
  constexpr int kHighest = 3999;
  player.name = text;
  const std::size_t open = text.rfind(" (");
  if (open == std::string::npos || !text.ends_with(')')) return;
  const int rating = parseInteger(text.substr(open + 2, text.size() - open - 3)).value_or(0);
  if (rating < kLowest || rating > kHighest) return;
  player.name = trimmed(text.substr(0, open));
  player.rating = rating;
}

// As readResultText, and also "Bob won by 4".
std::optional<GameResult> readResultWithNames(std::string_view text, const GameInfo& info) {
  std::optional<GameResult> result = readResultText(text);
  for (const auto& [name, colour] :
       {std::pair(info.black.name, "black "), std::pair(info.white.name, "white ")}) {
    if (result || name.empty() || !text.starts_with(name)) continue;
    if (isLetter(charAt(text, name.size()))) continue;
    result = readResultText(colour + std::string(text.substr(name.size())));
  }
  return result;
}

// Spreadsheets may write 16 as 16.0.
std::optional<int> readWholeNumber(std::string_view text, int greatest) {
  const std::optional<double> number = readRating(text);
  if (!number || std::abs(*number) > greatest) return std::nullopt;
  const int whole = static_cast<int>(*number);
  return whole == *number ? std::optional(whole) : std::nullopt;
}

// With the empty squares going to the winner, a score is even.
std::optional<int> readBoardScore(std::string_view text) {
  const std::optional<int> score = readWholeNumber(text, kMaxDiscScore);
  return score && *score % 2 == 0 ? score : std::nullopt;
}

// A colour, a player's name, or 1, -1 and 0 for Black, White and a draw.
std::optional<GameResult> readWinner(std::string_view text, const GameInfo& info) {
  const std::optional<int> sign = readWholeNumber(text, 1);
  if (sign == 0) return GameResult::fromBlackLead(0);
  std::optional<Color> winner = colorOfWord(text);
  if (sign == 1 || text == info.black.name) winner = Color::Black;
  if (sign == -1 || text == info.white.name) winner = Color::White;
  return winner ? GameResult{.winner = winner, .margin = {}} : readResultText(text);
}

// A record may give both a game and the board that it ends in.
bool movesLeadTo(const MoveLine& line, const Board& end) {
  std::optional<ReplayStep> step = ReplayStep{};
  for (const auto& [move, side] : line.moves) {
    if (step) step = tryMove(step->board, move, side);
  }
  return step && !line.moves.empty() &&
         step->board.discs(Color::Black) == end.discs(Color::Black) &&
         step->board.discs(Color::White) == end.discs(Color::White);
}

DiscCounts discCountsOf(const Board& board) {
  return {count(board.discs(Color::Black)), count(board.discs(Color::White))};
}

}  // namespace

std::optional<Label> labelOf(std::string_view text) {
  static const std::map<std::string, Label> labels = [] {
    std::map<std::string, Label> all;
    for (std::size_t i = 0; i < kLabelSpellings.size(); ++i) {
      for (const std::string_view spelling : splitAt(kLabelSpellings[i], ',')) {
        all[labelKey(spelling)] = static_cast<Label>(i);
      }
    }
    return all;
  }();
  constexpr std::size_t kLongestLabel = 48;
  const auto found = text.size() > kLongestLabel ? labels.end() : labels.find(labelKey(text));
  return found == labels.end() ? std::nullopt : std::optional(found->second);
}

std::size_t openingMovesIn(std::string_view text) {
  const MoveLine line = readMoves(foldToAscii(text));
  return opensGame(line) ? line.moves.size() : 0;
}

bool holdsWholeBoard(std::string_view text) {
  return text.size() >= kSquares && scanCells(foldToAscii(text)).cells.size() >= kSquares;
}

std::string readBoardAndScores(CellRun run, Record& record) {
  std::string_view rest = trimmed(std::string_view(run.rest).substr(0, run.rest.find('#')));
  const auto isEdge = [](char c) { return c == ';' || isCellGap(c); };
  std::string_view number = rest.substr(skipWhile(rest, 0, isEdge));
  while (!number.empty() && isEdge(number.back())) number.remove_suffix(1);
  const std::optional<int> score = readBoardScore(number);
  // Training data leaves the side out, and always has X for the mover.
  const bool sideAssumed = score && run.cells.size() == kSquares && !run.endsInSide;
  if (sideAssumed) run.cells += 'X';
  record.game = Game(boardFromCells(run));
  if (sideAssumed) record.warnings.emplace_back(codes::kSideAssumed);
  if (score) {
    record.expected = {{kNoMove, *score}};
  } else if (looksLikeScores(rest)) {
    record.expected = readExpectedScores(rest, record.game.start());
  } else if (parseNumber(number)) {
    record.warnings.emplace_back(codes::kLeftOut, excerpt(number));
  } else {
    return std::string(rest);
  }
  return ";";
}

void LabelledValues::put(Label label, Value value) {
  if (value.text.empty()) return;
  if (has(label)) {
    others_.push_back(std::move(value));
  } else {
    known_[label] = std::move(value);
  }
}

void LabelledValues::add(Label label, std::string_view value) {
  put(label, {"", knownText(value)});
}

void LabelledValues::add(std::string_view written, std::string_view text) {
  std::optional<Label> label = labelOf(written);
  Value value{std::string(trimmed(written)),
              label == Label::Comment ? std::string(trimmed(text)) : knownText(text)};
  // "Moves" may be their number, "Board" a table's, and "Opening" its moves.
  if ((label == Label::Moves && parseNumber(text)) ||
      (label == Label::Board && !looksLikeCells(foldToAscii(text))) ||
      (label == Label::Name && openingMovesIn(text) > 1)) {
    label.reset();
  }
  if (label) {
    put(*label, std::move(value));
  } else if (!value.text.empty()) {
    others_.push_back(std::move(value));
  }
}

std::string LabelledValues::take(Label label) {
  const auto found = known_.extract(label);
  return found ? std::move(found.mapped().text) : std::string();
}

bool LabelledValues::findGame() {
  const auto adopt = [this](Label label, std::vector<Value>::iterator value) {
    known_[label] = std::move(*value);
    others_.erase(value);
  };
  if (const auto board = std::ranges::find_if(others_, holdsWholeBoard, &Value::text);
      !has(Label::Board) && board != others_.end()) {
    adopt(Label::Board, board);
  }
  if (has(Label::Board) || has(Label::Moves)) return true;
  const auto longest = std::ranges::max_element(
      others_, {}, [](const Value& value) { return openingMovesIn(value.text); });
  if (longest == others_.end()) return false;
  // One square is as likely a table's name.
  if (openingMovesIn(longest->text) < (labelKey(longest->label) == "game" ? 1 : 2)) return false;
  adopt(Label::Moves, longest);
  return true;
}

void LabelledValues::readGame(Record& record) {
  std::string moves = foldToAscii(take(Label::Moves));
  if (has(Label::Board)) {
    std::string text = foldToAscii(take(Label::Board));
    if (scanCells(text).cells.size() == kSquares) {
      const std::optional<Color> side =
          colorOfWord(has(Label::Side) ? known_[Label::Side].text : "");
      if (!side && has(Label::Side)) throw Error(codes::kBadSideToMove, excerpt(take(Label::Side)));
      if (side) take(Label::Side);
      text += " " + (side ? std::string(side == Color::Black ? "X" : "O") : take(Label::Score));
    }
    const std::string own = readBoardAndScores(scanCells(text), record);
    if (has(Label::Score) && record.expected.empty() && moves.empty()) {
      if (const std::optional<int> score = readBoardScore(known_[Label::Score].text)) {
        record.expected = {{kNoMove, *score}};
        take(Label::Score);
      }
    }
    if (movesLeadTo(readMoves(moves), record.game.start())) {
      record.game = Game();
    } else {
      moves.insert(0, own + " ");
    }
  }
  const MoveLine line = readMoves(moves);
  if (!line.moves.empty()) record.expected.clear();
  playLine(record.game, kRoot, line);
  add(Label::Result, line.verdict);
}

void LabelledValues::readPlayers(GameInfo& info) {
  const auto read = [this](Player& player, Label name, Label rating) {
    if (has(name)) readNameAndRating(take(name), player);
    if (!has(rating) || !readRating(known_[rating].text)) return;
    player.rating = readRating(take(rating));
  };
  read(info.black, Label::Black, Label::BlackRating);
  read(info.white, Label::White, Label::WhiteRating);
}

void LabelledValues::readResult(Record& record) {
  Game& game = record.game;
  std::optional<GameResult> result;
  // Later ones say more, and win.
  const auto read = [&](Label label, const auto& reader) {
    const std::optional<GameResult> told = has(label) ? reader(known_[label].text) : std::nullopt;
    if (!told) return;
    // Under a game that goes on, the discs on its board are no result.
    const bool running = readDiscCounts(take(label)) == discCountsOf(game.lastBoard()) &&
                         !isGameOver(game.lastBoard().position);
    if (!running) result = told;
  };
  read(Label::Winner, [&](std::string_view text) { return readWinner(text, game.info); });
  read(Label::Score, readResultText);
  if (has(Label::BlackDiscs) && has(Label::WhiteDiscs)) {
    const int black = readWholeNumber(known_[Label::BlackDiscs].text, kSquares).value_or(-1);
    const int white = readWholeNumber(known_[Label::WhiteDiscs].text, kSquares).value_or(-1);
    if (black >= 0 && white >= 0) {
      if (black + white > 0) result = GameResult::fromBlackLead(black - white);
      take(Label::BlackDiscs);
      take(Label::WhiteDiscs);
    }
  }
  read(Label::Result, [&](std::string_view text) { return readResultWithNames(text, game.info); });
  if (has(Label::Result) && known_[Label::Result].text == "*") take(Label::Result);
  if (!result) return;
  game.info.result = result;
  if (game.result().value().winner != result->winner) {
    record.warnings.emplace_back(codes::kResultOverruled);
  }
}

void LabelledValues::describe(Record& record) {
  GameInfo& info = record.game.info;
  const std::string variant = take(Label::Variant);
  requireStandardVariant(variant);
  readPlayers(info);
  if (has(Label::Event)) info.event = take(Label::Event);
  if (has(Label::Round)) info.round = take(Label::Round);
  if (has(Label::Site)) info.site = take(Label::Site);
  if (has(Label::Time) && !readTimeOfDay(known_[Label::Time].text).empty()) {
    info.time = readTimeOfDay(take(Label::Time));
  }
  if (has(Label::Date)) readDate(take(Label::Date), info);
  if (has(Label::Year) && info.date.empty()) readDate(known_[Label::Year].text, info);
  if (has(Label::Year) && yearOfDate(known_[Label::Year].text) == yearOfDate(info.date)) {
    take(Label::Year);
  }
  markXotOpening(variant, record.game);
  readResult(record);
  if (has(Label::Name)) {
    record.name = take(Label::Name);
    addComment(record.game, kRoot, record.name);
  }
  addComment(record.game, kRoot, take(Label::Comment));
  leaveOut(record);
}

void LabelledValues::leaveOut(Record& record) {
  constexpr std::size_t kMostNamed = 8;
  for (auto& [label, value] : known_) others_.push_back(std::move(value));
  std::string names;
  for (std::size_t i = 0; i < std::min(others_.size(), kMostNamed); ++i) {
    names += (i == 0 ? "" : ", ") +
             excerpt(others_[i].label.empty() ? others_[i].text : others_[i].label);
  }
  if (others_.size() > kMostNamed) names += ", ...";
  if (!names.empty()) record.warnings.emplace_back(codes::kLeftOut, names);
  *this = {};
}

}  // namespace kaeshi::impl
