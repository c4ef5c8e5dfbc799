#pragma once

// A search's result and a book's moves as JSON, for the command line and the page alike.

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "book/book.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

struct JsonStyle {
  int scoreDecimals = 2;
  // The key under which every line is listed; null for no list.
  const char* linesKey = nullptr;
  bool withDepth = false;
  // Otherwise only a selective score has its `confidence`.
  bool alwaysConfidence = false;
};

constexpr JsonStyle kPageStyle{
    .scoreDecimals = 1, .linesKey = "lines", .withDepth = true, .alwaysConfidence = true};

// A line is {move, score, exact, proof, confidence, outcome, depth, pv}, with `outcome` only once
// it is proved. A result has the same keys for the position, and {bounds: {lower, upper}, nodes,
// seconds}.
nlohmann::ordered_json toJson(const Result& result, const JsonStyle& style);
// {error, lines}, both null if the book does not say.
nlohmann::ordered_json toJson(const std::optional<BookTrust>& trust);
// {score, moves: [{move, score, linked}]}, each with its trust. Out of book the score is null.
nlohmann::ordered_json toJson(const std::optional<BookAnswer>& answer, const JsonStyle& style = {});

// A whole number is written as one: 4, not 4.0.
nlohmann::ordered_json discsJson(double discs, int decimals = 1);
nlohmann::ordered_json moveNamesJson(std::span<const Square> moves);

}  // namespace kaeshi::impl
