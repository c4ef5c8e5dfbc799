#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/manual/manual.hpp"

namespace kaeshi::impl {

// Only the install step runs this, so it is no part of the program's interface.
void addDescribeCommand(Command& root, const char* version) {
  auto form = std::make_shared<std::string>();
  Command command = root.subcommand("describe", "Print the man page or a shell's completions");
  command.hide();
  command.option("FORM", *form, "What to print").required().oneOf({"man", "bash", "zsh"});
  command.action([form, root, version] {
    const CommandOutline program = root.outline();
    fmt::print("{}", *form == "man"    ? manPage(program, version)
                     : *form == "bash" ? bashCompletion(program)
                                       : zshCompletion(program));
    return ExitStatus::Done;
  });
}

}  // namespace kaeshi::impl
