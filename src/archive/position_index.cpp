#include "archive/position_index.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "archive/codes.hpp"
#include "archive/digest.hpp"
#include "core/symmetry.hpp"

namespace kaeshi::impl {
namespace {

static_assert(std::endian::native == std::endian::little, "the words are stored as they lie");

// A column is cut into blocks, a row of the table each, so that a small import rewrites little.
constexpr std::int64_t kBlockGames = 4096;
constexpr std::int64_t kBlocksInColumn = std::int64_t{1} << 32;

struct WordField {
  int shift;
  int bits;

  [[nodiscard]] constexpr int in(std::uint64_t word) const {
    return static_cast<int>((word >> shift) & ((1U << bits) - 1));
  }
  [[nodiscard]] constexpr std::uint64_t holding(int value) const {
    return static_cast<std::uint64_t>(value) << shift;
  }
};

// A word of 0 says that the game has no such position.
constexpr WordField kMovePlusOne{0, 7};  // in the canonical orientation
constexpr WordField kAfterPass{7, 1};
constexpr WordField kMarginPlusOne{8, 7};  // 0 if unknown
constexpr WordField kWinnerCode{15, 2};
// The other 47 bits are of the position's hash: among a million games, one search in 10^8 counts a
// game too many.
constexpr std::uint64_t kKeyBits = ~std::uint64_t{0} << 17;

enum WinnerCode : std::uint8_t { kUnknownWinner, kDrawn, kBlackWon, kWhiteWon };

std::uint64_t finishBits(const Finish& finish) {
  if (!finish.known) return 0;
  const WinnerCode won = finish.winner == Color::Black ? kBlackWon : kWhiteWon;
  return kWinnerCode.holding(finish.winner ? won : kDrawn) |
         kMarginPlusOne.holding(finish.margin.value_or(-1) + 1);
}

Finish finishIn(std::uint64_t word) {
  const int code = kWinnerCode.in(word);
  Finish finish{.known = code != kUnknownWinner};
  if (code >= kBlackWon) finish.winner = code == kBlackWon ? Color::Black : Color::White;
  if (const int margin = kMarginPlusOne.in(word); margin != 0) finish.margin = margin - 1;
  return finish;
}

// A position that must pass is filed under the one after the pass, which has as many discs.
struct Filing {
  Filing(const Board& board, bool passes) {
    const Board filed = passes ? board.played(kPass) : board;
    const Canonical least = canonical(filed.position);
    key = Digest().add(Board{least.position, filed.toMove}).value() & kKeyBits;
    symmetry = least.symmetry;
    discs = kSquares - board.position.emptyCount();
  }

