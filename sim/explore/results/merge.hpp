#pragma once

#include <string>
#include <vector>

#include "explore/results/results.hpp"

namespace carrysim::explore {

/// The result that the shards' study would have had in one piece. A folder stands for its JSON files. Throws
/// InputError, which names each shard that is missing, doubled, cut short or of another study.
StoredResult merge_shards(const std::vector<std::string>& paths);

}  // namespace carrysim::explore
