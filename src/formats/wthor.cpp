#include "formats/wthor.hpp"

#include <chrono>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kWthorHeaderBytes = 16;
constexpr char kEdaxPadding = 92;  // after the last move, where others write 0
constexpr int kTheoryEmpties = 24;
// With one empty square the perfect score is the real one, which is how we say "not known".
constexpr int kNoTheoryEmpties = 1;

struct WthorField {
  std::size_t offset;
  std::size_t bytes;

  [[nodiscard]] std::int64_t in(std::string_view data) const {
    std::int64_t value = 0;
    for (std::size_t i = bytes; i-- > 0;)
      value = value * 256 + static_cast<unsigned char>(data[offset + i]);
    return value;
  }
  void set(std::span<char> data, std::int64_t value) const {
    for (std::size_t i = 0; i < bytes; ++i) data[offset + i] = static_cast<char>(value >> (8 * i));
  }
};

namespace wthor {
constexpr WthorField kCentury{0, 1}, kYear{1, 1}, kMonth{2, 1}, kDay{3, 1};
constexpr WthorField kGames{4, 4}, kNames{8, 2}, kGameYear{10, 2};
constexpr WthorField kBoardSize{12, 1}, kSolitaires{13, 1}, kTheoryDepth{14, 1};

constexpr WthorField kTournament{0, 2}, kBlack{2, 2}, kWhite{4, 2}, kScore{6, 1}, kTheory{7, 1};
constexpr WthorField kNameNumbers{0, 6};  // the first three together
constexpr std::size_t kMovesOffset = 8;
}  // namespace wthor

// WTHOR has no magic number, but no text starts with such a date.
bool isWthorHeader(std::string_view bytes) {
  using namespace wthor;
  if (bytes.size() < kWthorHeaderBytes) return false;
  const std::int64_t century = kCentury.in(bytes);
  const std::int64_t size = kBoardSize.in(bytes);
  const bool dated = century >= 19 && century <= 21;
  const bool undated = century == 0 && kGames.in(bytes) > 0 && kNames.in(bytes) == 0;
  return (dated || undated) && kMonth.in(bytes) <= 12 && kDay.in(bytes) <= 31 &&
         (size == 0 || size == 8 || size == 10) && kSolitaires.in(bytes) <= 1;
}

std::string readWthorNameFile(const FileByName& files, std::string_view extension) {
  for (const std::string stem : {"WTHOR", "WTH", "Wthor", "wthor", "wth"}) {
    for (const std::string& ending : {std::string(extension), lowered(extension)}) {
      if (std::optional<std::string> bytes = files(stem + ending)) return std::move(*bytes);
    }
  }
  return {};
}

// Programs that write no names, Kaeshi among them, leave every number 0. But WTHOR has a
// tournament 0, with some games between unknown players, so one game cannot tell.
bool refersToNames(ByteBuffer& input, std::int64_t games) {
  constexpr std::int64_t kGamesLookedAt = 400;
  std::string_view bytes = input.peek(std::min(games, kGamesLookedAt) * kWthorGameBytes);
  for (; bytes.size() >= kWthorGameBytes; bytes.remove_prefix(kWthorGameBytes)) {
    if (wthor::kNameNumbers.in(bytes) != 0) return true;
  }
  return false;
}

Message wthorCannotHold(const Code& what) {
  return Message(codes::kFormatCannotHold, Message(codes::kAsWthor), Message(what));
}

}  // namespace

bool isWthorNameFile(const std::filesystem::path& path) {
  const std::string extension = lowered(path.extension().string());
  return extension == ".jou" || extension == ".trn";
}

WthorNameFiles findWthorNameFiles(const FileByName& files) {
  return {readWthorNameFile(files, ".JOU"), readWthorNameFile(files, ".TRN")};
}

bool startsAsWthor(ByteBuffer& input) {
  // Text from a pipe must not wait for a whole header.
  const std::string_view first = input.peek(1);
  return !first.empty() && first[0] < ' ' && !isSpace(first[0]) &&
         isWthorHeader(input.peek(kWthorHeaderBytes));
}

WthorReader::WthorReader(ByteBuffer& input, const WthorNameFiles& names)
    : input_(input),
      players_(WthorList::Players, names.players),
      tournaments_(WthorList::Tournaments, names.tournaments) {
  readHeader();
}

void WthorReader::readHeader() {
  using namespace wthor;
  const std::string_view header = input_.peek(kWthorHeaderBytes);
  if (kGames.in(header) == 0 && kNames.in(header) != 0) {
    throw Error(codes::kWthorNameFile);
  }
  if (kBoardSize.in(header) == 10) requireStandardSize("10");
  if (kSolitaires.in(header) != 0) throw Error(codes::kWthorSolitaires);
  promised_ = kGames.in(header);
  seen_ = 0;
  year_ = kGameYear.in(header) == 0 ? "" : std::to_string(kGameYear.in(header));
  hasTheory_ = kTheoryDepth.in(header) != kNoTheoryEmpties;
  input_.drop(kWthorHeaderBytes);
  hasNames_ = refersToNames(input_, promised_);
}

