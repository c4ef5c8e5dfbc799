#include "formats/wthor_names.hpp"

#include <algorithm>
#include <utility>

#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/decoder.hpp"
#include "formats/fields.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kNameHeaderBytes = 16;
constexpr std::size_t kGameCountAt = 4;
constexpr std::size_t kNameCountAt = 8;

constexpr std::size_t nameBytes(WthorList list) { return list == WthorList::Players ? 20 : 26; }

constexpr const char* usualFileName(WthorList list) {
  return list == WthorList::Players ? "WTHOR.JOU" : "WTHOR.TRN";
}

// Nothing if the file is of another kind, the other list included.
std::optional<std::size_t> namesPromised(WthorList list, std::string_view bytes) {
  if (bytes.size() < kNameHeaderBytes ||
      bytes.find_first_not_of('\0', kGameCountAt) < kNameCountAt) {
    return std::nullopt;
  }
  const std::size_t count = static_cast<unsigned char>(bytes[kNameCountAt]) +
                            256U * static_cast<unsigned char>(bytes[kNameCountAt + 1]);
  const WthorList other = list == WthorList::Players ? WthorList::Tournaments : WthorList::Players;
  if (bytes.size() == kNameHeaderBytes + count * nameBytes(other)) return std::nullopt;
  return count;
}

}  // namespace

WthorNames::WthorNames(WthorList list, std::string_view bytes)
    : list_(list), present_(!bytes.empty()) {
  if (!present_) return;
  const std::optional<std::size_t> promised = namesPromised(list, bytes);
  const std::size_t width = nameBytes(list);
  std::size_t garbled = 0;
  for (std::size_t at = kNameHeaderBytes; promised && at + width <= bytes.size(); at += width) {
    std::string_view name = bytes.substr(at, width);
    name = name.substr(0, name.find('\0'));
    if (std::ranges::any_of(name, [](char c) { return isAscii(c) && c < ' ' && !isSpace(c); })) {
      ++garbled;
      name = "";
    }
    names_.push_back(isUtf8(name) ? knownText(name)
                                  : knownText(toUtf8Replacing(name, "ISO-8859-1")));
  }
  if (!promised) {
    fault_.emplace(list == WthorList::Players ? codes::kWthorNotPlayers
                                              : codes::kWthorNotTournaments);
  } else if (size() != *promised) {
    fault_.emplace(codes::kWthorNameCount, size(), *promised);
  } else if (garbled > 0) {
    fault_.emplace(codes::kWthorNamesGarbled, garbled);
  }
  sound_ = !fault_;
}

std::string WthorNames::lookUp(std::int64_t number, std::int64_t game) {
  if (std::cmp_less(number, size())) return names_[static_cast<std::size_t>(number)];
  if (number == 0) return {};  // It stands for an unknown name.
  if (std::exchange(lastLacking_, game) != game) ++gamesLacking_;
  return {};
}

std::vector<Message> WthorNames::takeWarnings() {
  std::vector<Message> warnings;
  if (fault_) warnings.emplace_back(codes::kAt, usualFileName(list_), *fault_);
  fault_.reset();
  if (gamesLacking_ > 0) {
    const Code& ofFile = sound_ ? codes::kWthorNamesOutdated : codes::kWthorNamesDamaged;
    warnings.emplace_back(present_ ? ofFile : codes::kWthorNamesMissing, usualFileName(list_),
                          gamesLacking_);
  }
  gamesLacking_ = lastLacking_ = 0;
  return warnings;
}

WthorNames checkedWthorNames(WthorList list, std::string_view bytes) {
  // No bytes would stand for no file.
  WthorNames names(list, bytes.empty() ? " " : bytes);
  if (const std::optional<Message>& fault = names.fault()) throw Error(*fault);
  return names;
}

}  // namespace kaeshi::impl
