#include "formats/transcript.hpp"

#include "base/text.hpp"
#include "formats/fields.hpp"
#include "formats/move_lexer.hpp"
#include "formats/writer.hpp"

namespace kaeshi::impl {
namespace {

using Tokens = std::span<const MoveToken>;

bool isSquareToken(const MoveToken& token) { return token.move < kSquares; }
bool isUnknownToken(const MoveToken& token) { return token.kind == MoveToken::Kind::Unknown; }

std::ptrdiff_t squaresIn(Tokens tokens) {
  return std::count_if(tokens.begin(), tokens.end(), isSquareToken);
}

bool isOpeningMove(const MoveToken& token) { return isLegal(Position::start(), token.move); }

bool isWordToken(const MoveToken& token) {
  const std::string_view text = token.text;
  return isUnknownToken(token) && text.size() >= 3 &&
         std::none_of(text.begin(), text.end(), isDigit);
}

// "z9f5d6" or a very long word: nobody's title.
bool isDamagedMoves(const MoveToken& token) {
  constexpr std::size_t kLongestWord = 32;
  if (!isUnknownToken(token)) return false;
  if (token.text.size() > kLongestWord && isAscii(token.text[0])) return true;
  for (std::size_t i = 0; i + 4 <= token.text.size(); ++i) {
    if (parseSquare(token.text.substr(i, 2)) && parseSquare(token.text.substr(i + 2, 2)))
      return true;
  }
  return false;
}

// After a move, words may name one square: "(better was f4)".
bool isRemark(Tokens inside, bool followsMove) {
  const bool mayNameSquare = followsMove && std::ranges::any_of(inside, isWordToken);
  return squaresIn(inside) <= (mayNameSquare ? 1 : 0) &&
         std::ranges::none_of(inside, isDamagedMoves);
}

// Leaves out remarks in brackets. Brackets that hold moves stay, unless they hold the whole line.
std::vector<MoveToken> tokensOfLine(std::string_view line) {
  using enum MoveToken::Kind;
  std::vector<MoveToken> tokens;
  tokens.reserve(line.size() / 2);
  std::optional<std::size_t> open;
  MoveLexer lexer(line);
  while (auto token = lexer.next()) {
    if (token->kind == Open || token->text == "{") {
      open = tokens.size();
      token->kind = Unknown;
      tokens.push_back(*token);
    } else if (token->kind != Close && token->text != "}") {
      tokens.push_back(*token);
    } else if (open) {
      const Tokens inside = Tokens(tokens).subspan(*open);
      const bool followsMove = *open > 0 && tokens[*open - 1].kind == Move;
      if (isRemark(inside, followsMove) || token->text == "}") tokens.resize(*open);
      open.reset();
    }
  }
  if (!tokens.empty() && tokens[0].text == "(") tokens.erase(tokens.begin());
  return tokens;
}

// "36-28", "Black wins" or "+12" after the last move. A lone digit is one only after `packed`
// moves, such as "f5d6c3", since among moves that stand apart it is a square that lost its letter.
bool isVerdict(Tokens rest, bool packed) {
  using enum MoveToken::Kind;
  constexpr std::size_t kLongestVerdict = 32;
  if (rest.size() > kLongestVerdict) return false;
  const MoveToken& first = rest[0];

  // The lexer takes "0.5" for a move's number and a number.
  const bool isFraction = first.kind == MoveNumber && rest.size() == 2 && rest[1].kind == Number;
  const bool opensVerdict =
      (packed && isFraction) || first.kind == Result || first.kind == SignedNumber ||
      (first.kind == Number && (packed || first.text.size() == 2 || first.text == "0")) ||
      (first.kind == Side && first.text.size() > 1) || equalsIgnoringCase(first.text, "draw") ||
      equalsIgnoringCase(first.text, "result") || equalsIgnoringCase(first.text, "score");
  return opensVerdict && std::none_of(rest.begin(), rest.end(), [](const MoveToken& token) {
           return token.kind == Move || isDamagedMoves(token);
         });
}

const char* endOf(const MoveToken& token) { return token.text.data() + token.text.size(); }

bool arePacked(Tokens moves) {
  return moves.size() > 1 && endOf(moves[moves.size() - 2]) == moves.back().text.data();
}

MoveLine collectMoves(Tokens tokens) {
  using enum MoveToken::Kind;
  MoveLine line;
  line.moves.reserve(tokens.size());
  const bool numbered = !tokens.empty() && isDigit(tokens[0].text[0]);
  if (numbered) line.firstNumber = parseInteger(tokens[0].text).value_or(0);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const MoveToken& token = tokens[i];
    if (token.kind == Move) {
      line.moves.push_back({token.move, token.side});
    } else if (!line.moves.empty() &&
               isVerdict(tokens.subspan(i), !numbered && arePacked(tokens.first(i)))) {
      const char* start = token.text.data() - (token.kind == SignedNumber ? 1 : 0);
      line.verdict = std::string_view(start, endOf(tokens.back()) - start);
      break;
    } else if (token.kind == Unknown || ((token.kind == Number || token.kind == SignedNumber) &&
                                         !numbered && !line.moves.empty())) {
      line.stray = token.text;
      break;
    }
  }
  return line;
}

// The tokens before the moves in "Game 2: f5d6c3"; 0 if there is no label.
std::size_t labelSize(Tokens tokens) {
  constexpr std::ptrdiff_t kFewestMoves = 2;
  for (std::size_t i = 0; i < tokens.size() && !isDamagedMoves(tokens[i]); ++i) {
    if (!isSquareToken(tokens[i])) continue;
    const Tokens label = tokens.first(i);
    const Tokens rest = tokens.subspan(i);
    if (std::none_of(label.begin(), label.end(), isWordToken) || squaresIn(label) > 1) return 0;
    if (!isOpeningMove(tokens[i])) continue;
    const MoveLine line = collectMoves(rest);
    // "The f5 d6 opening" is a title.
    const bool enough =
        squaresIn(rest) >= (line.stray.size() < 3 ? kFewestMoves : 2 * kFewestMoves);
    if (!enough) return 0;
    return label.back().text == "1" ? i - 1 : i;  // the first move keeps its number
  }
  return 0;
}

bool isProse(Tokens tokens) {
  constexpr std::ptrdiff_t kMostSquaresInTitle = 3;
  if (std::any_of(tokens.begin(), tokens.end(), isDamagedMoves)) return false;
  const std::ptrdiff_t squares = squaresIn(tokens);
  if (squares > kMostSquaresInTitle) return false;
  const MoveToken& first = *std::find_if(tokens.begin(), tokens.end(), [](const MoveToken& token) {
    return isSquareToken(token) || isUnknownToken(token);
  });
  const bool hasWords = std::any_of(tokens.begin(), tokens.end(), isWordToken);
  if (isSquareToken(first)) return hasWords && squares == 1 && !isOpeningMove(first);
  const bool likeSquare = isLetter(first.text[0]) && isDigit(charAt(first.text, 1));
  return hasWords || (squares == 0 && !likeSquare && (tokens.size() > 1 || first.text.size() > 1));
}

}  // namespace

