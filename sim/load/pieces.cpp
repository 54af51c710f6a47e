#include "load/passes.hpp"

namespace carrysim::load {
namespace {

/// A block whose corners are each pulled in by a random amount, centered on their mean.
Hull rough_block(Vec3 size, Random& random) {
  Hull hull;
  Vec3 mean;
  for (const Vec3& corner : box_corners(size / 2)) {
    const Vec3 shrink{random.uniform(0.6, 1), random.uniform(0.7, 1), random.uniform(0.6, 1)};
    mean += hull.points.emplace_back(scaled(corner, shrink)) / 8;
  }
  for (Vec3& point : hull.points) point -= mean;
  return hull;
}

/// A beam with a crosspiece somewhere along it, from an L through a T to a cross, centered on its weight.
Compound bracket(Vec3 size, Random& random) {
  const Vec3 beam{size.x, size.y * 0.8, size.z * 0.55};
  const Vec3 crosspiece{size.x * 0.4, size.y, size.z};
  const Vec3 offset{random.uniform(-0.3, 0.3) * size.x, 0, random.uniform(-0.22, 0.22) * size.z};
  const auto volume = [](Vec3 box) { return box.x * box.y * box.z; };
  const Vec3 center = offset * (volume(crosspiece) / (volume(beam) + volume(crosspiece)));
  return {{Part{Box{beam}, -center}, Part{Box{crosspiece}, offset - center}}};
}

Shape seeded_shape(PieceKind kind, double length, double flatness, Random& random) {
  const Vec3 size{length, length * (1 - flatness), length * random.uniform(0.7, 1)};
  switch (kind) {
    case PieceKind::sphere: return Sphere{length / 2};
    case PieceKind::capsule: return Capsule{size.y / 2, length};
    case PieceKind::cylinder: return Cylinder{length / 2, size.y};
    case PieceKind::hull: return rough_block(size, random);
    case PieceKind::compound: return bracket(size, random);
    default: return Box{size};
  }
}

/// A limb of a figure 1 m tall, lying on its back with its head toward -Z. Sideways values are for its left.
struct Limb {
  const char* name;
  const char* parent;
  Vec3 size;
  Vec3 center;
  double mass_share;
  JointType joint;
  Vec3 anchor;
  Vec3 axis;
};

constexpr Limb torso{"torso", "", {0.22, 0.12, 0.36}, {0, 0, -0.17}, 0.44};
constexpr Limb head{"head", "torso",         {0.12, 0.12, 0.13}, {0, 0, -0.43},
                    0.08,   JointType::cone, {0, 0, -0.36},      {0, 0, -1}};
constexpr std::array<Limb, 4> paired_limbs{{
    {"arm",
     "torso",
     {0.17, 0.06, 0.06},
     {0.205, 0, -0.31},
     0.04,
     JointType::ball,
     {0.115, 0, -0.31},
     {1, 0, 0}},
    {"forearm",
     "arm",
     {0.19, 0.05, 0.05},
     {0.395, 0, -0.31},
     0.03,
     JointType::hinge,
     {0.295, 0, -0.31},
     {0, 0, 1}},
    {"thigh",
     "torso",
     {0.08, 0.08, 0.23},
     {0.065, 0, 0.135},
     0.11,
     JointType::cone,
     {0.065, 0, 0.015},
     {0, 0, 1}},
    {"shin",
     "thigh",
     {0.07, 0.07, 0.24},
     {0.065, 0, 0.38},
     0.06,
     JointType::hinge,
     {0.065, 0, 0.255},
     {1, 0, 0}},
}};
static_assert(2 + 2 * paired_limbs.size() == limbs_per_ragdoll);

/// A joint's friction can hold its limb against this much acceleration, in m/s². Without that, a head that
/// hangs free would swing for minutes.
constexpr double joint_stiffness = 1;

Piece ragdoll(const Body& whole, double height) {
  Piece piece;
  const auto add = [&](const Limb& limb, const std::string& side, double mirror) {
    const Vec3 scale{height * mirror, height, height};
    Body& body = piece.bodies.emplace_back(whole);
    body.name = whole.name + "_" + side + limb.name;
    body.groups.push_back(whole.name);
    body.shape = Box{limb.size * height};
    body.position = scaled(limb.center, scale);
    body.mass = whole.mass * limb.mass_share;
    const std::string parent = limb.parent;
    if (parent.empty()) return;
    Joint& joint =
        piece.joints.emplace_back(Joint{body.name, whole.where, limb.joint, {body.name, whole.where}});
    joint.other = {whole.name + "_" + (parent == torso.name ? "" : side) + parent, whole.where};
    joint.anchor = scaled(limb.anchor, scale);
    joint.axis = {limb.axis.x, limb.axis.y, limb.axis.z * (limb.joint == JointType::hinge ? mirror : 1)};
    if (limb.joint == JointType::hinge) joint.range = {0, 130};
    joint.friction = joint_stiffness * body.mass * length(body.position - joint.anchor);
    joint.generated = true;
  };
  add(torso, "", 1);
  add(head, "", 1);
  for (const Limb& limb : paired_limbs) {
    add(limb, "left_", 1);
    add(limb, "right_", -1);
  }
  return piece;
}

}  // namespace

Piece make_piece(const Pile& pile, PieceKind kind, const std::string& name, Random& random) {
  Body body = pile.piece;
  body.name = name;
  body.where = pile.where;
  body.groups = {pile.name};
  if (std::holds_alternative<std::monostate>(body.shape)) {
    const double size = random.uniform(pile.size[0], pile.size[1]);
    if (kind == PieceKind::ragdoll) return ragdoll(body, size);
    body.shape = seeded_shape(kind, size, pile.flatness, random);
  }
  return {{std::move(body)}};
}

}  // namespace carrysim::load
