#pragma once

#include "explore/tune/tune.hpp"

namespace carrysim::report {

/// "262 mm", "262 mm, with 2 scenarios failing".
std::string describe(const explore::Score& score, std::size_t quantity);

/// The best settings, under a comment that says what they gain.
std::string tuned_yaml(const explore::TuneResult& result, const std::vector<explore::BaseScenario>& bases,
                       std::size_t quantity);

Node tune_node(const explore::TuneResult& result, const std::vector<explore::BaseScenario>& bases,
               std::size_t quantity);

std::string why_nothing_passed(const explore::TuneResult& result, std::size_t quantity);

}  // namespace carrysim::report
