#pragma once

#include "trace/diff.hpp"

namespace carrysim::trace {

/// Fills in `structure`, `first` and `worst`. Returns whether any stored value differs at all.
bool compare_frames(const Trace& golden, const Trace& actual, const Tolerance& tolerance, Diff& diff);

}  // namespace carrysim::trace
