#include <fmt/core.h>

#include "load/passes.hpp"

namespace carrysim::load {
namespace {

PieceKind kind_of(const Pile& pile, std::size_t index) { return pile.pieces[index % pile.pieces.size()]; }

Aabb bounds_of(const Piece& piece) {
  Aabb bounds;
  for (const Body& body : piece.bodies) bounds = merged(bounds, bounds_of(body.shape, body.start()));
  return bounds;
}

/// Turns an unrotated piece about the origin.
void turn(Piece& piece, Vec3 angles) {
  const Quat rotation = from_euler(angles);
  for (Body& body : piece.bodies) {
    body.position = rotation * body.position;
    body.rotation = angles;
  }
  for (Joint& joint : piece.joints) {
    joint.anchor = rotation * joint.anchor;
    joint.axis = rotation * joint.axis;
  }
}

void shift(Piece& piece, Vec3 by) {
  for (Body& body : piece.bodies) body.position += by;
  for (Joint& joint : piece.joints) joint.anchor += by;
}

/// A spiral from the rim to the middle, by the golden angle. Random spots would leave pits and towers; these
/// crowd evenly toward the middle, and so settle into a mound.
Vec3 spot_in_mound(std::size_t index, std::size_t count, double phase) {
  constexpr double golden_angle = 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
  const double inside = 1 - static_cast<double>(index + 1) / static_cast<double>(count);
  const double radius = (inside + std::sqrt(inside)) / 2;
  return from_rotation_vector(up * (phase + golden_angle * static_cast<double>(index))) * Vec3{radius, 0, 0};
}

/// Starts each piece just above those already in its way, so that the heap has little way to fall.
void scatter(const Pile& pile, std::vector<Piece>& pieces, std::vector<Random>& streams) {
  constexpr double clearance = 0.02;
  const double phase = Random(streams.front()).uniform(0, 2 * std::numbers::pi);
  std::vector<Aabb> taken;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    Random& random = streams[i];
    const Vec3 lean = random.in_disc() * pile.tilt;
    turn(pieces[i], {lean.x, random.uniform(-180, 180), lean.z});
    const Aabb bounds = grown(bounds_of(pieces[i]), clearance / 2);

    Vec3 place = pile.position + spot_in_mound(i, pieces.size(), phase) * pile.radius;
    const Aabb shaft{{bounds.low.x + place.x, -infinity, bounds.low.z + place.z},
                     {bounds.high.x + place.x, infinity, bounds.high.z + place.z}};
    for (const Aabb& other : taken) {
      if (overlap(shaft, other)) place.y = std::max(place.y, other.high.y);
    }
    place.y -= bounds.low.y;
    shift(pieces[i], place);
    taken.push_back({bounds.low + place, bounds.high + place});
  }
}

/// Fills the columns layer by layer, each piece resting on the one below.
void stack(const Pile& pile, std::vector<Piece>& pieces) {
  Aabb largest;
  for (const Piece& piece : pieces) largest = merged(largest, bounds_of(piece));
  const Vec3 pitch = largest.half() * 2 + Vec3{pile.gap, 0, pile.gap};
  const auto across = static_cast<std::size_t>(pile.columns[0]);
  const auto deep = static_cast<std::size_t>(pile.columns[1]);
  const auto centered = [](std::size_t index, std::size_t count) {
    return static_cast<double>(index) - static_cast<double>(count - 1) / 2;
  };
  std::vector<double> tops(std::min(across * deep, pieces.size()));
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::size_t column = i % tops.size();
    const Aabb bounds = bounds_of(pieces[i]);
    shift(pieces[i],
          pile.position + Vec3{pitch.x * centered(column % across, across), tops[column] - bounds.low.y,
                               pitch.z * centered(column / across, deep)});
    tops[column] += bounds.high.y - bounds.low.y;
  }
}

}  // namespace

std::size_t bodies_in(const Pile& pile) {
  const bool seeded = std::holds_alternative<std::monostate>(pile.piece.shape);
  const auto count = static_cast<std::size_t>(pile.count);
  const std::size_t kinds = pile.pieces.size();
  std::size_t bodies = count;
  for (std::size_t i = 0; seeded && i < std::min(kinds, count); ++i) {
    const std::size_t pieces_of_kind = (count - i + kinds - 1) / kinds;
    if (pile.pieces[i] == PieceKind::ragdoll) bodies += pieces_of_kind * (limbs_per_ragdoll - 1);
  }
  return bodies;
}

void generate_piles(Scenario& scenario) {
  for (const Pile& pile : scenario.piles) {
    if (pile.count == 0) continue;  // Its count was refused.
    std::vector<Piece> pieces;
    std::vector<Random> streams;
    for (std::size_t i = 0; i < static_cast<std::size_t>(pile.count); ++i) {
      const std::string name = fmt::format("{}_{:02}", pile.name, i);
      streams.emplace_back(static_cast<std::uint64_t>(scenario.world.seed), "piece " + name);
      pieces.push_back(make_piece(pile, kind_of(pile, i), name, streams.back()));
    }
    if (pile.arrangement == Arrangement::heap) {
      scatter(pile, pieces, streams);
    } else {
      stack(pile, pieces);
    }
    for (Piece& piece : pieces) {
      std::ranges::move(piece.bodies, std::back_inserter(scenario.bodies));
      std::ranges::move(piece.joints, std::back_inserter(scenario.joints));
    }
  }
}

}  // namespace carrysim::load
