#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace carrysim::simulation {

/// What is valid in a scenario, but probably not meant. Needs no run.
std::vector<Diagnostic> find_warnings(const Scene& scene);

}  // namespace carrysim::simulation
