#pragma once

// The commands' view of CLI11, whose header is too slow to compile once per command.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace kaeshi::impl {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

struct OptionOutline {
  std::vector<std::string> names;  // with their dashes; none for a positional argument
  std::string value;               // what the value is called; empty for a flag
  std::vector<std::string> choices;
  std::string help;
  std::string defaultValue;
  bool required = false;
};

struct CommandOutline {
  std::string name;
  std::string path;  // "kaeshi train fit"
  std::string description;
  std::string footer;
  std::vector<OptionOutline> options;
  std::vector<CommandOutline> subcommands;
};

class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option& required();
  Option& range(double least, double most);
  Option& oneOf(const std::vector<std::string>& choices);
  Option& valueName(const std::string& name);
  Option& showDefault();
  Option& excludes(const Option& another);
  Option& needs(const Option& another);
  // An exception from `accept` is wrong usage.
  Option& check(void (*accept)(const std::string&));

 private:
  CLI::Option* option_;
};

class Command {
 public:
  Command(CLI::App* app, std::function<ExitStatus()>* chosen) : app_(app), chosen_(chosen) {}

  Command subcommand(const std::string& name, const std::string& description);
  void footer(const std::string& text);
  // Keeps this command out of the help and the outline.
  void hide();
  // All that has been declared for this command and below it.
  [[nodiscard]] CommandOutline outline() const;
  Option flag(const std::string& name, bool& value, const std::string& help);
  // A name without dashes is positional. Value is int, std::uint64_t, double or std::string, an
  // optional of one of them, or a vector of strings. It must live as long as the action.
  template <typename Value>
  Option option(const std::string& name, Value& value, const std::string& help);
  // What to run when this command is chosen. An exception is printed, with exit status 1.
  void action(std::function<ExitStatus()> run);

 private:
  CLI::App* app_;
  std::function<ExitStatus()>* chosen_;
};

// Parses the arguments against the commands that `addCommands` declares, and runs the chosen one.
ExitStatus runCommandLine(int argc, char** argv, const std::string& version,
                          const std::function<void(Command&)>& addCommands);

}  // namespace kaeshi::impl
