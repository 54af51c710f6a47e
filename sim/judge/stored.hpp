#pragma once

#include "judge/run.hpp"
#include "load/resources.hpp"

namespace carrysim::judge {

/// The scenario that a trace records, fit for checks and not for running: it needs no plugin, and so has no
/// custom model. Throws InputError.
Scenario scenario_of(const trace::Trace& trace, const load::Resources& resources = {});

/// Applies the checks to a stored trace, in the scene of its scenario_of(). Throws InputError if it was
/// thinned, since checks need every tick.
checks::Findings check_trace(const trace::Trace& trace, const Scene& scene, const RunOptions& options = {});
checks::Findings check_trace(const trace::Trace& trace);

}  // namespace carrysim::judge
