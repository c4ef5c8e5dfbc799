#include "formats/sgf.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"
#include "formats/properties.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

std::string unescapeSgf(std::string_view value) {
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '\\' && i + 1 < value.size() && value[++i] == '\n') continue;
    text += value[i];
  }
  return text;
}

// "f5", or "fe" with a letter for the row.
std::optional<Square> parseSgfPoint(std::string_view text) {
  if (text.size() != 2 || !isLetter(text[1])) return parseSquare(text);
  return parseSquare(std::string{text[0], static_cast<char>(toLower(text[1]) - 'a' + '1')});
}

// One point, or the rectangle "aa:cc".
Bitboard readSgfPoints(std::string_view text) {
  if (text.empty()) return 0;
  const std::vector<std::string_view> corners = splitAt(text, ':');
  const std::optional<Square> first = parseSgfPoint(corners.front());
  const std::optional<Square> last = parseSgfPoint(corners.back());
  if (!first || !last || corners.size() > 2 || columnOf(*first) > columnOf(*last) ||
      *first > *last) {
    throw Error(codes::kSgfBadPoint, excerpt(text));
  }
  Bitboard points = 0;
  for (int row = rowOf(*first); row <= rowOf(*last); ++row) {
    for (int column = columnOf(*first); column <= columnOf(*last); ++column) {
      points |= bit(squareAt(column, row));
    }
  }
  return points;
}

std::optional<GameResult> readSgfResult(std::string_view text) {
  if (text == "0" || text == "draw" || text == "jigo") return GameResult::fromBlackLead(0);
  if (!text.starts_with("b+") && !text.starts_with("w+")) return std::nullopt;
  GameResult result{.winner = text[0] == 'b' ? Color::Black : Color::White,
                    .margin = parseNumber(text.substr(2))};
  if (result.margin && *result.margin <= 0) return GameResult::fromBlackLead(0);
  if (charAt(text, 2) == 'r') result.ending = Ending::Resigned;
  if (charAt(text, 2) == 't') result.ending = Ending::Timeout;
  return result;
}

std::string sgfResult(const GameResult& result) {
  if (!result.winner) return "0";
  const std::string winner = result.winner == Color::Black ? "B+" : "W+";
  if (result.ending == Ending::Resigned) return winner + "R";
  if (result.ending == Ending::Timeout) return winner + "T";
  return result.margin ? winner + numberText(*result.margin) : winner;
}

void readSgfInfo(const PropertyToken& property, GameInfo& info) {
  const std::string& name = property.name;
  const std::string text = knownText(unescapeSgf(property.value));
  if (name == "gm") requireOthello(text);
  if (name == "sz") requireStandardSize(text);
  if (name == "ru" && lowered(text).find("anti") != std::string::npos) {
    skipOtherGame(Message(codes::kOtherRule, excerpt(text)));
  }
  if (name == "pb") info.black.name = text;
  if (name == "pw") info.white.name = text;
  if (name == "br") info.black.rating = parseNumber(text);
  if (name == "wr") info.white.rating = parseNumber(text);
  if (name == "ev") info.event = text;
  if (name == "pc") info.site = text;
  if (name == "ro") info.round = text;
  if (name == "dt") readDate(text, info);
  if (name == "km") info.komi = parseNumber(text);
  if (name == "ks") readSeating(text, "", "", info);
  if (name == "kl") readSeating("", text, "", info);
  if (name == "kd") readSeating("", "", text, info);
  if (name == "re") info.result = readSgfResult(lowered(compacted(text)));
  if (const auto seconds = name == "tm" ? parseNumber(text) : std::nullopt; seconds > 0) {
    info.black.clock = info.white.clock = GameClock{.main = *seconds};
  }
}