  std::uint64_t key;
  Symmetry symmetry;
  int discs;
};

std::int64_t blockChecksum(std::int64_t id, std::span<const std::uint64_t> words) {
  Digest digest;
  digest.add(id);
  for (const std::uint64_t word : words) digest.add(word);
  return digest.value();
}

Statement selectBlocks(Database& database, int discs, std::int64_t first, std::int64_t last) {
  return database.query(
      "SELECT id, checksum, entries FROM positions WHERE id BETWEEN ? AND ? ORDER BY id",
      discs * kBlocksInColumn + first, discs * kBlocksInColumn + last);
}

std::vector<std::uint64_t> blockWords(const Database& database, const Statement& row) {
  const std::string_view bytes = row.text(2);
  std::vector<std::uint64_t> words(bytes.size() / sizeof(std::uint64_t));
  if (!words.empty()) std::memcpy(words.data(), bytes.data(), std::span(words).size_bytes());
  if (blockChecksum(row.integer(0), words) != row.integer(1)) {
    database.refuseAsDamaged(Message(codes::kBadPositionBlock));
  }
  return words;
}

}  // namespace

Finish Finish::of(const Game& game) {
  const std::optional<GameResult> result = game.result();
  if (!result) return {};
  Finish finish{.known = true, .winner = result->winner};
  if (const std::optional<double> lead = result->blackLead()) {
    finish.margin = static_cast<int>(std::lround(std::min<double>(std::abs(*lead), kSquares)));
  }
  return finish;
}

std::vector<Visit> visitsTo(Database& database, const Board& board) {
  const bool passes = mustPass(board.position);
  const Filing filing(board, passes);
  const std::uint64_t wanted = filing.key | kAfterPass.holding(passes ? 1 : 0);
  const std::uint64_t compared = kKeyBits | kAfterPass.holding(passes ? 1 : 0);
  std::vector<Visit> visits;
  Statement blocks = selectBlocks(database, filing.discs, 0, kBlocksInColumn - 1);
  while (blocks.next()) {
    GameId game = blocks.integer(0) % kBlocksInColumn * kBlockGames;
    for (const std::uint64_t word : blockWords(database, blocks)) {
      ++game;
      if ((word & compared) != wanted || word == 0) continue;
      const Square filed = std::clamp(kMovePlusOne.in(word)-1, 0, kNoMove);
      const Square move = passes ? kPass : transformSquare(filed, inverse(filing.symmetry));
      visits.push_back({game, move, finishIn(word)});
    }
  }
  return visits;
}

std::vector<IndexEntry> indexEntriesOf(const Game& game) {
  const std::uint64_t finish = finishBits(Finish::of(game));
  std::vector<IndexEntry> entries;
  entries.reserve(kSquares);
  for (NodeId id = kRoot; id != kNoNode; id = game.node(id).firstChild) {
    const GameNode& node = game.node(id);
    const Square move = node.firstChild == kNoNode ? kNoMove : game.node(node.firstChild).move;
    if (move == kPass) continue;
    const bool endsBeforePass = move == kNoMove && mustPass(node.board.position);
    const Filing filing(node.board, endsBeforePass);
    const bool afterPass = endsBeforePass || node.move == kPass;
    entries.push_back(
        {filing.discs, filing.key | finish | kAfterPass.holding(afterPass ? 1 : 0) |
                           kMovePlusOne.holding(transformSquare(move, filing.symmetry) + 1)});
  }
  return entries;
}

void renumberIndex(Database& database, std::span<const GameId> newIds) {
  const GameId firstGone = std::ranges::find(newIds.subspan(1), 0) - newIds.begin();
  const std::int64_t firstBlock = (firstGone - 1) / kBlockGames;
  for (int discs = 0; discs <= kSquares; ++discs) {
    std::vector<std::pair<GameId, IndexEntry>> kept;
    Statement blocks = selectBlocks(database, discs, firstBlock, kBlocksInColumn - 1);
    while (blocks.next()) {
      GameId game = blocks.integer(0) % kBlocksInColumn * kBlockGames;
      for (const std::uint64_t word : blockWords(database, blocks)) {
        if (++game >= std::ssize(newIds)) database.refuseAsDamaged(Message(codes::kGamesMissing));
        if (word != 0 && newIds[game] != 0)
          kept.emplace_back(newIds[game], IndexEntry{discs, word});
      }
    }
    database.run("DELETE FROM positions WHERE id >= ? AND id < ?",
                 discs * kBlocksInColumn + firstBlock, (discs + 1) * kBlocksInColumn);
    IndexWriter writer(database);
    for (const auto& [game, entry] : kept) writer.add(game, {&entry, 1});
    writer.flush();
  }
}

std::vector<std::uint64_t>& IndexWriter::column(int discs) {
  const auto [found, isNew] = columns_.try_emplace(discs);
  if (isNew) {
    Statement stored = selectBlocks(database_, discs, block_, block_);
    if (stored.next()) found->second = blockWords(database_, stored);
  }
  return found->second;
}

void IndexWriter::add(GameId game, std::span<const IndexEntry> entries) {
  const std::int64_t block = (game - 1) / kBlockGames;
  if (block != block_) flush();
  block_ = block;
  for (const IndexEntry& entry : entries) {
    std::vector<std::uint64_t>& words = column(entry.discs);
    words.resize((game - 1) % kBlockGames);
    words.push_back(entry.word);
  }
}

void IndexWriter::flush() {
  for (const auto& [discs, words] : columns_) {
    const std::int64_t id = discs * kBlocksInColumn + block_;
    const Blob blob{{reinterpret_cast<const char*>(words.data()), std::span(words).size_bytes()}};
    database_.run("INSERT OR REPLACE INTO positions (id, checksum, entries) VALUES (?, ?, ?)", id,
                  blockChecksum(id, words), blob);
  }
  columns_.clear();
}

}  // namespace kaeshi::impl
