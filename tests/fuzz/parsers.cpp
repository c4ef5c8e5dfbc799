#include "fuzz/parsers.hpp"

#include <map>

#include "base/error.hpp"
#include "formats/fuzz_check.hpp"

namespace kaeshi::impl {
namespace {

// A reader's fuzzer keeps only the inputs that are detected as its own format.
bool readerAccepts(std::string_view reader, std::string bytes) {
  static const std::map<std::string_view, std::string_view> prefixes = {
      {"plain", ""},      {"encodings", ""},  {"ggf", "(;GM[Othello]"},
      {"sgf", "(;GM[2]"}, {"pgn", "[Event "}, {"json", "{\""},
      {"wthor", "\x14"},  {"table", ""},      {"grid", ""},
      {"labels", ""},     {"link", ""}};
  if (!bytes.starts_with(prefixes.at(reader))) return false;
  const std::string fault = faultInReading(std::move(bytes));
  demand(fault.empty(), fault);
  return true;
}

}  // namespace

bool parserAccepts(std::string_view parser, std::string bytes) {
  static const std::map<std::string_view, void (*)(std::string&)> feeders = {
      {"book", [](std::string& input) { feedBook(std::move(input)); }},
      {"edax", [](std::string& input) { feedEdaxBook(input); }},
      {"edax_text", [](std::string& input) { feedEdaxText(std::move(input)); }},
      {"egaroucid", [](std::string& input) { feedEgaroucidBook(input); }},
      {"weights", [](std::string& input) { feedWeights(input); }},
      {"messages", [](std::string& input) { feedMessages(input); }}};
  if (!feeders.contains(parser)) return readerAccepts(parser, std::move(bytes));
  try {
    feeders.at(parser)(bytes);
    return true;
  } catch (const Error& error) {
    demand(*error.what() != '\0', "a refusal without a cause");
    return false;
  }
}

}  // namespace kaeshi::impl
