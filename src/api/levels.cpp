// The levels of <kaeshi/kaeshi.h>.

#include "api/arguments.hpp"
#include "api/handles.hpp"

struct KaeshiLevel : kaeshi::impl::Lendable<kaeshi::impl::SparringPartner> {
  using Lendable::Lendable;
};

using namespace kaeshi::impl;

static_assert(kTopLevel == KAESHI_TOP_LEVEL);

KaeshiStatus kaeshi_level_new(int32_t number, uint64_t seed, KaeshiLevel** level) {
  return guarded([&] {
    KaeshiLevel*& made = required(level, "level");
    made = new KaeshiLevel(ratedLevel(number, seed));
  });
}

void kaeshi_level_free(KaeshiLevel* level) { delete level; }

KaeshiStatus kaeshi_level_move(KaeshiLevel* level, const KaeshiPosition* position, KaeshiStop* stop,
                               int32_t* move) {
  return guarded([&] {
    int32_t& chosen = required(move, "move");
    chosen = Loan<SparringPartner>(level, "level")
                 ->chooseMove(checkedBoard(position).position, kRatedTime, tokenOf(stop));
  });
}

KaeshiStatus kaeshi_level_rating(int32_t number, int32_t* rating) {
  return guarded([&] { required(rating, "rating") = describeLevel(number).rating; });
}
