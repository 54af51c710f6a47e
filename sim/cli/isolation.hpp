#pragma once

#include "explore/base_scenario.hpp"
#include "platform/processes/workers.hpp"
#include "suite/suite.hpp"

// Moves runs into worker processes where they could crash or must be cut short, so that this fails them
// alone. `plugins` must be loaded already, and there must be no other thread of ours yet.
namespace carrysim::cli {

/// Sets `options.delegate`, if there is a plugin or a time limit.
void isolate_scenarios(suite::SuiteOptions& options, const std::vector<std::string>& plugins);

/// Throws InputError.
explore::BaseScenario isolated_base(const suite::Case& source, const suite::SuiteOptions& options,
                                    const std::vector<std::string>& plugins);

/// The workers' side of both.
platform::Workers::Serve hire_worker(const std::string& brief);

}  // namespace carrysim::cli
