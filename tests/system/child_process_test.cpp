#include "system/child_process.hpp"

#include <gtest/gtest.h>

namespace kaeshi::impl {
namespace {

using namespace std::chrono_literals;

// A command for the system's own shell.
std::vector<std::string> shellCommand([[maybe_unused]] const std::string& posix,
                                      [[maybe_unused]] const std::string& windows) {
#ifdef _WIN32
  return {"cmd", "/v:on", "/c", windows};
#else
  return {"sh", "-c", posix};
#endif
}

// Only a hang should reach it.
ChildProcess::Deadline farDeadline() { return std::chrono::steady_clock::now() + 120s; }

TEST(ChildProcess, AnswersAfterAWaitThatTimedOutAndTellsHowItEnded) {
  ChildProcess child(
      shellCommand("read word; echo got $word; exit 3", "set /p word=& echo got !word!& exit 3"),
      {});
  EXPECT_EQ(child.readLine(std::chrono::steady_clock::now() + 120ms), std::nullopt);
  EXPECT_TRUE(child.writeLine("f5"));
  EXPECT_EQ(child.readLine(farDeadline()), "got f5");
  try {
    child.readLine(farDeadline());
    FAIL() << "it wrote more";
  } catch (const ChildError& error) {
    EXPECT_STREQ(error.what(), "exited with status 3");
  }
}

TEST(ChildProcess, OneThatNeverReadsBlocksNeitherWritingNorTheEnd) {
  ChildProcess child(shellCommand("sleep 600", "for /l %i in (1,1,2000000000) do @rem"), {});
  const std::string line(999, 'x');
  int written = 0;
  while (written < 10'000 && child.writeLine(line)) ++written;
  EXPECT_GT(written, 0);
  EXPECT_LT(written, 10'000);
  child.finish(0ms);
}

TEST(ChildProcess, AMissingProgramOrFolderIsRefused) {
  EXPECT_THROW(ChildProcess({"no-such-engine"}, {}), Error);
  EXPECT_THROW(ChildProcess(shellCommand("exit", "exit"), "no-such-folder"), Error);
}

}  // namespace
}  // namespace kaeshi::impl
