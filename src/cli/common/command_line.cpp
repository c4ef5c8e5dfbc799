#include "cli/common/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

// CLI11 would take a board that starts with an empty square for an option, and split text in
// square brackets at its commas. It is shown both behind this mark, which each option removes.
constexpr char kShield = '\x1f';

std::string shielded(const std::string& argument) {
  constexpr std::size_t kRow = 8;
  const bool board = argument.starts_with('-') && argument.size() >= kRow &&
                     argument.find_first_not_of("-.*XxOoBbWw01 /\r\n") >= kRow;
  return board || argument.starts_with('[') ? kShield + argument : argument;
}

std::string unshielded(const std::string& value) {
  return value.substr(value.starts_with(kShield) ? 1 : 0);
}

void printFailure(const std::exception& error) {
  // Unlike fmt::print, it does not throw if stderr is what failed.
  std::fprintf(stderr, "kaeshi: %s\n", error.what());
}

// While it lives, a failed flush of std::cout ends the process, as a closed pipe does. The
// protocols write from several threads while they wait for input, so no exception could.
class CheckedCout : public std::streambuf {
 public:
  CheckedCout() : usual_(std::cout.rdbuf(this)) {}
  ~CheckedCout() override { std::cout.rdbuf(usual_); }
  CheckedCout(const CheckedCout&) = delete;
  CheckedCout& operator=(const CheckedCout&) = delete;

 protected:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    std::fwrite(text, 1, size, stdout);
    return size;
  }

  int overflow(int character) override {
    if (character != EOF) std::putchar(character);
    return 0;
  }

  int sync() override {
    try {
      flushStandardOutput();
      return 0;
    } catch (const std::exception& error) {
      printFailure(error);
      std::_Exit(static_cast<int>(ExitStatus::Failed));
    }
  }

 private:
  std::streambuf* usual_;
};

ExitStatus parseAndRun(CLI::App& app, std::vector<std::string> lastFirst,
                       const std::function<ExitStatus()>& chosen) {
  try {
    app.parse(lastFirst);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
  }
  return chosen();
}

OptionOutline outlineOf(const CLI::Option& option) {
  OptionOutline outline;
  for (const std::string& name : option.get_snames()) outline.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) outline.names.push_back("--" + name);
  outline.help = option.get_description();
  outline.required = option.get_required();
  if (option.get_expected_max() == 0) return outline;
  outline.defaultValue = option.get_default_str();
  // With oneOf, the type reads "TEXT:{a,b}".
  const std::string type = option.get_type_name();
  outline.value = outline.names.empty() ? option.get_name() : type.substr(0, type.find(':'));
  if (const std::size_t brace = type.find('{'); brace != std::string::npos) {
    outline.choices = CLI::detail::split(type.substr(brace + 1, type.find('}') - brace - 1), ',');
  }
  if (option.get_items_expected_max() > 1) outline.value += "...";
  return outline;
}

CommandOutline outlineOf(const CLI::App& app, const std::string& path) {
  CommandOutline outline{app.get_name(), path, app.get_description(), app.get_footer(), {}, {}};
  for (const CLI::Option* option : app.get_options()) outline.options.push_back(outlineOf(*option));
  for (const CLI::App* below : app.get_subcommands({})) {
    if (below->get_group().empty()) continue;
    outline.subcommands.push_back(outlineOf(*below, path + " " + below->get_name()));
  }
  return outline;
}

}  // namespace

Option& Option::required() {
  option_->required();
  return *this;
}

Option& Option::range(double least, double most) {
  option_->check([least, most](const std::string& text) -> std::string {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (!text.empty() && *end == '\0' && value >= least && value <= most) return {};
    return fmt::format("'{}' is not a number from {} to {}", text, least, most);
  });
  return *this;
}

Option& Option::oneOf(const std::vector<std::string>& choices) {
  option_->check(CLI::IsMember(choices));
  return *this;
}

Option& Option::valueName(const std::string& name) {
  option_->type_name(name);
  return *this;
}

Option& Option::showDefault() {
  option_->capture_default_str();
  return *this;
}

Option& Option::excludes(const Option& another) {
  option_->excludes(another.option_);
  return *this;
}

Option& Option::needs(const Option& another) {
  option_->needs(another.option_);
  return *this;
}

Option& Option::check(void (*accept)(const std::string&)) {
  option_->check([accept](const std::string& text) -> std::string {
    try {
      accept(text);
      return {};
    } catch (const std::exception& error) {
      return error.what();
    }
  });
  return *this;
}

Command Command::subcommand(const std::string& name, const std::string& description) {
  app_->require_subcommand(1);
  // Or on Windows a path such as /games would be an option.
  return {app_->add_subcommand(name, description)->allow_windows_style_options(false), chosen_};
}

void Command::footer(const std::string& text) { app_->footer(text); }

void Command::hide() { app_->group(""); }

CommandOutline Command::outline() const { return outlineOf(*app_, app_->get_name()); }

Option Command::flag(const std::string& name, bool& value, const std::string& help) {
  return Option(app_->add_flag(name, value, help));
}

template <typename Value>
Option Command::option(const std::string& name, Value& value, const std::string& help) {
  return Option(app_->add_option(name, value, help)->transform(unshielded));
}

using Text = const std::string&;
template Option Command::option(Text, int&, Text);
template Option Command::option(Text, std::uint64_t&, Text);
template Option Command::option(Text, double&, Text);
template Option Command::option(Text, std::string&, Text);
template Option Command::option(Text, std::optional<int>&, Text);
template Option Command::option(Text, std::optional<std::uint64_t>&, Text);
template Option Command::option(Text, std::optional<double>&, Text);
template Option Command::option(Text, std::optional<std::string>&, Text);
template Option Command::option(Text, std::vector<std::string>&, Text);

void Command::action(std::function<ExitStatus()> run) {
  app_->callback([chosen = chosen_, run = std::move(run)] { *chosen = run; });
}

ExitStatus runCommandLine(int argc, char** argv, const std::string& version,
                          const std::function<void(Command&)>& addCommands) {
  CLI::App app("Kaeshi: an Othello engine and study app", "kaeshi");
  app.set_version_flag("--version", version);
  std::function<ExitStatus()> chosen;
  Command root(&app, &chosen);
  addCommands(root);
  std::vector<std::string> lastFirst;
  for (int i = argc - 1; i > 0; --i) lastFirst.push_back(shielded(argv[i]));
  CheckedCout checked;
  try {
    const ExitStatus status = parseAndRun(app, std::move(lastFirst), chosen);
    flushStandardOutput();
    return status;
  } catch (const std::exception& error) {
    printFailure(error);
    return ExitStatus::Failed;
  }
}

}  // namespace kaeshi::impl
