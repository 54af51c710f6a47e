#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "scenario/body.hpp"

namespace carrysim::load {

/// One piece of a pile, unrotated and around the origin: a body, or a ragdoll's limbs and joints.
struct Piece {
  std::vector<Body> bodies;
  std::vector<Joint> joints;
};

inline constexpr std::size_t limbs_per_ragdoll = 10;

Piece make_piece(const Pile& pile, PieceKind kind, const std::string& name, Random& random);

}  // namespace carrysim::load
