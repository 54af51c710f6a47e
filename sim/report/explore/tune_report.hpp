#pragma once

#include "explore/tune/tune.hpp"

namespace carrysim {

/// "262 mm", "262 mm, with 2 scenarios failing".
std::string describe(const Score& score, std::size_t quantity);

/// The best settings, under a comment that says what they gain.
std::string tuned_yaml(const TuneResult& result, const std::vector<BaseScenario>& bases,
                       std::size_t quantity);

Node tune_node(const TuneResult& result, const std::vector<BaseScenario>& bases, std::size_t quantity);

std::string why_nothing_passed(const TuneResult& result, std::size_t quantity);

}  // namespace carrysim