Game WthorReader::readGame(std::string_view bytes) {
  using namespace wthor;
  std::string_view written = bytes.substr(kMovesOffset);
  while (!written.empty() && (written.back() == 0 || written.back() == kEdaxPadding))
    written.remove_suffix(1);
  std::vector<Square> moves;
  moves.reserve(written.size());
  for (const char byte : written) {
    const int code = static_cast<unsigned char>(byte);
    const int column = code % 10 - 1;
    const int row = code / 10 - 1;
    if (column < 0 || column > 7 || row < 0 || row > 7) {
      throw Error(codes::kWthorBadSquare, moves.size() + 1, code);
    }
    moves.push_back(squareAt(column, row));
  }
  Game game = Game::fromMoves(moves);
  const auto nameAt = [&](WthorNames& names, WthorField field) {
    return names.lookUp(field.in(bytes), seen_);
  };
  if (hasNames_ || kNameNumbers.in(bytes) != 0) {
    game.info.black.name = nameAt(players_, kBlack);
    game.info.white.name = nameAt(players_, kWhite);
    game.info.event = nameAt(tournaments_, kTournament);
  }
  game.info.date = year_;
  if (const auto discs = static_cast<int>(kScore.in(bytes)); discs <= kSquares) {
    game.info.result = GameResult::fromBlackLead(2 * discs - kSquares);
  }
  if (const auto discs = static_cast<int>(kTheory.in(bytes)); hasTheory_ && discs <= kSquares) {
    game.info.theoreticalBlackDiscs = discs;
  }
  return game;
}

bool WthorReader::read(Record& record) {
  while (seen_ == promised_ && isWthorHeader(input_.peek(kWthorHeaderBytes))) readHeader();
  const std::string_view bytes = input_.peek(kWthorGameBytes);
  if (seen_ == promised_) {
    if (bytes.empty() || bytes == "\x1a") return false;
    throw Error(codes::kWthorExtraData, promised_);
  }
  if (bytes.size() < kWthorGameBytes) {
    throw Error(codes::kWthorCutOff, seen_, promised_);
  }
  ++seen_;
  try {
    record.game = readGame(bytes);
  } catch (const Error& error) {
    record.error = error.message();
  }
  input_.drop(kWthorGameBytes);
  if (seen_ == promised_) {
    for (WthorNames* names : {&players_, &tournaments_}) {
      for (Message& warning : names->takeWarnings()) record.warnings.push_back(std::move(warning));
    }
  }
  return true;
}

std::string WthorEncoder::encode(const Game& game) {
  using namespace wthor;
  if (game.start() != Board{}) throw Error(wthorCannotHold(codes::kLostSetUp));
  std::string bytes(kWthorGameBytes, '\0');
  std::size_t at = kMovesOffset;
  for (const Square move : game.movesTo(game.last())) {
    if (move != kPass) bytes[at++] = static_cast<char>(10 * (rowOf(move) + 1) + columnOf(move) + 1);
  }
  const Board& board = game.lastBoard();
  const int lead = board.position.finalScore() * (board.toMove == Color::Black ? 1 : -1);
  const bool recorded = game.info.result && !isGameOver(board.position);
  const std::optional<int> discs = recorded ? blackDiscsOf(*game.info.result) : std::nullopt;
  kScore.set(bytes, discs.value_or((kSquares + lead) / 2));
  kTheory.set(bytes, game.info.theoreticalBlackDiscs.value_or(0));

  const int year = yearOfDate(game.info.date);
  if (games_++ == 0) year_ = year;
  yearsDiffer_ = yearsDiffer_ || year != year_;
  if (game.info.theoreticalBlackDiscs) ++gamesWithTheory_;
  return bytes;
}

std::string WthorEncoder::header() const {
  using namespace wthor;
  const std::chrono::year_month_day today(
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
  std::string bytes(kWthorHeaderBytes, '\0');
  kCentury.set(bytes, static_cast<int>(today.year()) / 100);
  kYear.set(bytes, static_cast<int>(today.year()) % 100);
  kMonth.set(bytes, static_cast<unsigned>(today.month()));
  kDay.set(bytes, static_cast<unsigned>(today.day()));
  kGames.set(bytes, games_);
  kGameYear.set(bytes, yearsDiffer_ ? 0 : std::max(year_, 0));
  kBoardSize.set(bytes, 8);
  kTheoryDepth.set(bytes, gamesWithTheory_ == games_ ? kTheoryEmpties : kNoTheoryEmpties);
  return bytes;
}

void WthorEncoder::settle(std::span<char, kWthorGameBytes> game) const {
  if (gamesWithTheory_ != games_) game[wthor::kTheory.offset] = game[wthor::kScore.offset];
}

std::vector<Message> WthorEncoder::warnings() const {
  std::vector<Message> lost;
  if (yearsDiffer_) lost.push_back(wthorCannotHold(codes::kLostYears));
  if (gamesWithTheory_ != 0 && gamesWithTheory_ != games_) {
    lost.push_back(wthorCannotHold(codes::kLostSomeTheory));
  }
  return lost;
}

}  // namespace kaeshi::impl
