#include "match/engine_client.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {

EngineClient::EngineClient(const EngineSpec& spec, std::stop_token stop)
    : spec_(spec), stop_(std::move(stop)), process_(spec.arguments, spec.directory) {}

double EngineClient::quit(std::chrono::milliseconds grace) {
  process_.writeLine("quit");
  return process_.finish(grace);
}

EngineClient::Deadline EngineClient::after(double seconds) {
  return std::chrono::steady_clock::now() +
         std::chrono::ceil<Deadline::duration>(std::chrono::duration<double>(seconds));
}

void EngineClient::send(const std::string& line) {
  if (!process_.writeLine(line)) throw ChildError("stopped reading its input");
}

void EngineClient::failToAnswer(std::string_view command) const {
  throw ChildError(fmt::format("did not answer '{}' in {} s", command, spec_.timeoutSeconds));
}

Square EngineClient::moveOfReply(std::string_view word) {
  if (const auto move = parseMove(word)) return *move;
  throw ChildError(fmt::format("answered {}, which is not a move", excerpt(word)));
}

}  // namespace kaeshi::impl
