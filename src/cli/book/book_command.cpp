#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "book/book_file.hpp"
#include "book/edax.hpp"
#include "book/edax_text.hpp"
#include "book/egaroucid.hpp"
#include "book/reach.hpp"
#include "cli/book/book_output.hpp"
#include "cli/commands.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "formats/byte_buffer.hpp"
#include "runtime/native_engine.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"

#ifndef KAESHI_ENGINE_ONLY
#include "cli/archive/own_book_flag.hpp"
#endif

namespace kaeshi::impl {
namespace {

struct BookFlags {
  std::optional<std::string> file;
  std::string argument;
  std::string encoding;
  std::vector<std::string> sources;
  bool json = false;
  bool builtIn = false;
  std::function<std::optional<BookDraft>()> ownBook = [] { return std::nullopt; };
  ReachLimits limits;

  void addBookToRead(Command& command) {
    command.option("--book", file, "The book (default: the built-in one)").valueName("FILE");
  }
  void addBookToChange(Command& command, const std::string& help) {
    command.option("--book", file, help).valueName("FILE").required();
  }
  [[nodiscard]] std::shared_ptr<const Book> book() const {
    if (file) refuseInputAsStandardOutput(*file);
    return file ? Book::open(*file) : builtInBook();
  }
  [[nodiscard]] std::string target() const { return file.value_or(""); }
};

ExitStatus changeBook(const std::string& name, const std::function<void(BookDraft&)>& change) {
  const BookFile file(name);
  BookDraft draft = file.load();
  const std::size_t sizeBefore = draft.size();
  change(draft);
  file.save(draft);
  printResultLine(fmt::format("{}: {} positions; it had {}", name, draft.size(), sizeBefore));
  return ExitStatus::Done;
}

ExitStatus runBookShow(const BookFlags& flags) {
  const std::shared_ptr<const Book> book = flags.book();
  Input input(flags.argument, flags.encoding);
  for (const char* gap = ""; const std::optional<Record> record = input.next(); gap = "\n") {
    printResultLine(flags.json ? bookPageJson(*book, record->game)
                               : gap + bookPageText(*book, record->game));
  }
  return input.status();
}

ExitStatus runBookMerge(const BookFlags& flags) {
  const std::optional<BookDraft> own = flags.ownBook();
  if (flags.sources.empty() && !flags.builtIn && !own) {
    throw Error("name a book to merge, as a file or with a flag such as --built-in");
  }
  return changeBook(flags.target(), [&](BookDraft& draft) {
    for (const std::string& source : flags.sources) draft.merge(BookDraft(*Book::open(source)));
    if (flags.builtIn) draft.merge(BookDraft(*builtInBook()));
    if (own) draft.merge(*own);
  });
}

ExitStatus runBookPrune(const BookFlags& flags) {
  // Pruning creates no book, so this refuses a mistyped name.
  Book::open(flags.target());
  return changeBook(flags.target(),
                    [&](BookDraft& draft) { draft = prunedBook(draft, flags.limits); });
}

ExitStatus runBookVerify(const BookFlags& flags) {
  const std::shared_ptr<const Book> book = flags.book();
  const BookDraft draft(*book);
  checkBackedUp(draft, book->name());
  const std::size_t waiting = draft.positionsLackingLeaf().size();
  const nlohmann::ordered_json json{{"positions", draft.size()}, {"unsearched", waiting}};
  printResultLine(flags.json
                      ? json.dump()
                      : fmt::format("{}: sound; {} positions, {} of them with moves left to search",
                                    book->name(), draft.size(), waiting));
  return ExitStatus::Done;
}

BookDraft bookToImport(const BookFlags& flags) {
  const std::string& name = flags.argument;
  std::string content = readFile(name);
  if (contentOf(content) == Content::EdaxBook) return readEdaxBook(content, name);
  if (contentOf(content) == Content::EgaroucidBook) return readEgaroucidBook(content, name);
  BookDraft draft = readEdaxText(sourceOfBytes(std::move(content)), name, flags.encoding);
  if (const std::size_t unscored = draft.positionsLackingLeaf().size(); unscored > 0) {
    fmt::print(stderr, "kaeshi: {}: searching the positions that lack a leaf: {}\n",
               printable(name), unscored);
  }
  return withEveryLeaf(std::move(draft), nativeOptions({}));
}

ExitStatus runBookImport(const BookFlags& flags) {
  return changeBook(flags.target(), [&](BookDraft& draft) { draft.merge(bookToImport(flags)); });
}

ExitStatus runBookExport(const BookFlags& flags) {
  const OutputFile file(flags.argument, Content::EdaxBook, {flags.target()});
  const BookDraft draft(*flags.book());
  file.replace(writeEdaxBook(withEveryLeaf(draft, nativeOptions({}))));
  // A stream may be the standard output, where the book must stay whole.
  fmt::print(file.isStream() ? stderr : stdout, "{}: {} positions\n", flags.argument, draft.size());
  return ExitStatus::Done;
}

}  // namespace

void addBookCommand(Command& root) {
  auto flags = std::make_shared<BookFlags>();
  Command book = root.subcommand("book", "Look into opening books, and make them");
  const auto add = [&](const char* name, const char* help, ExitStatus (*run)(const BookFlags&)) {
    Command command = book.subcommand(name, help);
    command.action([flags, run] { return run(*flags); });
    return command;
  };
  constexpr const char* kExtendedHelp = "The book to extend, or to create";

  Command show = add("show", "Show each position's opening name and book moves", runBookShow);
  show.option("INPUT", flags->argument, kInputHelp).required();
  addEncodingOption(show, flags->encoding);
  show.flag("--json", flags->json, "Print JSON Lines");
  flags->addBookToRead(show);

  addBookGrowthCommands(book);

  Command merge = add("merge", "Add other books to a book", runBookMerge);
  merge.option("FILES", flags->sources, "The books to add");
  merge.flag("--built-in", flags->builtIn, "Add the built-in book");
#ifndef KAESHI_ENGINE_ONLY
  flags->ownBook = addOwnBookFlag(merge);
#endif
  flags->addBookToChange(merge, kExtendedHelp);

  Command prune = add("prune", "Remove the costly or long lines of a book", runBookPrune);
  flags->addBookToChange(prune, "The book to prune");
  prune.option("--max-loss", flags->limits.maxLoss, "Keep lines that lose no more than this in all")
      .valueName("DISCS")
      .range(0, kNoLossLimit);
  prune.option("--plies", flags->limits.plies, "Keep this many moves of each line")
      .valueName("N")
      .range(0, kSquares);

  Command verify = add("verify", "Check every position, move and score", runBookVerify);
  verify.flag("--json", flags->json, "Print JSON");
  flags->addBookToRead(verify);

  Command importer = add("import", "Add an Edax or Egaroucid book to a book", runBookImport);
  importer.option("FILE", flags->argument, "Edax's book.dat or text export, or Egaroucid's .egbk3")
      .required();
  addEncodingOption(importer, flags->encoding);
  flags->addBookToChange(importer, kExtendedHelp);

  Command exporter = add("export", "Write a book as an Edax book.dat", runBookExport);
  exporter.option("FILE", flags->argument, "The Edax book to write").required();
  flags->addBookToRead(exporter);
}

}  // namespace kaeshi::impl
