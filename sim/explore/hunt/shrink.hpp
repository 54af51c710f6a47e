#pragma once

#include "explore/trial.hpp"
#include "explore/vary/variation.hpp"
#include "explore/work.hpp"

namespace carrysim::explore {

/// Makes a failing document smaller, shorter and rounder for as long as it shows the same fault and no new
/// one. Updates both. It never takes away a safeguard, such as `ccd` or a carry setting: that would keep the
/// failure and lose the bug.
void shrink(Node& document, TrialFailure& failure, const Variation& variation, const StopRequest& stop);

}  // namespace carrysim::explore
