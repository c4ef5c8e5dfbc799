#pragma once

#include "base/text.hpp"
#include "game_support.hpp"

namespace kaeshi::impl {

inline std::vector<Record> recordsOf(const std::string& bytes, const std::string& encoding = "") {
  std::vector<Record> all;
  GameReader reader = GameReader::fromBytes(bytes, {}, encoding);
  while (std::optional<Record> record = reader.next()) all.push_back(std::move(*record));
  return all;
}

inline Strings warningsIn(const std::string& bytes, const std::string& encoding = "") {
  Strings all;
  for (const Record& record : recordsOf(bytes, encoding)) {
    for (const Message& warning : record.warnings) all.push_back(warning.english());
  }
  return all;
}

// Each record as "moves|black|white|date|result", or as "!" and its message.
inline Strings headingsIn(const std::string& bytes) {
  Strings all;
  for (const Record& record : recordsOf(bytes)) {
    const GameInfo& info = record.game.info;
    std::string result;
    if (const std::optional<GameResult> known = record.game.result()) {
      result = !known->winner ? "=" : known->winner == Color::Black ? "B" : "W";
      if (known->winner && known->margin) result += numberText(*known->margin);
    }
    all.push_back(!record.ok()
                      ? "!" + record.message().english()
                      : transcriptTo(record.game, record.game.last()) + "|" + info.black.name +
                            "|" + info.white.name + "|" + info.date + "|" + result);
  }
  return all;
}

inline std::string replacedIn(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// The text as editors and other systems save it.
inline Strings savedEveryWay(const std::string& text) {
  return {text,
          replacedIn(text, "\n", "\r\n"),
          replacedIn(text, "\n", "\r"),
          replacedIn(text, "\n", " \n"),
          "\ufeff" + text,
          "\n" + text + "\n\n",
          text.substr(0, text.find_last_not_of('\n') + 1)};
}

inline void expectEveryWay(const std::string& text, const Strings& records) {
  for (const std::string& saved : savedEveryWay(text)) expectRecords(saved, records);
}

inline void expectHeadings(const std::string& text, const Strings& headings) {
  for (const std::string& saved : savedEveryWay(text))
    EXPECT_EQ(headingsIn(saved), headings) << saved;
}

}  // namespace kaeshi::impl
