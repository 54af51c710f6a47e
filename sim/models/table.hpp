#pragma once

#include <carrysim/plugin.h>

#include <vector>

namespace carrysim::models {

/// The default comes first.
std::vector<carrysim_model> all_models();

}  // namespace carrysim::models
