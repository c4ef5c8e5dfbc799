#include "archive/search_form.hpp"
#include "archive_support.hpp"

namespace kaeshi::impl {
namespace {

TEST(SearchForm, DropsCaseWidthAndAccents) {
  for (const auto& [written, form] : {std::pair("LÉVY Éric", "levy eric"),
                                      {"Le\u0301vy", "levy"},
                                      {"Ｌｅｖｙ\u3000Ａ", "levy a"},
                                      {"Łukasz Søren Weiß", "lukasz soren weiss"},
                                      {"Nguyễn Şahin İz", "nguyen sahin iz"},
                                      {"ИВАНОВ Пётр Їжак", "иванов петр їжак"},
                                      {"ΝΊΚΟΣ Νίκος", "νικοσ νικοσ"},
                                      {"黒田 パスカル・ポー", "黒田 パスカル ポー"},
                                      {"a\xff", "a\xff"}}) {
    EXPECT_EQ(searchForm(written), form);
  }
  EXPECT_EQ(searchForm("O’Neil"), searchForm("o'neil"));
}

class FilterTest : public ArchiveTest {
 protected:
  using Ids = std::vector<GameId>;

  FilterTest() {
    import({namedGame("f5d6", "Lévy Éric", "Sato Ann", "1977", "Café Open"),
            namedGame("f5f6", "Sato Ann", "Sato Ken", "2023"),
            namedGame("f5f4", "Sato Jean-Luc", "山田太郎", "2024"), namedGame("f5d6c3", "Satori")});
  }
  Ids found(const GameFilter& filter) { return findGames(database, {}, filter); }
  std::string notes(const GameFilter& filter) {
    std::string text;
    for (const Message& note : filterNotes(database, filter)) text += note.english() + ";";
    return text;
  }
};

TEST_F(FilterTest, NamesMatchWithoutAccentsAndByTheirParts) {
  for (const char* typed : {"levy", "ERIC LEVY", "Lév", "evy, er"}) {
    EXPECT_EQ(found({.player = typed}), Ids{1}) << typed;
  }
  EXPECT_EQ(found({.player = "山田"}), Ids{3});
  EXPECT_EQ(found({.player = "jean luc"}), Ids{3});
  EXPECT_EQ(found({.tournament = "cafe"}), Ids{1});
  EXPECT_EQ(found({.player = "sato"}), (Ids{3, 2, 1}));
  EXPECT_EQ(found({.player = "sat"}), (Ids{3, 2, 1, 4}));
}

TEST_F(FilterTest, WhoWasCountedIsSaid) {
  EXPECT_EQ(notes({.player = "eric levy"}), "");
  EXPECT_EQ(notes({.player = "lev"}), "'lev' stands for Lévy Éric;");
  EXPECT_EQ(notes({.tournament = "Sato"}), "'Sato' is not in the archive;");
  EXPECT_EQ(notes({.player = "sato"}),
            "'sato' stands for 3 names, which are counted together: Sato Ann (2), "
            "Sato Jean-Luc (1), Sato Ken (1);");
}

TEST_F(FilterTest, AShortYearIsCompletedAndSaid) {
  EXPECT_EQ(found({.fromYear = 23, .toYear = 23}), Ids{2});
  EXPECT_EQ(found({.toYear = 77}), Ids{1});
  const std::string undated = "the years leave out the games that have no date: 1;";
  EXPECT_EQ(notes({.fromYear = 23, .toYear = 23}), "the year 23 is taken for 2023;" + undated);
  EXPECT_EQ(notes({.fromYear = 2024, .toYear = 2023}),
            "no year is both from 2024 and up to 2023;" + undated);
}

}  // namespace
}  // namespace kaeshi::impl
