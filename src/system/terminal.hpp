#pragma once

#include <cstdio>
#include <string_view>

namespace kaeshi::impl {

// For the start of main(): UTF-8 on a terminal, and bytes as they are elsewhere.
void prepareStandardOutput();
// Throws Error with the cause if anything printed could not be written.
void flushStandardOutput();
// Whether a person is at the stream, on a terminal that understands escape sequences.
bool isTerminal(std::FILE* stream);
// The same, unless the user has set NO_COLOR.
bool wantsColor(std::FILE* stream);
// Whether the terminal was opened for this process and closes with it, as after a double click on
// Windows.
bool hasOwnWindow();

// One line of progress on stderr, rewritten in place. It shows nothing unless stderr is a terminal.
class StatusLine {
 public:
  StatusLine() = default;
  ~StatusLine() { clear(); }
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  // `text` is plain ASCII. It is cut to the terminal's width.
  void show(std::string_view text);
  // Call it before printing anything else.
  void clear();

 private:
  bool enabled_ = isTerminal(stderr);
  bool showing_ = false;
};

}  // namespace kaeshi::impl
