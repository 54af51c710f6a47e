#pragma once

#include "checks/findings.hpp"

namespace carrysim::checks {

/// Marks the failures that the scenario expects or allows, and adds one for each that it expects in vain.
void apply_expected_failures(const Scene& scene, Tick last_tick, Findings& findings);

}  // namespace carrysim::checks
