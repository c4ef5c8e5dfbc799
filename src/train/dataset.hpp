#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "eval/scaled.hpp"

namespace kaeshi::impl {

// One labelled position, as a batch file holds it. The mover always has a move.
struct [[gnu::packed]] Sample {
  Bitboard player;
  Bitboard opponent;
  std::int16_t label;  // in Scaled units, for the mover
  std::uint16_t game;  // its number within the batch

  [[nodiscard]] Position position() const { return {player, opponent}; }
  // Whole games are held out, since the positions of one game give each other away.
  [[nodiscard]] bool forValidation() const { return game % 64 == 63; }
};

// A folder of numbered batch files, each written whole or not at all.
class Dataset {
 public:
  explicit Dataset(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // The numbers of the batches that are there, rising. None if the folder is missing.
  [[nodiscard]] std::vector<int> batches() const;
  // The last `most` of them. Throws Error if there are none.
  [[nodiscard]] std::vector<int> newestBatches(int most) const;
  [[nodiscard]] std::size_t sampleCount(int batch) const;
  // Throws Error for a damaged file.
  [[nodiscard]] std::vector<Sample> read(int batch) const;
  // Throws Error if the folder lacks some of the first `count` batches and cannot take them.
  void checkRoomFor(int count) const;
  void write(int batch, std::span<const Sample> samples) const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  [[nodiscard]] std::filesystem::path fileOf(int batch) const;

  std::filesystem::path folder_;
};

// Gets one line of progress at a time.
using TrainingLog = std::function<void(const std::string&)>;

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random() % i]);
}

// One stream of random numbers for each part of a job, whichever thread or run gets to that part.
inline Random randomFor(std::uint64_t seed, std::uint64_t part) {
  std::seed_seq sequence{seed, seed >> 32, part, part >> 32};
  return Random(sequence);
}

}  // namespace kaeshi::impl
