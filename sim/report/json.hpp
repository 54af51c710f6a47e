#pragma once

#include "suite/outcome.hpp"
#include "trace/records.hpp"

// What `--json` prints. Scripts depend on these fields: add to them, and never rename or remove one.
namespace carrysim::report {

using trace::to_node;
Node to_node(const trace::Diff& diff);

/// With `events` and `final` only if `whole_run`.
Node to_node(const suite::Outcome& outcome, bool whole_run);

Node to_node(const suite::SuiteResult& result);

}  // namespace carrysim::report
