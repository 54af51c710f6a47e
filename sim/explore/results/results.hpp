#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "explore/hunt/hunt.hpp"
#include "explore/sweep/sweep.hpp"

// What `sweep --json` and `hunt --json` print, and `merge` reads. Scripts depend on these fields: add to
// them, and never rename or remove one.
namespace carrysim::explore {

inline constexpr int result_format = 1;

/// Work that was cut short has not passed.
Node status_node(suite::Status status, bool interrupted);

Node to_node(const TrialFailure& failure);
Node to_node(const HuntResult& result);
Node to_node(const SweepResult& result);

using StoredResult = std::variant<HuntResult, SweepResult>;

/// Throws InputError.
StoredResult read_result(const std::filesystem::path& file);

/// A name for a catch's file, which differs wherever the content does.
std::string file_name_of(const Provenance& provenance, const FailureGroup& found);
std::string original_file_name_of(const Provenance& provenance, const FailureGroup& found);

/// The result that the shards' study would have had in one piece. A folder stands for its JSON files. Throws
/// InputError, which names each shard that is missing, doubled, cut short or of another study.
StoredResult merge_shards(const std::vector<std::string>& paths);

}  // namespace carrysim::explore
