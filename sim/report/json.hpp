#pragma once

#include "suite/outcome.hpp"

// What `--json` prints. Scripts depend on these fields: add to them, and never rename or remove one.
namespace carrysim {

Node to_node(const Diagnostic& diagnostic);
Node to_node(const Diff& diff);

/// With `events` and `final` only if `whole_run`.
Node to_node(const Outcome& outcome, bool whole_run);

Node to_node(const SuiteResult& result);

}  // namespace carrysim
