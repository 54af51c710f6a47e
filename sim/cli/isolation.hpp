#pragma once

#include "explore/base_scenario.hpp"
#include "suite/suite.hpp"

// Moves runs into worker processes where they could crash or must be cut short, so that this fails them
// alone. Plugins must be loaded already, and there must be no other thread of ours yet.
namespace carrysim::cli {

/// Sets `options.delegate`, if there is a plugin or a time limit.
void isolate_scenarios(suite::SuiteOptions& options);

/// A subject whose trials run in `options.jobs` workers, if there is a plugin. Throws InputError.
explore::BaseScenario isolated_base(const suite::Case& source, const suite::SuiteOptions& options);

}  // namespace carrysim::cli