class SgfReader {
 public:
  Game read(std::string_view record) {
    using enum PropertyToken::Kind;
    std::vector<NodeId> branchPoints;
    std::vector<PropertyToken> node;
    std::optional<NodeId> end;
    PropertyLexer lexer(record);
    while (auto token = lexer.next()) {
      if (token->kind == Value) {
        if (node.size() == kMostValuesInNode) throw Error(codes::kSgfTooManyValues);
        node.push_back(std::move(*token));
        continue;
      }
      readNode(node);
      node.clear();
      if (token->kind == Open) branchPoints.push_back(at_);
      if (token->kind == Close && !branchPoints.empty()) {
        end = end.value_or(at_);
        at_ = branchPoints.back();
        branchPoints.pop_back();
      }
    }
    start(Color::Black);
    if (end) game_.endAt(*end);
    game_.info = std::move(info_);
    markXotOpening("", game_);
    return std::move(game_);
  }

 private:
  static constexpr std::size_t kMostValuesInNode = 10'000;

  static bool isMove(const PropertyToken& each) { return each.name == "b" || each.name == "w"; }

  // The order of a node's properties means nothing, so what the move depends on comes first.
  void readNode(const std::vector<PropertyToken>& node) {
    const bool isRoot = !node.empty() && !std::exchange(pastRoot_, true);
    for (const PropertyToken& each : node) {
      if (!isMove(each)) readSgfInfo(each, info_);
    }
    for (const PropertyToken& each : node) readSetUp(each);
    for (const PropertyToken& each : node) {
      if (isMove(each)) readMove(each.name == "b" ? Color::Black : Color::White, each.value);
      if (each.name == "kp" && (each.value == "B" || each.value == "W"))
        readMove(each.value == "B" ? Color::Black : Color::White, "pass");
    }
    for (const PropertyToken& each : node) {
      if (each.name == "c") addComment(game_, isRoot ? kRoot : at_, unescapeSgf(each.value));
      if (each.name == "gc") addComment(game_, kRoot, unescapeSgf(each.value));
      if (each.name == "v" && at_ != kRoot) readValue(each.value);
    }
  }

  void readSetUp(const PropertyToken& property) {
    const std::string& name = property.name;
    if (name == "pl" && !started_) {
      const bool white = isOneOf(toLower(charAt(compacted(property.value), 0)), "w2");
      firstSide_ = white ? Color::White : Color::Black;
    }
    if (name != "ab" && name != "aw" && name != "ae") return;
    if (started_) throw Error(codes::kSgfLateSetUp);
    const Bitboard points = readSgfPoints(compacted(property.value));
    if (name != "ae" && !std::exchange(setUp_, true)) black_ = white_ = 0;
    black_ = name == "ab" ? black_ | points : black_ & ~points;
    white_ = name == "aw" ? white_ | points : white_ & ~points;
  }

  void start(Color firstMover) {
    if (std::exchange(started_, true)) return;
    Notes notes = std::move(game_.notes(kRoot));
    const Color side = firstSide_.value_or(setUp_ ? firstMover : Color::Black);
    game_ = Game(Board::fromDiscs(black_, white_, side));
    game_.notes(kRoot) = std::move(notes);
  }

  void readMove(Color side, std::string_view written) {
    start(side);
    const std::string text = compacted(written);
    std::optional<Square> move = text.empty() || text == "tt" ? kPass : parseSgfPoint(text);
    if (!move) move = parseMove(text);
    if (!move) refuseMoveText(text, game_.moveNumber(at_) + 1);
    at_ = playRecorded(game_, at_, *move, side);
  }

  // V is for Black.
  void readValue(std::string_view text) {
    if (const std::optional<double> value = parseNumber(text)) {
      game_.notes(at_).eval = game_.node(at_).board.toMove == Color::White ? *value : -*value;
    }
  }

  Game game_;
  GameInfo info_;
  NodeId at_ = kRoot;
  Bitboard black_ = Board{}.discs(Color::Black);
  Bitboard white_ = Board{}.discs(Color::White);
  std::optional<Color> firstSide_;
  bool setUp_ = false;
  bool started_ = false;
  bool pastRoot_ = false;
};

void appendSgfText(std::string_view name, std::string_view text, std::string& out) {
  if (text.empty()) return;
  out.append(name).append("[");
  for (const char c : name == "C" ? printableLines(text) : printable(text)) {
    // An unescaped '[' is valid too, but "(;GM[2" before the closing ']' would look like a game.
    if (isOneOf(c, "\\[]")) out += '\\';
    out += c;
  }
  out += ']';
}

