#include "formats/title.hpp"

#include <array>
#include <span>

#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/labels.hpp"
#include "formats/results.hpp"
#include "formats/text_line.hpp"

namespace kaeshi::impl {
namespace {

using TitleWords = std::span<const std::string_view>;

std::string titleText(TitleWords words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

bool isVersus(std::string_view word) {
  constexpr std::array kSpellings = {"vs", "vs.", "v", "v.", "versus", "contre", "gegen", "対"};
  // A capital V is as likely an initial.
  return word != "V" && word != "V." &&
         std::ranges::count(kSpellings, lowered(foldToAscii(word))) > 0;
}

bool isTitleDash(std::string_view word) { return foldToAscii(word) == "-"; }

// "40-24" or "1-0", but not the time 10:30.
bool isTitleScore(std::string_view word) {
  return isOneOf('-', foldToAscii(word)) && !isLetter(word[0]) && readResultText(word);
}

bool isTitleDay(std::string_view text) {
  constexpr std::size_t kShortestDay = std::string_view("31.01.24").size();
  return text.size() >= kShortestDay && looksLikeDay(text);
}

// "Game 2", but not "Game 2024-01-31".
bool startsWithNumbering(TitleWords words) {
  return words.size() >= 2 && isHeading(words[0]) &&
         parseInteger(words[1].substr(words[1].starts_with('#') ? 1 : 0));
}

// Takes "(White)" out of a player's name.
std::optional<Color> cutColourOfPlayer(std::string& name) {
  for (std::size_t open = 0; (open = name.find('(', open)) != std::string::npos; ++open) {
    const std::size_t close = name.find(')', open);
    if (close == std::string::npos) break;
    if (const auto colour = colorOfWord(name.substr(open + 1, close - open - 1))) {
      name = std::string(trimmed(name.substr(0, open))) + name.substr(close + 1);
      return colour;
    }
  }
  return std::nullopt;
}

class TitleParser {
 public:
  void readPart(std::string_view part) {
    std::vector<std::string_view> words = splitAt(part, ' ');
    std::erase(words, "");
    if (startsWithNumbering(words)) words.erase(words.begin(), words.begin() + 2);
    if (takeFact(titleText(words))) return;
    std::erase_if(words,
                  [this](std::string_view word) { return isTitleDay(word) && takeFact(word); });
    if (!words.empty() && isTitleDash(words.front())) words.erase(words.begin());
    if (!words.empty() && isTitleDash(words.back())) words.pop_back();
    if (words.empty() || takePairing(words)) return;
    title_.rest.push_back(titleText(words));
    mayPair_ = mayPair_ || std::ranges::any_of(words, [](std::string_view word) {
                 return isVersus(word) || isTitleDash(word) || isTitleScore(word);
               });
  }

  bool takeFact(std::string_view text) {
    if (title_.date.empty() && isTitleDay(text)) {
      title_.date = text;
      return true;
    }
    const bool isResult = title_.namesPlayers() && title_.result.empty() && !isOneOf(':', text) &&
                          readResultText(text);
    if (isResult) title_.result = text;
    return isResult;
  }

  std::optional<Title> finish(std::string_view line) {
    if (!title_.namesPlayers() && title_.date.empty() && !mayPair_) return std::nullopt;
    title_.text = line;
    // A score is in the order of the names.
    const std::string score = compacted(title_.result);
    if (const std::size_t dash = score.find('-'); whiteFirst_ && readDiscCounts(score)) {
      title_.result = score.substr(dash + 1) + "-" + score.substr(0, dash);
    }
    return std::move(title_);
  }

 private:
  // "Ann vs Bob", "Ann 40-24 Bob" or "Ann - Bob 40-24". A dash alone may join any two things.
  bool takePairing(TitleWords words) {
    constexpr std::ptrdiff_t kMostWordsInName = 5;
    std::string_view score = isTitleScore(words.back()) ? words.back() : "";
    if (!score.empty()) words = words.first(words.size() - 1);
    auto joint = std::ranges::find_if(words, isVersus);
    if (joint == words.end()) {
      joint = std::ranges::find_if(words, score.empty() ? isTitleScore : isTitleDash);
    }
    const std::ptrdiff_t before = joint - words.begin();
    const std::ptrdiff_t after = words.end() - joint - 1;
    if (title_.namesPlayers() || std::min(before, after) < 1 ||
        std::max(before, after) > kMostWordsInName) {
      return false;
    }
    if (isTitleScore(*joint)) score = *joint;
    if (!takePlayers(titleText(words.first(before)), titleText(words.last(after)))) return false;
    title_.result = score;
    return true;
  }

  bool takePlayers(std::string first, std::string second) {
    const std::optional<Color> ofFirst = cutColourOfPlayer(first);
    const std::optional<Color> ofSecond = cutColourOfPlayer(second);
    const auto isName = [](const std::string& name) {
      return !name.empty() && !labelOf(name) && !parseNumber(name) &&
             foldToAscii(name).find(" - ") == std::string::npos;
    };
    if (!isName(first) || !isName(second) || (ofFirst && ofFirst == ofSecond)) return false;
    whiteFirst_ = ofFirst == Color::White || ofSecond == Color::Black;
    if (whiteFirst_) std::swap(first, second);
    title_.black = std::move(first);
    title_.white = std::move(second);
    title_.coloursAssumed = !ofFirst && !ofSecond;
    return true;
  }

  Title title_;
  bool whiteFirst_ = false;
  bool mayPair_ = false;  // a part that was not understood may name two players
};

}  // namespace

bool Title::join(const Title& other) {
  if (namesPlayers() == other.namesPlayers() || (!date.empty() && !other.date.empty()))
    return false;
  Title lesser = other;
  if (other.namesPlayers()) std::swap(*this, lesser);
  if (date.empty()) date = lesser.date;
  rest.insert(rest.end(), lesser.rest.begin(), lesser.rest.end());
  return true;
}

void Title::describe(Record& record) const {
  const GameInfo& info = record.game.info;
  LabelledValues values;
  if (info.black.name.empty() && info.white.name.empty()) {
    values.add(Label::Black, black);
    values.add(Label::White, white);
    if (!info.result) values.add(Label::Result, result);
    if (coloursAssumed) record.warnings.emplace_back(codes::kPlayersAssumed);
  } else if (info.black.name != black || info.white.name != white) {
    values.add("", black);
    values.add("", white);
    values.add("", result);
  } else if (!info.result) {
    values.add(Label::Result, result);
  }
  if (info.date.empty()) {
    values.add(Label::Date, date);
  } else if (understoodDate(date).value_or(date) != info.date) {
    values.add("", date);
  }
  for (const std::string& part : rest) values.add("", part);
  values.describe(record);
}

void Title::leaveOut(Record& record) const {
  record.warnings.emplace_back(codes::kLeftOut, excerpt(text));
}

std::optional<Title> readTitle(std::string_view line) {
  constexpr std::size_t kLongestTitle = 200;
  if (line.size() > kLongestTitle) return std::nullopt;
  line = trimmed(withoutComment(line));
  // Mail's quoting and Markdown's emphasis.
  line.remove_prefix(skipWhile(line, 0, [](char c) { return isOneOf(c, ">*= "); }));
  line = line.substr(0, line.find_last_not_of("*=: ") + 1);
  TitleParser parser;
  if (parser.takeFact(line)) return parser.finish(line);
  std::string text = replaced(replaced(replaced(line, "\u3000", " "), "（", " ("), "）", ")");
  for (const char* mark : {": ", "：", "、", ";", "|", "\t"}) text = replaced(text, mark, ",");
  for (const std::string_view part : splitAt(text, ',')) parser.readPart(part);
  return parser.finish(line);
}

bool isHeading(std::string_view line) {
  const std::string text = lowered(line);
  const std::size_t start = skipWhile(text, 0, [](char c) { return isAscii(c) && !isLetter(c); });
  const std::string word = text.substr(start, skipWhile(text, start, isLetter) - start);
  constexpr std::array kOpeners = {"game",  "round",  "match", "problem", "puzzle", "black",
                                   "white", "result", "score", "draw",    "date",   "event"};
  constexpr std::array kBetweenPlayers = {" vs ", " vs. ", " v ", " v. ", " - ", "対"};
  return text.starts_with('#') || text.starts_with("第") ||
         std::find(kOpeners.begin(), kOpeners.end(), word) != kOpeners.end() ||
         std::any_of(kBetweenPlayers.begin(), kBetweenPlayers.end(),
                     [&](const char* mark) { return text.find(mark) != std::string::npos; });
}

}  // namespace kaeshi::impl
