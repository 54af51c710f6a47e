#pragma once

#include "checks/feel.hpp"

namespace carrysim::checks {

/// The first way in which `feels` fall short of an expectation of feel. A metric that the run never showed
/// fails it, even under `not`. Of a pile, only the pieces that were held count.
std::optional<Failure> feel_violation(const Scene& scene, const Expectation& expectation,
                                      const std::vector<Feel>& feels);

}  // namespace carrysim::checks
