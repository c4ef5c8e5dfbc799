#include "server/base64.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

TEST(Base64, PadsAsTheStandardSays) {
  EXPECT_EQ(toBase64(""), "");
  EXPECT_EQ(toBase64("f"), "Zg==");
  EXPECT_EQ(toBase64("fo"), "Zm8=");
  EXPECT_EQ(toBase64("foo\xfb\xff\xfe"), "Zm9v+//+");
}

TEST(Base64, EveryByteAndLengthComesBack) {
  std::string bytes;
  for (int value = 0; value <= 256; ++value) {
    EXPECT_EQ(fromBase64(toBase64(bytes)), bytes);
    bytes += static_cast<char>(value);
  }
}

TEST(Base64, OtherCharactersAreRefused) { EXPECT_THROW(fromBase64("Zm=9v"), Error); }

}  // namespace
}  // namespace kaeshi::impl
