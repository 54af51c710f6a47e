#include <fmt/core.h>

#include "core/text.hpp"
#include "load/passes.hpp"
#include "scene/scene.hpp"

namespace carrysim::load {
namespace {

constexpr double sunken_point = 0.05;    // m. A point may be this far inside the floor that it marks.
constexpr double grounding_slop = 1e-6;  // m.
constexpr int lift_tries = 50;

struct Placing {
  EntityId id;
  const Place* below;
  Vec3* position;
};

/// Sets things down one after another, each on what is there by then.
class Grounder {
 public:
  Grounder(const Scene& scene, Diagnostics& problems)
      : scene_(scene), problems_(problems), start_{.states = std::vector<State>(scene.size())} {
    for (EntityId id = 0; id < scene.first_player(); ++id) {
      if (!scene[id].body->below) admit(id);
    }
  }

  void set_down(const Placing& placing) {
    const Entity& entity = scene_[placing.id];
    const Vec3 point = placing.below->point;
    const Location& where = placing.below->name.where;
    const std::optional<double> ground = ground_below(entity, point);
    if (!ground) {
      return problems_.add(where, fmt::format("nothing that {} collides with lies below [{:g}, {:g}, {:g}]",
                                              quote(entity.name()), point.x, point.y, point.z));
    }
    Vec3& position = *placing.position;
    position = {point.x, 0, point.z};
    const Pose at_zero = entity.start();
    position.y = *ground + entity.solid.extent(at_zero.rotation, -up) - at_zero.position.y;
    if (entity.solid.empty()) return;

    // On a slope or a stair, its side meets the ground before its middle does.
    const Vec3 half = transformed(entity.solid.bounds(), at_zero).half();
    const double lift = std::max(point.y - *ground, length(horizontal(half))) / lift_tries;
    const Entity* const first_in_way = overlapped_by(entity);
    for (int i = 0; overlapped_by(entity) != nullptr; ++i) {
      if (i == lift_tries) {
        return problems_.add(where, fmt::format("there is no room for {} there: it would be inside {}",
                                                quote(entity.name()), quote(first_in_way->name())));
      }
      position.y += lift;
    }
    if (first_in_way != nullptr) position.y -= free_drop(entity, lift);
    if (entity.body != nullptr) admit(placing.id);
  }

 private:
  struct Support {
    EntityId id;
    const Entity* entity;
    Pose pose;
    Aabb bounds;
  };

  void admit(EntityId id) {
    const Entity& entity = scene_[id];
    if (entity.body->spawned_later) return;
    supports_.push_back({id, &entity, entity.start(), transformed(entity.solid.bounds(), entity.start())});
    lowest_ = std::min(lowest_, supports_.back().bounds.low.y);
  }

  std::vector<Support> supports_in(const Aabb& region, const Entity& placed) const {
    // By its layers alone, since it may be static or bodiless.
    const dynamics::Collision own{placed.layers, placed.collides_with};
    std::vector<Support> found;
    std::ranges::copy_if(supports_, std::back_inserter(found), [&](const Support& support) {
      return overlap(region, support.bounds) &&
             meet(no_entity, own, support.id, scene_.collision_of(start_, support.id));
    });
    return found;
  }

  std::optional<double> ground_below(const Entity& placed, Vec3 point) const {
    const Vec3 from = point + up * sunken_point;
    std::optional<double> highest;
    if (from.y < lowest_) return highest;
    const Vec3 down = up * (lowest_ - 1 - from.y);
    for (const Support& support : supports_in(swept({from, from}, down), placed)) {
      if (const auto hit = support.entity->solid.raycast(support.pose, from, down))
        highest = std::max(highest.value_or(-infinity), hit->point.y);
    }
    return highest;
  }

  const Entity* overlapped_by(const Entity& placed) const {
    const Pose pose = placed.start();
    for (const Support& support : supports_in(transformed(placed.solid.bounds(), pose), placed)) {
      if (placed.solid.nearest(pose, support.entity->solid, support.pose, 0).distance < -grounding_slop)
        return support.entity;
    }
    return nullptr;
  }

  double free_drop(const Entity& placed, double most) const {
    const Pose pose = placed.start();
    double fraction = 1;
    for (const Support& support :
         supports_in(swept(transformed(placed.solid.bounds(), pose), up * -most), placed)) {
      if (const auto hit = placed.solid.sweep(pose, up * -most, support.entity->solid, support.pose))
        fraction = std::min(fraction, hit->fraction);
    }
    return most * fraction;
  }

  const Scene& scene_;
  Diagnostics& problems_;
  Snapshot start_;
  std::vector<Support> supports_;
  double lowest_ = infinity;
};

}  // namespace

void place_on_ground(Scenario& scenario, Diagnostics& problems) {
  std::vector<Placing> placings;
  EntityId id = 0;
  const auto collect = [&](auto& entities) {
    for (auto& entity : entities) {
      if (entity.below) {
        look_up_place(*entity.below, scenario, false, problems);
        placings.push_back({id, &*entity.below, &entity.position});
      }
      ++id;
    }
  };
  collect(scenario.bodies);
  // From the lowest point up, so that bodies stack. Players come last.
  std::ranges::stable_sort(placings, {}, [](const Placing& placing) { return placing.below->point.y; });
  collect(scenario.players);
  if (placings.empty() || problems.count() > 0) return;

  const Scene scene(scenario);
  Grounder grounder(scene, problems);
  for (const Placing& placing : placings) grounder.set_down(placing);
}

}  // namespace carrysim::load
