#pragma once

// A match as a sharded job. Its items are the games, and the two of an opening stay together.

#include "cli/common/sharding.hpp"
#include "match/match.hpp"
#include "shard/merger.hpp"

namespace kaeshi::impl {

// `job` says where the openings come from. Returns the highest number of a game that it played.
int playMatchShard(const ShardFlags& flags, Job job, MatchSettings settings,
                   MatchOpenings& openings, std::uint64_t seed);

// Prints the games and the summary as JSON, and the summary for people on stderr.
void mergeMatchShards(Merger& merger);

}  // namespace kaeshi::impl
