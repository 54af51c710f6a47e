#pragma once

#include <vector>

#include "scenario/scenario.hpp"

namespace carrysim::load {

/// The expectations and limits that no run of this scenario could fail, and that so only seem to guard it.
std::vector<Diagnostic> find_idle_rules(const Scenario& scenario);

/// Throws them as an InputError.
void refuse_idle_rules(const Scenario& scenario);

}  // namespace carrysim::load
