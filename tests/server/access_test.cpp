#include "server/access.hpp"

#include <gtest/gtest.h>

namespace kaeshi::impl {
namespace {

TEST(Access, OnLoopbackOnlyLoopbackNamesAreAllowed) {
  for (const char* host : {"localhost", "localhost:8864", "127.0.0.1:9", "[::1]:8864", "[::1]"}) {
    EXPECT_TRUE(isAllowedHost(host, "127.0.0.1")) << host;
  }
  for (const char* host : {"", "example.com", "localhost.example.com", "127.0.0.1.example.com:80",
                           "localhost:80@example.com", "192.0.2.1:8864", "["}) {
    EXPECT_FALSE(isAllowedHost(host, "127.0.0.1")) << host;
  }
}

TEST(Access, AnOpenServerAlsoAllowsAddressesAndItsOwnName) {
  EXPECT_TRUE(isAllowedHost("192.0.2.1:8864", "0.0.0.0"));
  EXPECT_TRUE(isAllowedHost("[2001:db8::1]:8864", "::"));
  EXPECT_TRUE(isAllowedHost("club.example:8864", "club.example"));
  EXPECT_FALSE(isAllowedHost("cafe.de:8864", "0.0.0.0"));
}

TEST(Access, TheOriginMustMatchToThePort) {
  EXPECT_TRUE(isOwnOrigin("http://localhost:8864", "localhost:8864"));
  for (const char* origin : {"", "null", "http://localhost:8865", "http://localhost:88640"}) {
    EXPECT_FALSE(isOwnOrigin(origin, "localhost:8864")) << origin;
  }
}

}  // namespace
}  // namespace kaeshi::impl
