#include "route/obstacles.hpp"

#include "core/portable.hpp"
#include "scene/aim.hpp"

namespace carrysim::route {
namespace {

using geometry::Convex;

constexpr double facet_error = 0.005;  // m, between a round shape and its triangles.

/// What the player holds goes along, and is never in the way.
bool is_met(const World& world, EntityId player, EntityId other) {
  const EntityId held = world[player].holding;
  if (!world.scene().may_collide(world.snapshot(), player, other)) return false;
  if (held == no_entity || !world.is_loose(other)) return other != held;
  const std::vector<EntityId> load = world.assembly(held);
  return std::ranges::find(load, other) == load.end();
}

bool gives_way(const World& world, EntityId player, EntityId other) {
  const Scene& scene = world.scene();
  if (scene[other].player != nullptr) return true;
  if (!world.is_loose(other) || other == world[player].ground) return false;
  const Body& body = *scene[other].body;
  const double drag = body.mass * std::abs(scene.world().gravity.y) * body.friction;
  return !world[other].joined.empty() || drag <= scene[player].player->shove_force;
}

/// Turns convex pieces into triangles, and sorts those into floors and walls.
class Tessellator {
 public:
  explicit Tessellator(Obstacles& obstacles) : obstacles_(obstacles) {}

  void add(const Convex& convex, const Pose& pose) {
    pose_ = pose;
    if (convex.core == Convex::Core::points) {
      add_points(convex);
    } else if (convex.core == Convex::Core::cylinder || convex.radius > 0) {
      add_round(convex);
    } else {
      add_box(convex.half);
    }
  }

 private:
  /// `outward` need only point to the outer side. Zero makes both sides outer.
  void add_triangle(const Triangle& local, Vec3 outward) {
    const Triangle corners{pose_ * local[0], pose_ * local[1], pose_ * local[2]};
    Vec3 normal = normalized(cross(corners[1] - corners[0], corners[2] - corners[0]));
    if (normal == Vec3{}) return;
    if (dot(normal, outward == Vec3{} ? up : pose_.rotation * outward) < 0) normal = -normal;
    (normal.y >= steepest_floor ? obstacles_.floors : obstacles_.walls).push_back(corners);
  }

  void add_polygon(const std::vector<Vec3>& corners, Vec3 outward) {
    for (std::size_t i = 2; i < corners.size(); ++i)
      add_triangle({corners[0], corners[i - 1], corners[i]}, outward);
  }

  void add_points(const Convex& convex) {
    if (!convex.faces) return add_polygon(convex.points, {});
    for (const geometry::Face& face : *convex.faces) add_polygon(face.corners, face.normal);
  }

  void add_box(Vec3 half) {
    for (int axis = 0; axis < 3; ++axis) {
      const Vec3 u = scaled(unit_axis((axis + 1) % 3), half);
      const Vec3 v = scaled(unit_axis((axis + 2) % 3), half);
      for (const double side : {-1, 1}) {
        const Vec3 middle = scaled(unit_axis(axis), half) * side;
        add_polygon({middle - u - v, middle + u - v, middle + u + v, middle - u + v}, middle);
      }
    }
  }

  /// A cylinder, a capsule or a sphere: an outline, turned about Y.
  void add_round(const Convex& convex) {
    constexpr double quarter_turn = std::numbers::pi / 2;
    const double radius = convex.half.x + convex.radius;
    const int per_quarter = static_cast<int>(
        std::clamp(std::ceil(quarter_turn * std::sqrt(radius / (8 * facet_error))), 2.0, 16.0));
    const auto around = [&](int i) {
      const double angle = quarter_turn * i / per_quarter;
      return Vec3{portable::cos(angle), portable::sin(angle), 0};
    };
    std::vector<Vec3> outline;  // Of the upper half, from the outside in.
    for (int i = 0; i <= (convex.radius > 0 ? per_quarter : 0); ++i)
      outline.push_back(Vec3{convex.half.x, convex.half.y, 0} + around(i) * convex.radius);
    outline.insert(outline.begin(), {radius, 0, 0});
    outline.push_back(up * outline.back().y);

    for (int i = 0; i < 4 * per_quarter; ++i) {
      const Vec3 from = around(i);
      const Vec3 to = around(i + 1);
      for (const double side : {-1, 1}) {
        const auto at = [&](std::size_t j, Vec3 way) {
          return Vec3{outline[j].x * way.x, outline[j].y * side, outline[j].x * way.y};
        };
        for (std::size_t j = 1; j < outline.size(); ++j)
          add_polygon({at(j - 1, from), at(j, from), at(j, to), at(j - 1, to)}, at(j, from) + at(j - 1, to));
      }
    }
  }

  Obstacles& obstacles_;
  Pose pose_;
};

bool is_slab_across(const Convex& convex, const Pose& pose, const Aabb& region) {
  if (convex.core != Convex::Core::box || convex.radius > 0 || (pose.rotation * up).y < 1 - 1e-12)
    return false;
  return std::ranges::all_of(box_corners(region.half()), [&](Vec3 corner) {
    const Vec3 local = abs(inverse(pose) * (region.center() + horizontal(corner)));
    return local.x <= convex.half.x && local.z <= convex.half.z;
  });
}

}  // namespace

bool is_barrier(const World& world, EntityId player, EntityId other) {
  return is_met(world, player, other) && !gives_way(world, player, other);
}

Obstacles find_obstacles(const World& world, EntityId player, const Aabb& region) {
  Obstacles obstacles;
  Tessellator tessellator(obstacles);
  const geometry::Solid probe(Box{region.half() * 2});
  std::vector<EntityId> near;
  std::vector<geometry::Solid::PiecePair> pieces;
  world.find_near(region, near);
  for (const EntityId other : near) {
    if (!is_met(world, player, other)) continue;
    const geometry::Solid& solid = world.solid(other);
    if (gives_way(world, player, other)) {
      obstacles.clutter.push_back(transformed(solid.bounds(), world[other].pose));
      obstacles.is_plain = false;
      continue;
    }
    probe.find_near_pieces({region.center()}, {}, solid, world[other].pose, 0, pieces);
    for (const auto& [own, piece] : pieces) {
      const Pose pose = world[other].pose * piece->pose;
      tessellator.add(piece->convex, pose);
      obstacles.is_plain = obstacles.is_plain && is_slab_across(piece->convex, pose, region);
    }
  }
  return obstacles;
}

}  // namespace carrysim::route
