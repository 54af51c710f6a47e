#pragma once

#include "guarded/list.hpp"
#include "guarded/path.hpp"

namespace guarded {

/// Between one piece of a body and one of another.
struct Gap {
  Vec3 point{};   ///< On the other.
  Vec3 normal{};  ///< Out of the other.
  double distance = infinity;
};

}  // namespace guarded

// NOLINTBEGIN(readability-identifier-naming): the names are those of the C header.
struct guarded_bodies {
  guarded::List<guarded::Id>& list;
};

struct guarded_contacts {
  void (*visit)(void* visitor, const guarded::Gap& gap);
  void* visitor;
  double range;
};
// NOLINTEND(readability-identifier-naming)

namespace guarded {

/// A body as the engine had it when it was read.
struct Body : guarded_body {
  Id id;

  bool is_prop() const { return kind == GUARDED_PROP; }
  Size size() const { return {{bounds_min, bounds_max}, radius, thickness}; }
  Box bounds() const { return placed({bounds_min, bounds_max}, pose); }
  Path path(const Move& move = {}) const { return {id, size(), pose, move}; }
  Vec3 velocity_at(Vec3 point) const { return velocity + cross(angular_velocity, point - pose.position); }

  Vec3 momentum_of(Vec3 spin) const { return along_axes(spin, inertia); }
  Vec3 spin_from(Vec3 momentum) const {
    return along_axes(momentum, {1 / inertia.x, 1 / inertia.y, 1 / inertia.z});
  }

 private:
  Vec3 along_axes(Vec3 v, Vec3 factors) const {
    const Quat axes = pose.rotation * principal_axes;
    const Vec3 own = inverse(axes) * v;
    return axes * Vec3{own.x * factors.x, own.y * factors.y, own.z * factors.z};
  }
};

/// The game's functions, for C++.
class Engine {
 public:
  explicit Engine(const guarded_engine& calls) : calls_(calls) {}

  Body read(Id id) const {
    Body body{{}, id};
    if (id != 0) calls_.read(calls_.user, id, &body);
    const Vec3 span = body.bounds_max - body.bounds_min;
    if (body.radius == 0) body.radius = length(max(abs(body.bounds_min), abs(body.bounds_max)));
    if (body.thickness == 0 && body.is_prop()) body.thickness = std::min({span.x, span.y, span.z});
    return body;
  }

  /// What carries along one who stands on `ground`: a part of the level, or else a body at rest.
  Body deck(Id ground) const {
    const Body body = read(ground);
    return body.kind == GUARDED_LEVEL ? body : Body{};
  }

  // These two replace `found`, and sort it.

  void find_near(Id id, const Box& region, List<Id>& found) const {
    collect(found,
            [&](guarded_bodies* into) { calls_.find_near(calls_.user, id, region.low, region.high, into); });
  }

  void find_jointed(Id id, List<Id>& found) const {
    collect(found, [&](guarded_bodies* into) {
      if (calls_.find_jointed != nullptr) calls_.find_jointed(calls_.user, id, into);
    });
  }

  /// Calls `visit` with each Gap under `range`, at the time `t` of both paths.
  template <class Visit>
  void for_each_gap(const Path& body, const Path& other, double t, double range, Visit visit) const {
    guarded_contacts found{[](void* to, const Gap& gap) { (*static_cast<Visit*>(to))(gap); }, &visit, range};
    calls_.find_contacts(calls_.user, body.id, body.at(t), other.id, other.at(t), range, &found);
  }

  void set_pose(Id id, const Pose& pose) const { calls_.set_pose(calls_.user, id, pose); }
  void set_velocity(Id id, Vec3 linear, Vec3 angular) const {
    calls_.set_velocity(calls_.user, id, linear, angular);
  }
  void add_force(Id id, Vec3 force, Vec3 torque = {}) const {
    calls_.add_force(calls_.user, id, force, torque);
  }
  void scale_mass(Id id, double factor) const { calls_.scale_mass(calls_.user, id, factor); }

 private:
  template <class Query>
  static void collect(List<Id>& found, Query query) {
    found.clear();
    guarded_bodies into{found};
    query(&into);
    std::sort(found.begin(), found.end());
    found.end_at(std::unique(found.begin(), found.end()));
  }

  guarded_engine calls_;
};

}  // namespace guarded