MoveLine readMoves(std::string_view text) { return collectMoves(tokensOfLine(text)); }

MoveLine readMoveLine(std::string_view text) {
  const std::vector<MoveToken> tokens = tokensOfLine(text);
  const bool clean = std::none_of(tokens.begin(), tokens.end(), isUnknownToken);
  const std::size_t label = clean ? 0 : labelSize(tokens);
  MoveLine line = collectMoves(Tokens(tokens).subspan(label));
  if (label > 0) {
    line.label = text.substr(0, tokens[label].text.data() - text.data());
    return line;
  }
  if (clean && line.moves.empty()) {
    line.kind = tokens.empty() ? MoveLine::Kind::Prose : MoveLine::Kind::Numbers;
  } else if (!clean && (line.moves.empty() || !line.stray.empty()) && isProse(tokens)) {
    line.kind = MoveLine::Kind::Prose;
  }
  return line;
}

bool opensGame(const MoveLine& line) {
  return !line.moves.empty() && line.moves[0].move < kSquares &&
         isLegal(Position::start(), line.moves[0].move);
}

NodeId playLine(Game& game, NodeId from, const MoveLine& line) {
  for (const auto& [move, side] : line.moves) from = playRecorded(game, from, move, side);
  if (!line.stray.empty()) refuseMoveText(line.stray, game.moveNumber(from) + 1);
  return from;
}

std::string transcriptTo(const Game& game, NodeId id) {
  std::string text(2 * static_cast<std::size_t>(game.moveNumber(id)), ' ');
  auto out = text.rbegin();
  for (; id != kRoot; id = game.node(id).parent) {
    const Square move = game.node(id).move;
    if (move == kPass) continue;
    const std::string name = moveName(move);
    out = std::copy(name.rbegin(), name.rend(), out);
  }
  return text;
}

}  // namespace kaeshi::impl