void appendSgfPoints(std::string_view name, Bitboard points, std::string& out) {
  if (points != 0) out += name;
  for (const Square square : SquaresOf(points))
    out.append("[").append(moveName(square)).append("]");
}

void appendSgfRoot(const Game& game, std::string& out) {
  const GameInfo& info = game.info;
  const auto addNumber = [&out](std::string_view name, const std::optional<double>& value) {
    if (value) appendSgfText(name, numberText(*value), out);
  };
  out += ";GM[2]FF[4]CA[UTF-8]SZ[8]";
  appendSgfText("PB", info.black.name, out);
  appendSgfText("PW", info.white.name, out);
  addNumber("BR", info.black.rating);
  addNumber("WR", info.white.rating);
  appendSgfText("EV", info.event, out);
  appendSgfText("RO", info.round, out);
  appendSgfText("PC", info.site, out);
  appendSgfText("DT", info.date, out);
  if (info.black.clock && info.black.clock == info.white.clock)
    addNumber("TM", info.black.clock->main);
  addNumber("KM", info.komi);
  if (const auto result = game.result()) appendSgfText("RE", sgfResult(*result), out);
  // Our own properties. Edax stops at a name of more than two letters.
  if (info.seat) appendSgfText("KS", colorName(*info.seat), out);
  addNumber("KL", info.level);
  if (const auto dealt = statedDealtMoves(info)) addNumber("KD", *dealt);
  out += '\n';
  const Board& start = game.start();
  appendSgfPoints("AB", start.discs(Color::Black), out);
  appendSgfPoints("AW", start.discs(Color::White), out);
  // No discs at all would stand for the standard start.
  if (start.position.empties() == kAllSquares)
    appendSgfPoints("AE", ~Position::start().empties(), out);
  out += start.toMove == Color::Black ? "PL[B]" : "PL[W]";
  appendSgfText("C", game.node(kRoot).notes.comment, out);
}

// Edax and Quarry infer passes, and stop at a written one. So a pass gets a node only where
// something would be lost without one, and is marked there by a property that they ignore.
void appendSgfNode(const GameNode& node, std::string& out) {
  const bool black = node.board.toMove == Color::White;
  if (node.move != kPass) {
    out.append(black ? ";B[" : ";W[").append(moveName(node.move)) += ']';
  } else if (node.firstChild == kNoNode || node.notes.eval || !node.notes.comment.empty()) {
    out += black ? ";KP[B]" : ";KP[W]";
  }
  if (const auto eval = node.notes.eval)
    appendSgfText("V", numberText(black ? *eval : -*eval), out);
  appendSgfText("C", node.notes.comment, out);
}

// Recursion goes no deeper than a line is long.
void appendSgfAfter(const Game& game, NodeId id, std::string& out) {
  constexpr int kNodesALine = 12;
  NodeId next = game.node(id).firstChild;
  for (int written = 0; next != kNoNode && game.node(next).nextSibling == kNoNode; ++written) {
    if (written % kNodesALine == 0) out += '\n';
    appendSgfNode(game.node(next), out);
    id = std::exchange(next, game.node(next).firstChild);
  }
  // An empty first variation ends the game, so the others are no part of it.
  if (next == kNoNode && id == game.last() && !game.continuations().empty()) {
    out += "\n(;)";
    next = game.continuations().front();
  }
  for (; next != kNoNode; next = game.node(next).nextSibling) {
    out += "\n(";
    appendSgfNode(game.node(next), out);
    appendSgfAfter(game, next, out);
    out += ')';
  }
}

}  // namespace

bool fitsSgf(const GameResult& result) {
  return readSgfResult(lowered(sgfResult(result))) == result;
}

Game readSgf(std::string_view record) { return SgfReader().read(record); }

std::string writeSgf(const Game& game) {
  std::string out = "(";
  appendSgfRoot(game, out);
  appendSgfAfter(game, kRoot, out);
  out += ")\n";
  return out;
}

}  // namespace kaeshi::impl
