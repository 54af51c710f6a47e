#pragma once

#include <string>
#include <vector>

#include "core/node.hpp"
#include "core/random.hpp"
#include "scenario/body.hpp"
#include "scenario/scenario.hpp"

// What completes and vets a scenario once its keys are read. Each pass has a file of its own.
namespace carrysim::load {

/// One piece of a pile, unrotated and around the origin: a body, or a ragdoll's limbs and joints.
struct Piece {
  std::vector<Body> bodies;
  std::vector<Joint> joints;
};

inline constexpr std::size_t limbs_per_ragdoll = 10;

Piece make_piece(const Pile& pile, PieceKind kind, const std::string& name, Random& random);

/// How many bodies a pile makes, counting each limb of a ragdoll.
std::size_t bodies_in(const Pile& pile);

/// Gives keys that are left out the defaults that depend on other keys, such as `world.rules`.
void fill_in_defaults(const Node& document, Scenario& scenario);

/// Adds every pile's bodies and joints, none of them in overlap.
void generate_piles(Scenario& scenario);

/// Sorts bodies, players and joints by where they start, and so gives them their ids.
void put_in_order(Scenario& scenario);

/// Gives every Ref its ids, numbers the steps, and reports what only the whole scenario can show to be wrong:
/// unknown and clashing names, names of the wrong kind, and times after the end.
void resolve(Scenario& scenario, Diagnostics& problems);

/// Finds the marker, or if it `may_be_body` the body, whose name is that of `place` or ends with it.
void look_up_place(Place& place, const Scenario& scenario, bool may_be_body, Diagnostics& problems);

/// Gives each body and player that has `below` its position. Needs a scenario that resolved without problems.
void place_on_ground(Scenario& scenario, Diagnostics& problems);

/// The keys of `document` that do nothing under the carry models of `scenario`, which was loaded from it.
std::vector<Diagnostic> find_ignored_keys(const Node& document, const Scenario& scenario);

/// The expectations and limits that no run of this scenario could fail, and that so only seem to guard it.
std::vector<Diagnostic> find_idle_rules(const Scenario& scenario);

/// Throws them as an InputError.
void refuse_idle_rules(const Scenario& scenario);

}  // namespace carrysim::load
