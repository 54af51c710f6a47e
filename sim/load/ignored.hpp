#pragma once

#include <vector>

#include "core/node.hpp"
#include "scenario/scenario.hpp"

namespace carrysim::load {

/// The keys of `document` that do nothing under the carry models of `scenario`, which was loaded from it.
std::vector<Diagnostic> find_ignored_keys(const Node& document, const Scenario& scenario);

}  // namespace carrysim::load
