#pragma once

#include "checks/findings.hpp"

namespace carrysim {

/// Turns each step that failed into a failure at that step's line.
void check_scripts(const Scene& scene, const std::vector<Event>& events, Ledger& ledger);

}  // namespace carrysim
