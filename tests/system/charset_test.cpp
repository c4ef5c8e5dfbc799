#include "system/charset.hpp"

#include <gtest/gtest.h>

#include <tuple>

namespace kaeshi::impl {
namespace {

using namespace std::string_view_literals;
using Decoding = std::tuple<std::string, std::size_t, bool>;

Decoding decodingOf(std::string_view bytes, const std::string& charset) {
  const DecodedText decoded = decodeText(bytes, charset).value();
  return {decoded.text, decoded.bytesUsed, decoded.valid};
}

TEST(Charset, WideTextInEitherOrder) {
  const std::string text = "A\u77f3\U00020bb7";
  EXPECT_EQ(decodingOf("A\0\xf3\x77\x42\xd8\xb7\xdf"sv, "UTF-16LE"), Decoding(text, 8, true));
  EXPECT_EQ(decodingOf("\0A\x77\xf3\xd8\x42\xdf\xb7"sv, "UTF-16BE"), Decoding(text, 8, true));
  EXPECT_EQ(decodingOf("A\0\0\0\xf3\x77\0\0\xb7\x0b\2\0"sv, "UTF-32LE"), Decoding(text, 12, true));
  EXPECT_EQ(decodingOf("\0\0\0A\0\0\x77\xf3\0\2\x0b\xb7"sv, "UTF-32BE"), Decoding(text, 12, true));
}

TEST(Charset, ACharacterThatIsCutOffIsLeftForLater) {
  EXPECT_EQ(decodingOf("A\0\x42\xd8\xb7"sv, "UTF-16LE"), Decoding("A", 2, true));
  EXPECT_EQ(decodingOf("A\0\0\0\xf3\x77\0"sv, "UTF-32LE"), Decoding("A", 4, true));
}

TEST(Charset, WhatIsNoCharacterIsReplaced) {
  EXPECT_EQ(decodingOf("\x42\xd8Z\0"sv, "UTF-16LE"), Decoding("\ufffdZ", 4, false));
  EXPECT_EQ(decodingOf("\xb7\xdfZ\0"sv, "UTF-16LE"), Decoding("\ufffdZ", 4, false));
  EXPECT_EQ(decodingOf("\0\0\x11\0Z\0\0\0"sv, "UTF-32LE"), Decoding("\ufffdZ", 8, false));
}

TEST(Charset, TheNamesThatSgfFilesState) {
  EXPECT_EQ(decodingOf("\x90\xce", "CP932"), Decoding("\u77f3", 2, true));
  EXPECT_EQ(decodingOf("\xc0\xd0", "euc-jp"), Decoding("\u77f3", 2, true));
  EXPECT_EQ(decodingOf("\xca\xaf", "gb2312"), Decoding("\u77f3", 2, true));
  EXPECT_EQ(decodingOf("\xdf", "windows-1251"), Decoding("\u042f", 1, true));
  EXPECT_EQ(decodingOf("\xa3", "iso-8859-2"), Decoding("\u0141", 1, true));
  EXPECT_FALSE(decodeText("text", "klingon"));
}

}  // namespace
}  // namespace kaeshi::impl
