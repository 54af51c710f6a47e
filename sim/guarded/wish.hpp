#pragma once

#include "guarded/roster.hpp"

namespace guarded {

using Hand = guarded_hand;

/// What all the hands on a body want of it in one tick.
struct Wish {
  Vec3 linear{};  ///< The velocity of its center.
  Vec3 angular{};
  double strength = 0;          ///< N.
  bool holds_rotation = false;  ///< Whether to resist being turned by what the body meets.
  bool is_still = true;         ///< Whether the hands want the same as in the last tick.
  Id ground = 0;                ///< Of the first carrier.
};

/// GUARDED_HOLDING, or why the hand cannot keep a body that is too far from it.
std::int32_t judge_reach(Hand& hand, const Body& body, double dt);

/// Works out the velocity at which one hand wants its grip to move, and keeps that in the hand.
void aim(Hand& hand, const Body& body, const Record& record, const Body& deck, double dt);

/// Of the hands in a chain that hold `body`. Each counts by its strength, and grips that are pulled different
/// ways turn the body.
Wish blend(const Hand* first, const Body& body, double dt);

}  // namespace guarded
