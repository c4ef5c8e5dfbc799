// The opening book as the user has deepened it, and the names of openings.

#include <array>
#include <chrono>
#include <nlohmann/json.hpp>

#include "app/codes.hpp"
#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "archive/archive_json.hpp"
#include "base/error.hpp"
#include "book/deepener.hpp"
#include "book/leaf_search.hpp"
#include "book/opening_names.hpp"
#include "study/result_json.hpp"

namespace kaeshi::impl {
namespace {

Json answerBookAt(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const auto book = call.services.ownBook(database);
  return toJson(book ? book->lookUp(call.board().position) : std::nullopt, kPageStyle);
}

// What was found is kept after a stop too, as when the tab is closed.
Json answerDeepenBook(const Call& call) {
  const Game game = call.game();
  const auto end = std::chrono::steady_clock::now() +
                   std::chrono::duration<double>(call.seconds("seconds").value_or(0));
  Database database = call.services.openArchive(Intent::Write);
  const auto book = call.services.ownBook(database);
  if (!book) throw Error(codes::kNoBookToDeepen);
  BookDraft draft(*book);
  const EnginePool::Lease engine = call.services.borrowEngine();
  BookDeepener deepener(draft, *engine,
                        {.root = game.lastBoard().position, .way = wayToEndOf(game)});
  std::vector<Position> searched;
  bool idle = false;
  while (!idle && (searched.empty() || std::chrono::steady_clock::now() < end)) {
    const std::vector<Position> more = deepener.step(call.stop);
    searched.insert(searched.end(), more.begin(), more.end());
    idle = more.empty();
  }
  if (!searched.empty()) addToOwnBook(database, draft, searched);
  return {{"searches", searched.size()}, {"finished", idle && !call.stop.stop_requested()}};
}

Json answerOpeningName(const Call& call) {
  const Game game = call.game();
  Json answer = Json::object();
  if (const OpeningName* name = openingOf(game, game.last())) answer["name"] = toJson(*name);
  return answer;
}

}  // namespace

std::span<const Route> bookRoutes() {
  static constexpr std::array kRoutes{Route{"book_at", LaneName::Archive, answerBookAt},
                                      Route{"opening_name", LaneName::Quick, answerOpeningName},
                                      archiveSearchRoute("book_deepen", answerDeepenBook)};
  return kRoutes;
}

}  // namespace kaeshi::impl
