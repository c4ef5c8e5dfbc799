#include <cstring>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "book/draft.hpp"
#include "book/edax.hpp"
#include "book/edax_text.hpp"
#include "book/egaroucid.hpp"
#include "core/board.hpp"
#include "eval/parameters.hpp"
#include "eval/weights.hpp"
#include "formats/byte_buffer.hpp"
#include "fuzz/parsers.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {
namespace {

// Mends the checksum of each frame, which would otherwise keep every mutation from the parser.
std::string resealed(std::string bytes) {
  for (std::size_t at = 0; at + kSealBytes <= bytes.size();) {
    std::uint64_t length = 0;
    std::memcpy(&length, &bytes[at + 16], sizeof length);
    const std::string_view payload = std::string_view(bytes).substr(at + kSealBytes, length);
    const std::uint64_t checksum = checksumOf(payload);
    std::memcpy(&bytes[at + 24], &checksum, sizeof checksum);
    at += kSealBytes + payload.size();
  }
  return bytes;
}

// Weights are megabytes long, so in their corpus "ZZ" and a 24-bit count stand for that many zeros.
std::string withZerosSpelt(std::string_view bytes) {
  constexpr std::size_t kMostBytes = 32 << 20;
  std::string whole;
  while (!bytes.empty() && whole.size() < kMostBytes) {
    const bool zeros = bytes.starts_with("ZZ") && bytes.size() >= 5;
    std::uint32_t count = 1;
    if (zeros) std::memcpy(&count, &bytes[2], 3);
    whole.append(count, zeros ? '\0' : bytes.front());
    bytes.remove_prefix(zeros ? 5 : 1);
  }
  return whole;
}

// A book that was accepted must be saved and exported in forms that read back.
void useDraft(BookDraft draft) {
  try {
    const auto book = Book::fromBytes(draft.encode(), "saved");
    demand(book->size() == draft.size(), "saving loses positions");
    for (const BookEntry* entry : draft.parentsFirst()) {
      demand(book->lookUp(entry->position).has_value(), "a saved position is not found");
    }
    static_cast<void>(readEdaxBook(writeEdaxBook(draft), "exported"));
  } catch (const Error& error) {
    demand(false, error.what());
  }
}

}  // namespace

void feedBook(std::string bytes) {
  useDraft(BookDraft(*Book::fromBytes(resealed(std::move(bytes)), "book")));
}

void feedEdaxBook(const std::string& bytes) { useDraft(readEdaxBook(bytes, "book")); }

void feedEdaxText(std::string bytes) {
  useDraft(readEdaxText(sourceOfBytes(std::move(bytes)), "book", ""));
}

void feedEgaroucidBook(const std::string& bytes) { useDraft(readEgaroucidBook(bytes, "book")); }

// Whatever their numbers, weights that were accepted must be safe, and change no exact score.
void feedWeights(std::string_view bytes) {
  constexpr Position kFourteenEmpties{0x3010121636102004, 0x76e2ce8c9efdf09};
  constexpr int kItsScore = 6;
  const Parameters parameters(resealed(withZerosSpelt(bytes)), "weights");
  Engine engine({.hashMegabytes = 1, .weights = std::make_shared<const Weights>(parameters)});
  static_cast<void>(engine.search(Board{}.position, {.depth = 6}));
  const Result solved = engine.search(kFourteenEmpties, {.goal = Goal::Exact});
  demand(solved.best().score == kItsScore, "the weights changed an exact score");
}

}  // namespace kaeshi::impl
