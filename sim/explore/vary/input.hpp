#pragma once

#include "core/node.hpp"
#include "explore/vary/dice.hpp"

namespace carrysim::explore {

/// Appends random steps to a player's script, as its `input` asks. Throws InputError.
void generate_input(Node& player, const Node& input, const Dice& dice);

}  // namespace carrysim::explore
