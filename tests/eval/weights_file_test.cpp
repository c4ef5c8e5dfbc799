#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "eval/parameters.hpp"
#include "eval/sections.hpp"
#include "runtime/native_engine.hpp"

namespace kaeshi::impl {
namespace {

// A file of the same version as `model`, with another payload and a right checksum.
std::string resealed(const std::string& model, const std::string& payload) {
  return seal({"KAESHIWT", sealedVersion(model), {}}, payload);
}

std::string refusalOfWeights(const std::string& content) {
  try {
    const Parameters parameters(content, "my.weights");
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(WeightsFile, ComesBackWholeOrIsRefusedWithTheCause) {
  const std::string good = builtInParameters().fileContent();
  EXPECT_TRUE(Parameters(good, "").fileContent() == good);
  const auto changedAt = [&](std::size_t offset) {
    std::string content = good;
    content[offset] ^= 2;
    return content;
  };
  EXPECT_EQ(refusalOfWeights(""), "my.weights: not a Kaeshi weights file");
  EXPECT_EQ(refusalOfWeights(good.substr(0, 12)), "my.weights: the weights file is cut short");
  EXPECT_EQ(refusalOfWeights(good.substr(0, 132)),
            "my.weights: the weights file is cut short: 100 of " +
                std::to_string(good.size() - 32) + " bytes");
  EXPECT_EQ(refusalOfWeights(changedAt(8)),
            "my.weights: a weights file of version 0; this program reads version 2");
  for (const std::string& damaged : {changedAt(5000), changedAt(good.size() - 1), good + "x"}) {
    EXPECT_EQ(refusalOfWeights(damaged),
              "my.weights: the weights file is damaged: its checksum does not match");
  }
}

TEST(WeightsFile, OfVersion1HoldsTheSameNumbers) {
  Parameters parameters = builtInParameters();
  // Version 1 has no room for these.
  parameters.policy = {};
  parameters.small->ranker = LinearRanker();
  parameters.small->forecast = kStandardForecast;
  const std::string untagged = parameters.identity();
  ASSERT_EQ(sealedVersion(untagged), 1U);
  const Parameters old(untagged, "");
  EXPECT_TRUE(old.identity() == untagged);
  // The table is made anew from the curves, by a maths library that may round differently.
  for (const int deep : {9, 30}) {
    EXPECT_NEAR(old.small->deviations.at(30, 3, deep), parameters.small->deviations.at(30, 3, deep),
                16);
  }
  EXPECT_EQ(refusalOfWeights(resealed(untagged, untagged.substr(kSealBytes + 64))),
            "my.weights: these weights are for a network of another size");
}

TEST(WeightsFile, SkipsUnknownSectionsAndNamesAWrongOne) {
  const std::string good = Parameters().fileContent();
  const std::string payload = good.substr(kSealBytes);
  std::array<std::byte, 3> extra{};
  const std::array later{Section{"later", "i8", {3, 1, 1}, {extra}}};
  EXPECT_TRUE(Parameters(resealed(good, writeSections(later) + payload), "").fileContent() == good);

  // `offset` counts from the start of the section's tag.
  const auto refusalWith = [&](std::string_view tag, std::size_t offset, std::string_view bytes) {
    std::string changed = payload;
    return refusalOfWeights(
        resealed(good, changed.replace(changed.find(tag) + offset, bytes.size(), bytes)));
  };
  EXPECT_EQ(refusalWith("hidden.bias", 0, "x"),
            "my.weights: the weights have no section 'hidden.bias'");
  EXPECT_EQ(refusalWith("hidden.bias", 32, "\x20"),
            "my.weights: the weights' section 'hidden.bias' is 16x32x1, and this program needs "
            "16x16x1");
  EXPECT_EQ(refusalWith("design", 48, "abcd"),
            "my.weights: these weights are for a network with other inputs or scales");
  // A zero here would be a divisor.
  EXPECT_EQ(refusalWith("forecast", 56, std::string(4, '\0')),
            "my.weights: the weights' section 'forecast' holds numbers that cannot be right");
  EXPECT_EQ(refusalOfWeights(resealed(good, payload.substr(0, payload.size() - 1))),
            "my.weights: the weights have no section 'ranker.patterns'");
}

TEST(WeightsFile, KeepsATunedForecastAndTellsItApart) {
  Parameters tuned;
  tuned.small->forecast.gap += 1;
  EXPECT_TRUE(Parameters(tuned.fileContent(), "").small->forecast == tuned.small->forecast);
  EXPECT_FALSE(tuned.identity() == Parameters().identity());
}

TEST(Deviations, AreTheFittedCurvesInFixedPoint) {
  const Parameters parameters = builtInParameters();
  for (int empties = 2; empties <= kSquares; ++empties) {
    for (int deep = 1; deep <= empties; ++deep) {
      const double stored = parameters.small->deviations.at(empties, deep / 3, deep);
      ASSERT_NEAR(stored / (1 << Deviations::kFractionBits),
                  parameters.small->errors.deviation(empties, deep / 3, deep), 1e-5);
    }
  }
}

}  // namespace
}  // namespace kaeshi::impl
