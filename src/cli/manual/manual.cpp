#include "cli/manual/manual.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kaeshi::impl {
namespace {

constexpr std::string_view kManOpening = R"roff(.nh
.ad l
.SH NAME
kaeshi \- Othello engine and study app
.SH SYNOPSIS
.B kaeshi
.I COMMAND
[\fIOPTIONS\fR]
.SH DESCRIPTION
Kaeshi solves and analyses Othello positions, reviews games, and serves a web app for study.
.PP
.I INPUT
is a file, \- for standard input, or the game or board itself as one argument.
Its format is found from its content.
A board is 64 cells of X (black), O and \-, from a1 to h1 and on to h8, then a space and the side
to move.
A score is in discs for the side to move.
.SH OPTIONS
)roff";

constexpr std::string_view kManClosing = R"roff(.SH ENVIRONMENT
.TP
.B KAESHI_HOME
The folder for your data; by default, kaeshi in $XDG_DATA_HOME or in \(ti/.local/share.
.TP
.B KAESHI_CPU
Set it to \fBportable\fR to use neither the AVX2 nor the NEON kernels.
.TP
.B NO_COLOR
Turns colour off.
.SH EXIT STATUS
0 when all was done, 1 for bad input or a failure, and 2 for wrong usage.
.SH SEE ALSO
The full manual is installed beside this page, in share/doc/kaeshi.
)roff";

constexpr std::string_view kBashReader = R"bash(
_kaeshi() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command=kaeshi commands options values offer typed
  _kaeshi_words
  for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ " $commands " == *" $typed "* ]] || continue
    command+=" $typed"
    _kaeshi_words
  done
  offer=${values:-$commands}
  [[ $word != -* ]] || offer=$options
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word")
}

# Where nothing is offered, the shell offers files.
complete -o default -F _kaeshi kaeshi
)bash";

std::string withSeparator(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

using Escapes = std::initializer_list<std::pair<char, std::string_view>>;

std::string withEscapes(std::string_view text, Escapes escapes) {
  std::string result;
  for (const char& letter : text) {
    const auto* found = std::ranges::find(escapes, letter, &Escapes::value_type::first);
    result += found == escapes.end() ? std::string_view(&letter, 1) : found->second;
  }
  return result;
}

// The command, and after it all those below it.
std::string forEveryCommand(const CommandOutline& command,
                            std::string (*write)(const CommandOutline&)) {
  std::string text = write(command);
  for (const CommandOutline& below : command.subcommands) text += forEveryCommand(below, write);
  return text;
}

// The \& keeps a dot at the start of a line from being read as a request, and the \: lets a long
// list of choices be broken.
std::string roff(std::string_view text) {
  return "\\&" +
         withEscapes(
             text,
             {{'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {'|', "|\\:"}, {'\n', "\n.br\n\\&"}});
}

std::string manOption(const OptionOutline& option) {
  const std::string value =
      option.choices.empty() ? option.value : withSeparator(option.choices, "|");
  // The default of --threads depends on the machine, and the page may be made on another.
  const std::string usual = option.names == std::vector<std::string>{"--threads"}
                                ? "one for each core"
                                : option.defaultValue;
  return fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}{}\n", roff(withSeparator(option.names, ", ")),
                     option.names.empty() ? "" : " ", roff(value), roff(option.help),
                     option.defaultValue.empty() ? "" : roff(" (default: " + usual + ")"));
}

std::string manSection(const CommandOutline& command) {
  std::string usage = command.path + (command.subcommands.empty() ? " [OPTIONS]" : " COMMAND");
  std::string options;
  for (const OptionOutline& option : command.options) {
    if (option.names.empty())
      usage += option.required ? " " + option.value : " [" + option.value + "]";
    if (option.names.empty() || option.names.back() != "--help") options += manOption(option);
  }
  return fmt::format(".SS \"{}\"\n{}.\n{}{}", roff(usage), roff(command.description), options,
                     command.footer.empty() ? "" : ".PP\n" + roff(command.footer) + "\n");
}

std::string bashCase(const CommandOutline& command) {
  std::string commands;
  std::string options;
  std::string values;
  for (const CommandOutline& below : command.subcommands) commands += " " + below.name;
  for (const OptionOutline& option : command.options) {
    for (const std::string& name : option.names) {
      options += " " + name;
      if (option.choices.empty()) continue;
      values += fmt::format("      [[ $previous != {} ]] || values='{}'\n", name,
                            withSeparator(option.choices, " "));
    }
  }
  return fmt::format("    '{}')\n      commands='{}'\n      options='{}'\n{}      ;;\n",
                     command.path, commands, options, values);
}

// For a place inside single quotes.
std::string zshText(std::string_view text) {
  return withEscapes(text, {{'\'', "'\\''"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}});
}

std::string zshSpecs(const OptionOutline& option) {
  const std::string& value = option.value;
  const bool path = option.names.empty() ||
                    std::ranges::any_of(std::initializer_list<const char*>{"FILE", "DIR", "INPUT"},
                                        [&](const char* word) { return value.starts_with(word); });
  const std::string offer = !option.choices.empty() ? "(" + withSeparator(option.choices, " ") + ")"
                            : path                  ? "_files"
                                                    : " ";
  const std::string argument = value.empty() ? "" : ":" + zshText(value) + ":" + offer;
  const char* repeats = value.ends_with("...") ? "*" : "";
  if (option.names.empty()) return fmt::format(" \\\n    '{}{}'", repeats, argument);
  std::string specs;
  for (const std::string& name : option.names) {
    specs += fmt::format(" \\\n    '{}{}[{}]{}'", repeats, name, zshText(option.help), argument);
  }
  return specs;
}

std::string zshFunction(const CommandOutline& command) {
  const std::string name = "_" + withEscapes(command.path, {{' ', "_"}});
  std::string specs;
  for (const OptionOutline& option : command.options) specs += zshSpecs(option);
  if (command.subcommands.empty())
    return fmt::format("{}() {{\n  _arguments{}\n}}\n\n", name, specs);
  std::string commands;
  for (const CommandOutline& below : command.subcommands) {
    commands += fmt::format("    '{}:{}'\n", below.name, zshText(below.description));
  }
  return fmt::format(R"zsh({0}() {{
  local context line state state_descr commands=(
{1}  )
  _arguments{2} \
    ': :->command' '*:: :->rest' && return
  case $state in
    command) _describe command commands ;;
    rest) (( $+functions[{0}_$words[1]] )) && {0}_$words[1] ;;
  esac
}}

)zsh",
                     name, commands, specs);
}

}  // namespace

std::string manPage(const CommandOutline& program, std::string_view version) {
  std::string page = fmt::format(".TH KAESHI 1 \"\" \"Kaeshi {}\"\n{}", version, kManOpening);
  for (const OptionOutline& option : program.options) page += manOption(option);
  page += ".SH COMMANDS\n";
  for (const CommandOutline& command : program.subcommands) {
    page += forEveryCommand(command, manSection);
  }
  return page.append(kManClosing);
}

std::string bashCompletion(const CommandOutline& program) {
  return fmt::format("_kaeshi_words() {{\n  values=\n  case $command in\n{}  esac\n}}\n{}",
                     forEveryCommand(program, bashCase), kBashReader);
}

std::string zshCompletion(const CommandOutline& program) {
  return "#compdef kaeshi\n\n" + forEveryCommand(program, zshFunction) + "_kaeshi \"$@\"\n";
}

}  // namespace kaeshi::impl
