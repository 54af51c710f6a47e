#pragma once

#include "scenario/scenario.hpp"

namespace carrysim::load {

/// How many bodies a pile makes, counting each limb of a ragdoll.
std::size_t bodies_in(const Pile& pile);

/// Adds every pile's bodies and joints, none of them in overlap, and puts both lists in name order.
void generate_piles(Scenario& scenario);

}  // namespace carrysim::load
