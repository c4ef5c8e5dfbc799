#pragma once

// What is demanded of each parser, by the fuzzers and by the test that replays their corpus.

#include <stdexcept>
#include <string>
#include <string_view>

namespace kaeshi::impl {

inline void demand(bool holds, const std::string& fault) {
  if (!holds) throw std::logic_error(fault);
}

// Each throws Error to refuse its input. Any other exception is a fault.
void feedBook(std::string bytes);
void feedEdaxBook(const std::string& bytes);
void feedEdaxText(std::string bytes);
void feedEgaroucidBook(const std::string& bytes);
void feedWeights(std::string_view bytes);
void feedMessages(std::string_view lines);

// Whether the parser, named as a folder of corpus/ is, accepts the input. Throws at a fault.
bool parserAccepts(std::string_view parser, std::string bytes);

}  // namespace kaeshi::impl
