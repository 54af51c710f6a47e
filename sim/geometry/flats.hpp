#pragma once

#include "scenario/shape.hpp"

namespace carrysim::geometry {

/// The same surface in fewer triangles: a vertex goes if all around it is flat, or one straight crease or
/// edge. Only what is flat to the last digits counts, which floors and walls on a grid are, and terrain is
/// not.
Mesh with_flats_merged(const Mesh& mesh);

}  // namespace carrysim::geometry
