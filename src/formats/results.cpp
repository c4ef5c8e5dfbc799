#include "formats/results.hpp"

#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

bool isAmongWords(std::string_view word, std::string_view words) {
  return std::ranges::count(splitAt(words, ' '), word) > 0;
}

std::optional<GameResult> resultInWords(std::string_view text) {
  constexpr std::string_view kWinning = "wins win won 勝ち の勝ち 勝";
  constexpr std::string_view kLosing = "resigns resigned loses lost 負け の負け 投了";
  constexpr std::string_view kOtherWords =
      "result by on discs disks resignation time timeout forfeit agreed agreement";
  std::optional<Color> side;
  std::optional<bool> won;
  std::vector<int> numbers;
  bool drawn = false;
  for (const std::string& word : wordsOf(text)) {
    if (colorOfWord(word) && !side) {
      side = colorOfWord(word);
    } else if (isAmongWords(word, kWinning) || isAmongWords(word, kLosing)) {
      won = won.value_or(isAmongWords(word, kWinning));
    } else if (isAmongWords(word, "draw drawn tie 引き分け 引分")) {
      drawn = true;
    } else if (const int number = parseInteger(word).value_or(-1); number >= 0) {
      numbers.push_back(number);
    } else if (!isAmongWords(word, kOtherWords)) {
      return std::nullopt;
    }
  }
  const Ending ending = text.find("投了") != text.npos ? Ending::Resigned : endingNamedIn(text);
  if (drawn && !side) return GameResult::fromBlackLead(0, ending);
  if (!side || !won || drawn || numbers.size() > 2) return std::nullopt;
  GameResult result{.winner = *won ? *side : other(*side), .margin = {}, .ending = ending};
  numbers.resize(2);
  const int margin = std::abs(numbers[0] - numbers[1]);
  if (margin > 0 && margin <= kSquares) result.margin = margin;
  return result;
}

}  // namespace

std::optional<DiscCounts> readDiscCounts(std::string_view written) {
  const std::string text = compacted(written);
  const std::size_t dash = text.find_first_of("-:");
  if (dash == std::string::npos) return std::nullopt;
  const int black = parseInteger(text.substr(0, dash)).value_or(-1);
  const int white = parseInteger(text.substr(dash + 1)).value_or(-1);
  if (black < 0 || white < 0 || black > kSquares - white || black + white == 0) return std::nullopt;
  return DiscCounts{black, white};
}

std::optional<GameResult> readResultText(std::string_view written) {
  constexpr std::size_t kLongestResult = 64;
  if (written.size() > kLongestResult) return std::nullopt;
  const std::string text = lowered(compacted(written));
  if (text == "1/2-1/2" || text == "½-½" || text == "0.5-0.5") return GameResult::fromBlackLead(0);
  if (text == "1-0" || text == "0-1") {
    return GameResult{.winner = text == "1-0" ? Color::Black : Color::White, .margin = {}};
  }
  if (const auto discs = readDiscCounts(text)) {
    return GameResult::fromBlackLead(discs->black - discs->white);
  }
  if (text.starts_with("b+") || text.starts_with("w+")) {
    const std::string rest = text.substr(2);
    return resultInWords(text.substr(0, 1) + " wins " +
                         (rest == "r" || rest == "resign" ? "resignation"
                          : rest == "t"                   ? "time"
                                                          : rest));
  }
  return resultInWords(written);
}

Ending endingNamedIn(std::string_view written) {
  const std::string text = lowered(written);
  if (text.find("resign") != std::string::npos) return Ending::Resigned;
  if (text.find("time") != std::string::npos) return Ending::Timeout;
  return text.find("agree") != std::string::npos ? Ending::Agreed : Ending::Normal;
}

std::optional<Color> colorOfWord(std::string_view written) {
  const std::string word = lowered(compacted(written));
  if (isAmongWords(word, "black b x * noir noirs schwarz")) return Color::Black;
  if (isAmongWords(word, "white w o blanc blancs weiß weiss")) return Color::White;
  return std::nullopt;
}

std::vector<std::string> wordsOf(std::string_view written) {
  const std::string text = lowered(foldToAscii(written));
  const auto inWord = [](char c) { return isLetter(c) || isDigit(c) || !isAscii(c); };
  std::vector<std::string> words;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = text[at] == '*' ? at + 1 : skipWhile(text, at, inWord);
    if (end > at) words.push_back(text.substr(at, end - at));
    at = std::max(end, at + 1);
  }
  return words;
}

}  // namespace kaeshi::impl
