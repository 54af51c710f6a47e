#pragma once

#include <map>

#include "dynamics/bullet/collider.hpp"
#include "dynamics/definitions.hpp"

namespace carrysim::dynamics::bullet {

/// Measures between shapes as a game on stock Bullet would, with none of our geometry.
class Probes {
 public:
  void add(EntityId id, const BodyDef& body) {
    probes_.erase(id);
    probes_.try_emplace(id, body);
  }

  void find_gaps(const Placed& a, const Placed& b, double range, std::vector<geometry::Separation>& found) {
    Collector collector(placed(a), found);
    // At 0, Bullet would take the algorithms that it simulates with.
    collector.m_closestDistanceThreshold = std::max(range, 1e-9);
    world_.contactPairTest(collector.first, placed(b), collector);
  }

 private:
  /// Rounds a corner by 0.4 mm. With none, every touch would take the slow search for a depth.
  static constexpr double margin = 5e-4;

  struct Probe {
    explicit Probe(const BodyDef& body) : collider(body.shape, {-body.mass.center}, margin) {
      object.setCollisionShape(&collider.get());
    }

    Collider collider;
    btCollisionObject object;
  };

  struct Collector final : btCollisionWorld::ContactResultCallback {
    Collector(btCollisionObject* first_object, std::vector<geometry::Separation>& results)
        : first(first_object), found(results) {}

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*part*/,
                             int /*index*/, const btCollisionObjectWrapper* /*b*/, int /*part*/,
                             int /*index*/) override {
      if (point.getDistance() >= m_closestDistanceThreshold) return 0;
      const bool is_swapped = a->getCollisionObject() != first;
      found.push_back(
          {point.getDistance(), geometry::from_bullet(point.m_normalWorldOnB) * (is_swapped ? -1 : 1),
           geometry::from_bullet(is_swapped ? point.m_positionWorldOnA : point.m_positionWorldOnB)});
      return 0;
    }

    btCollisionObject* first;
    std::vector<geometry::Separation>& found;
  };

  static btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 32;
    return info;
  }

  btCollisionObject* placed(const Placed& body) {
    btCollisionObject& object = probes_.at(body.id).object;
    object.setWorldTransform(geometry::to_bullet(body.pose));
    return &object;
  }

  std::map<EntityId, Probe> probes_;
  btDefaultCollisionConfiguration configuration_{small_pools()};
  btCollisionDispatcher dispatcher_{&configuration_};
  btCollisionWorld world_{&dispatcher_, nullptr, &configuration_};
};

}  // namespace carrysim::dynamics::bullet
