#include "archive/search_form.hpp"

#include <algorithm>

#include "base/code_point.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

// A letter in lower case and without its accents. The browser build has no library for this.
std::optional<std::string> plainLetter(char32_t c) {
  struct Fold {
    std::u32string_view from;
    std::string_view to;
  };
  static constexpr std::array<Fold, 32> kFolds = {{
      {U"ÀÁÂÃÄÅàáâãäåĀāĂăĄąǍǎẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặ", "a"},
      {U"Ææ", "ae"},
      {U"ÇçĆćĈĉĊċČč", "c"},
      {U"ÐðĎďĐđ", "d"},
      {U"ÈÉÊËèéêëĒēĔĕĖėĘęĚěẸẹẺẻẼẽẾếỀềỂểỄễỆệ", "e"},
      {U"ĜĝĞğĠġĢģ", "g"},
      {U"ĤĥĦħ", "h"},
      {U"ÌÍÎÏìíîïĨĩĪīĬĭĮįİıǏǐỈỉỊị", "i"},
      {U"Ĵĵ", "j"},
      {U"Ķķ", "k"},
      {U"ĹĺĻļĽľŁł", "l"},
      {U"ÑñŃńŅņŇň", "n"},
      {U"ÒÓÔÕÖØòóôõöøŌōŎŏŐőƠơǑǒỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợ", "o"},
      {U"Œœ", "oe"},
      {U"ŔŕŖŗŘř", "r"},
      {U"ŚśŜŝŞşŠšȘș", "s"},
      {U"ß", "ss"},
      {U"ŢţŤťȚț", "t"},
      {U"Þþ", "th"},
      {U"ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưǓǔǕǖǗǘǙǚǛǜỤụỦủỨứỪừỬửỮữỰự", "u"},
      {U"Ŵŵ", "w"},
      {U"ÝýÿŶŷŸỲỳỴỵỶỷỸỹ", "y"},
      {U"ŹźŻżŽž", "z"},
      {U"Άά", "α"},
      {U"Έέ", "ε"},
      {U"Ήή", "η"},
      {U"Ίίϊΐ", "ι"},
      {U"Όό", "ο"},
      {U"ς", "σ"},
      {U"Ύύϋΰ", "υ"},
      {U"Ώώ", "ω"},
      {U"Ёё", "е"},
  }};
  if (c >= U'\u0300' && c <= U'\u036f') return "";  // an accent written after its letter
  for (const Fold& fold : kFolds) {
    if (fold.from.find(c) != std::u32string_view::npos) return std::string(fold.to);
  }
  const bool capital = (c >= U'Α' && c <= U'Ω') || (c >= U'А' && c <= U'Я');
  if (!capital && (c < U'Ѐ' || c > U'Џ')) return std::nullopt;
  const char32_t small = c + (capital ? U'α' - U'Α' : U'ѐ' - U'Ѐ');
  return std::string{static_cast<char>(0xc0 | small >> 6),
                     static_cast<char>(0x80 | (small & 0x3f))};
}

}  // namespace

std::string searchForm(std::string_view text) {
  constexpr char32_t kFirstKana = U'ぁ';
  constexpr char32_t kFirstFullWidth = U'！';
  std::string form;
  while (!text.empty()) {
    const CodePoint c = firstCodePoint(text);
    const std::string_view written = text.substr(0, c.bytes);
    text.remove_prefix(c.bytes);
    if (isAscii(written[0])) {
      form += written == "'" ? '"' : written[0];  // as a typographic apostrophe folds
    } else if (c.value >= kFirstKana && c.value < kFirstFullWidth && c.value != U'・') {
      form += written;  // foldToAscii reads some of these as the words of a game record
    } else {
      form += c.value == U'・' ? " " : plainLetter(c.value).value_or(foldToAscii(written));
    }
  }
  return lowered(form);
}

std::vector<std::string> searchWords(std::string_view text) {
  std::string folded = searchForm(text);
  std::ranges::replace_if(
      folded, [](char c) { return isSpace(c) || isOneOf(c, ",()-"); }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : splitAt(folded, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

}  // namespace kaeshi::impl
