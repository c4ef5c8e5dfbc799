#pragma once

// The last three empties on AVX2: all six orders of the squares are played at once, in line form.

#include "core/isa/avx2_turned.hpp"

KAESHI_ISA_BEGIN

// A set bit in line form is a disc of ours.
[[gnu::always_inline]] inline bool cutsWithThree(const CrossingTable& crossings, Turned player,
                                                 Bitboard empties, int alpha) {
  const LineForm form(crossings, empties);
  Pairs start = form.toLines(player);
  int discs = count(toBitboard(player));

  // Step 1. We play each pair's first square. If we must pass, the sides change names.
  const Pairs firstRuns = form.runsOfThree(start);
  Pairs firstFlips = without(firstRuns, start);
  const bool passes = _mm256_testz_si256(firstFlips, firstFlips) != 0;
  if (passes) [[unlikely]] {
    const Bitboard ours = toBitboard(player);
    if (_mm256_testz_si256(firstRuns, firstRuns) != 0)
      return Position{ours, ~(ours | empties)}.finalScore() > alpha;
    firstFlips = firstRuns;
    start = ~start;
    discs = kSquares - 3 - discs;
    alpha = -alpha;
  }
  // From here on, a lane stands for the order that ends with its pair.
  const Pairs opened = start | fromPairBefore(form.carried(firstFlips));
  firstFlips = fromPairBefore(firstFlips);

  // Step 2. They play the second square, and where they cannot, we do.
  const Pairs secondRuns = form.runsOfTwo(opened);
  const Pairs theirFlips = secondRuns & opened;
  const Pairs theyPass = whereNone(theirFlips);
  const Pairs secondFlips = theirFlips | (secondRuns & theyPass);
  const Pairs changed = form.carried(secondFlips);
  const Pairs answered = without(reversed(opened), changed) | (changed & theyPass);

  // Step 3. The last square goes to the other side if it can play there, and else to the same one.
  const Pairs lastRuns = form.runsOfLast(answered);
  const Pairs dueFlips = without(lastRuns, answered ^ theyPass);
  const Pairs lastPasses = whereNone(dueFlips);
  const Pairs lastFlips = dueFlips | (lastRuns & lastPasses);
  const Pairs theyPlayLast = theyPass ^ lastPasses;

  // Step 4. Count. A square that neither can play goes to the winner, which matters only if our
  // discs are just at the bound: so it is ours exactly when the bound is above a draw.
  const int mostThatFallShort = (alpha + kSquares) / 2;
  const Pairs firstCounts = countOnLines(firstFlips, Pairs{});
  const Pairs flipsWon =
      totalOf(_mm256_add_epi8(_mm256_sub_epi8(firstCounts, countOnLines(secondFlips, theyPass)),
                              countOnLines(lastFlips, theyPlayLast)));
  const Pairs lastIsTheirs =
      _mm256_blendv_epi8(theyPlayLast, _mm256_set1_epi32(alpha < 0 ? -1 : 0), whereNone(lastRuns));
  // A lane that is all ones counts as -1.
  const Pairs flipsNeeded = _mm256_sub_epi32(
      _mm256_add_epi32(_mm256_set1_epi32(mostThatFallShort - discs - 2), theyPass), lastIsTheirs);
  const PairSet cuts = setOf(_mm256_cmpgt_epi32(flipsWon, flipsNeeded));

  // Step 5. Minimax. The two orders with the same first square are in the same lane of each half.
  // Our second move counts only if they can play neither square.
  const auto either = [](PairSet lanes) { return lanes | lanes >> 4; };
  const PairSet legal = ~setOf(whereNone(firstFlips)) & 0b111;
  const PairSet goesOn = ~setOf(whereNone(secondFlips));
  const PairSet theyPlay = ~setOf(theyPass);
  PairSet good = either(theyPlay | (goesOn & cuts)) & ~either(theyPlay & ~cuts);
  if (const PairSet over = legal & ~either(goesOn)) [[unlikely]] {
    // With two squares left, half the score is the discs above 31, and one more for the winner.
    const Pairs lead = _mm256_add_epi32(totalOf(firstCounts), _mm256_set1_epi32(discs + 1 - 31));
    const Pairs half = _mm256_add_epi32(lead, _mm256_sign_epi32(_mm256_set1_epi32(1), lead));
    good |=
        over & setOf(_mm256_cmpgt_epi32(_mm256_add_epi32(half, half), _mm256_set1_epi32(alpha)));
  }
  return ((good & legal) != 0) != passes;
}

KAESHI_ISA_END
