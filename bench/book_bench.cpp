// Opening a book of ten million positions, and looking positions up in it. The book is made up:
// its positions are random discs, but it is stored and checked like any other.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <fstream>

#include "book/book.hpp"
#include "core/random.hpp"
#include "system/files.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kLargeBookPositions = 10'000'000;

BookEntry madeUpEntry(Random& random) {
  const Bitboard discs = random();
  const Bitboard mine = discs & random();
  return {canonical({mine, discs ^ mine}).position};
}

// Deleted when the program ends.
struct LargeBookFile {
  std::filesystem::path path = std::filesystem::temp_directory_path() /
                               ("kaeshi-bench-" + std::to_string(std::random_device{}()));

  LargeBookFile() {
    Random random(1);
    std::vector<BookEntry> entries(kLargeBookPositions);
    for (BookEntry& entry : entries) entry = madeUpEntry(random);
    std::ranges::sort(entries, {}, &BookEntry::position);
    replaceFile(path, encodeBook(entries));
  }
  ~LargeBookFile() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }
};

const std::filesystem::path& largeBookPath() {
  static const LargeBookFile file;
  return file.path;
}

// 0 on systems other than Linux.
double residentMegabytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmRSS:") {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

void openLargeBook(benchmark::State& state) {
  const std::filesystem::path& path = largeBookPath();
  while (state.KeepRunning()) benchmark::DoNotOptimize(Book::open(path));
  state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(path)) / (1 << 20);
}

void lookUpInLargeBook(benchmark::State& state) {
  const auto book = Book::open(largeBookPath());
  Random random(1);
  while (state.KeepRunning()) {
    if (!book->lookUp(madeUpEntry(random).position)) state.SkipWithError("a position is missing");
  }
  state.counters["resident_MB"] = residentMegabytes();
}

BENCHMARK(openLargeBook)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK(lookUpInLargeBook)->Unit(benchmark::kMillisecond)->Iterations(5000);

}  // namespace
}  // namespace kaeshi::impl
