#pragma once

#include "scenario/scenario.hpp"

namespace carrysim::load {

/// Gives every Ref its ids, numbers the steps, and reports what only the whole scenario can show to be wrong:
/// unknown and clashing names, names of the wrong kind, and times after the end.
void resolve(Scenario& scenario, Diagnostics& problems);

}  // namespace carrysim::load
