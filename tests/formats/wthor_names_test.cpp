#include "formats/wthor_names.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "formats/reader.hpp"

namespace kaeshi::impl {
namespace {

std::string wthorHeaderOf(char games, char names) {
  return {20, 25, 1, 1, games, 0, 0, 0, names, 0, 0, 0, 8, 0, 24, 0};
}

std::string nameFileOf(std::size_t width, const std::vector<std::string>& names) {
  std::string bytes = wthorHeaderOf(0, static_cast<char>(names.size()));
  for (const std::string& name : names) bytes += name + std::string(width - name.size(), '\0');
  return bytes;
}

// The players of two games, 1 against 2 and 3 against 3, and then the warnings.
std::string readWithPlayers(const std::string& players) {
  std::string file = wthorHeaderOf(2, 0);
  for (const auto& [black, white] : {std::pair<char, char>(1, 2), {3, 3}}) {
    file += std::string{0, 0, black, 0, white, 0, 32, 32, 56} + std::string(59, '\0');
  }
  GameReader reader = GameReader::fromBytes(file, {.players = players});
  std::string text;
  while (const std::optional<Record> record = reader.next()) {
    text += record->game.info.black.name + "-" + record->game.info.white.name + ";";
    for (const Message& warning : record->warnings) text += warning.english() + ";";
  }
  return text;
}

std::string soundPlayers() { return nameFileOf(20, {"???", "Ann", "Zo\xeb", "Cy"}); }

TEST(WthorNames, GamesThatLackNamesAreCountedWithTheCause) {
  EXPECT_EQ(readWithPlayers(soundPlayers()), "Ann-Zoë;Cy-Cy;");
  EXPECT_EQ(readWithPlayers(""), "-;-;there is no WTHOR.JOU, so 2 of the games lack names;");
  EXPECT_EQ(readWithPlayers(nameFileOf(20, {"???", "Ann", "Bob"})),
            "Ann-Bob;-;WTHOR.JOU is older than the games, so 1 of them lack names; "
            "get the latest one;");
  EXPECT_EQ(readWithPlayers(soundPlayers().substr(0, 80)),
            "Ann-Zoë;-;WTHOR.JOU: the file is damaged: it holds 3 names, and its header says 4;"
            "WTHOR.JOU is damaged, so 1 of the games lack names;");
  EXPECT_EQ(readWithPlayers(nameFileOf(26, {"", "Open", "Cup", "League"})),
            "-;-;WTHOR.JOU: this is not WTHOR's list of players;"
            "WTHOR.JOU is damaged, so 2 of the games lack names;");
}

TEST(WthorNames, OnlyASoundFilePassesTheCheck) {
  const std::string sound = soundPlayers();
  EXPECT_EQ(checkedWthorNames(WthorList::Players, sound).size(), 4U);
  EXPECT_EQ(checkedWthorNames(WthorList::Players, sound + "\x1a").size(), 4U);
  EXPECT_THROW(checkedWthorNames(WthorList::Tournaments, sound), Error);
  for (std::size_t size = 0; size < sound.size(); ++size) {
    EXPECT_THROW(checkedWthorNames(WthorList::Players, sound.substr(0, size)), Error) << size;
  }
  for (const std::string& bad : {sound + sound, nameFileOf(20, {"A\x01"}), wthorHeaderOf(0, 0),
                                 std::string(96, 'x'), wthorHeaderOf(1, 0) + std::string(68, 0)}) {
    EXPECT_THROW(checkedWthorNames(WthorList::Players, bad), Error);
  }
}

}  // namespace
}  // namespace kaeshi::impl
