#include "formats/dates.hpp"
#include <fmt/core.h>

#include <ctime>

#include "shape_support.hpp"

namespace kaeshi::impl {
namespace {

// The C library writes them, and so stands as the reference.
TEST(Dates, AreUnderstoodInTheirUsualSpellings) {
  Random random(9);
  for (int i = 0; i < 60; ++i) {
    const std::time_t moment = 400'000'000 + randomBelow(random, 1'400'000'000);
    const std::tm parts = *std::gmtime(&moment);
    const auto written = [&parts](const char* pattern) {
      std::string text(64, '\0');
      text.resize(std::strftime(text.data(), text.size(), pattern, &parts));
      return text;
    };
    for (const char* pattern :
         {"%Y-%m-%d", "%Y.%m.%d", "%Y/%m/%d", "%Y%m%d", "%Y年%m月%d日", "%d %b %Y", "%d-%b-%y",
          "%B %d, %Y", "%A, %dth of %B %Y", "%Y %b %d"}) {
      EXPECT_EQ(understoodDate(written(pattern)), written("%Y-%m-%d")) << written(pattern);
    }
    for (const char* pattern :
         {"%Y-%m-%dT%H:%M:%S.000Z", "%Y.%m.%d_%H:%M:%S.MST", "%a %b %d %H:%M:%S GMT+01:00 %Y",
          "%a, %d %b %Y %H:%M:%S +0900 (JST)", "%b %d, %Y at %I:%M:%S %p", "%Y_%m_%d_%H_%M_%S"}) {
      GameInfo info;
      readDate(written(pattern), info);
      EXPECT_EQ(info.date + " " + info.time, written("%Y-%m-%d %H:%M:%S")) << written(pattern);
    }
    const bool couldSwap = parts.tm_mday <= 12 && parts.tm_mday != parts.tm_mon + 1;
    for (const char* pattern : {"%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y %H:%M"}) {
      EXPECT_EQ(understoodDate(written(pattern)).value_or(""),
                couldSwap ? "" : written("%Y-%m-%d"));
      EXPECT_EQ(yearOfDate(written(pattern)), 1900 + parts.tm_year);
    }
  }
  for (const char* text : {"1er février 2024", "1. Februar 2024", "２０２４年２月１日（木）"}) {
    EXPECT_EQ(understoodDate(text), "2024-02-01") << text;
  }
  for (const char* text : {"March 2021", "03/2021", "2021.03.??"})
    EXPECT_EQ(understoodDate(text), "2021-03");
}

TEST(Dates, MayHaveAShortYearOrAJapaneseEra) {
  for (const char* text : {"1/31/24", "令和6年1月31日", "令和６年１月３１日 水曜日", "R6.1.31"}) {
    EXPECT_EQ(understoodDate(text), "2024-01-31") << text;
  }
  EXPECT_EQ(understoodDate("31.01.98"), "1998-01-31");
  EXPECT_EQ(understoodDate("平成元年3月1日"), "1989-03-01");
  EXPECT_EQ(yearOfDate("31.01.24"), 2024);
}

TEST(Dates, MayHaveAFrenchOrJapaneseTime) {
  for (const char* text : {"31 janv. 2024 à 14h30", "2024年1月31日 14時30分", "2024/1/31 午後2:30",
                           "2024年1月31日午後2時30分00秒"}) {
    GameInfo info;
    readDate(text, info);
    EXPECT_EQ(info.date + " " + info.time, "2024-01-31 14:30:00") << text;
  }
}

TEST(Dates, WhatIsInDoubtStaysAsWrittenAndIsReported) {
  for (const auto& [date, doubt, year] : std::vector<std::tuple<std::string, std::string, int>>{
           {"31/02/2024", "is not in the calendar", 2024},
           {"2023.2.29", "is not in the calendar", 2023},
           {"13/13/2024", "is not in the calendar", 2024},
           {"31 April 2024", "is not in the calendar", 2024},
           {"01/02/2024", "could be either of two days", 2024},
           {"Spring 2024", "was not understood", 2024},
           {"01/02/24", "could be either of two days", 2024},
           {"15.01.24", "could be either of two days", 2024},
           {"令和6年2月30日", "is not in the calendar", 2024},
           {"40.40.40", "was not understood", 0},
           {"R6", "was not understood", 0},
           {"45718", "was not understood", 0}}) {
    const Record record = readRecord("[Date \"" + date + "\"] f5");
    EXPECT_EQ(record.game.info.date, date);
    EXPECT_EQ(yearOfDate(date), year);
    ASSERT_EQ(record.warnings.size(), 1U) << date;
    EXPECT_TRUE(record.warnings[0].english().starts_with(
        fmt::format("line 1: the date '{}' {}", date, doubt)));
  }
  EXPECT_EQ(warningsIn("[Date \"????.??.??\"] f5"), Strings{});
}

}  // namespace
}  // namespace kaeshi::impl
