#pragma once

#include "trace/diff.hpp"

namespace carrysim::trace {

/// Takes out of `diff.settings` what comes from the change between `diff.revisions`. A default that changed
/// goes to `diff.defaults`, and a key that is merely new is dropped.
void set_defaults_apart(Diff& diff);

}  // namespace carrysim::trace
