#pragma once

// A line above a game that names its players or its day: "Ann vs Bob, 2024-01-31".

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"

namespace kaeshi::impl {

struct Title {
  std::string text;  // the whole line
  std::string black;
  std::string white;
  std::string date;
  std::string result;
  std::vector<std::string> rest;
  bool coloursAssumed = false;

  [[nodiscard]] bool namesPlayers() const { return !black.empty(); }
  // Takes in another line of the same title. False if the two name the same fact.
  bool join(const Title& other);
  // Adds what the record does not say itself, and warns of the rest.
  void describe(Record& record) const;
  void leaveOut(Record& record) const;
};

// Nothing if the line says nothing that a record could hold.
std::optional<Title> readTitle(std::string_view line);

// "Game 2" or "Ann vs Bob", which may stand between any two games.
bool isHeading(std::string_view line);

}  // namespace kaeshi::impl
