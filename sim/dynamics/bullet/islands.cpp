#include "dynamics/bullet/islands.hpp"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include <utility>

namespace carrysim::dynamics::bullet {
namespace {

std::pair<const Rigid&, const Rigid&> ends_of(const btPersistentManifold& manifold) {
  return {Rigid::of(*manifold.getBody0()), Rigid::of(*manifold.getBody1())};
}

/// Takes from the front of `items` those of one island.
template <class T, class IslandOf>
std::span<T> take_island(std::span<T>& items, int island, const IslandOf& island_of) {
  const auto end = std::ranges::find_if(items, [&](T item) { return island_of(item) != island; });
  const std::span<T> taken(items.begin(), end);
  items = items.subspan(taken.size());
  return taken;
}

/// Most steps of most scenes have one island, and a stable sort would allocate.
template <class T, class IslandOf>
void sort_by_island(std::vector<T>& items, const IslandOf& island_of) {
  if (!std::ranges::is_sorted(items, {}, island_of)) std::ranges::stable_sort(items, {}, island_of);
}

}  // namespace

void Islands::find(std::span<Rigid* const> bodies, std::span<Rows* const> joints, btDispatcher& dispatcher) {
  unite(bodies, joints, dispatcher);
  settle_sleep(bodies);

  std::erase_if(contacts_, [&](const btPersistentManifold* manifold) {
    return island_of(*manifold->getBody0(), *manifold->getBody1()) < 0;
  });
  // What is solved last is met best, so the level has the last word.
  std::ranges::sort(contacts_, {}, [](const btPersistentManifold* manifold) {
    const auto [a, b] = ends_of(*manifold);
    return std::tuple(!b.is_dynamic(), a.id, b.id, manifold->m_companionIdA);
  });
  bodies_.clear();
  std::ranges::copy_if(bodies, std::back_inserter(bodies_), &Rigid::isActive);
  joints_.clear();
  std::ranges::copy_if(joints, std::back_inserter(joints_), [&](const Rows* joint) {
    return joint->isEnabled() && island_of(joint->getRigidBodyA(), joint->getRigidBodyB()) >= 0;
  });
}

void Islands::unite(std::span<Rigid* const> bodies, std::span<Rows* const> joints, btDispatcher& dispatcher) {
  sets_.reset(static_cast<int>(bodies.size()));
  for (int index = 0; Rigid * body : bodies) body->setIslandTag(index++);
  const auto link = [&](const Rigid& a, const Rigid& b) {
    if (a.is_dynamic() && b.is_dynamic()) sets_.unite(a.getIslandTag(), b.getIslandTag());
  };
  contacts_.clear();
  for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
    btPersistentManifold* const manifold = dispatcher.getManifoldByIndexInternal(i);
    const auto [a, b] = ends_of(*manifold);
    if (!responds(a, b)) continue;
    contacts_.push_back(manifold);
    link(a, b);
    if (a.isKinematicObject() && a.isActive()) b.activate();
    if (b.isKinematicObject() && b.isActive()) a.activate();
  }
  for (const Rows* joint : joints) {
    if (joint->isEnabled()) link(Rigid::of(joint->getRigidBodyA()), Rigid::of(joint->getRigidBodyB()));
  }
  for (Rigid* body : bodies) body->setIslandTag(sets_.find(body->getIslandTag()));
}

/// An island sleeps once all of its bodies want to.
void Islands::settle_sleep(std::span<Rigid* const> bodies) {
  const auto island = [](const Rigid* body) { return static_cast<std::size_t>(body->getIslandTag()); };
  is_awake_.assign(bodies.size(), false);
  for (Rigid* body : bodies) {
    if (std::exchange(body->has_lost_contact, false) && !body->isActive()) body->activate();
    if (body->getActivationState() == ACTIVE_TAG) is_awake_[island(body)] = true;
  }
  for (Rigid* body : bodies) {
    if (!is_awake_[island(body)]) {
      body->setActivationState(ISLAND_SLEEPING);
    } else if (!body->isActive()) {
      body->setActivationState(WANTS_DEACTIVATION);
      body->setDeactivationTime(0);
    }
  }
}

int Islands::island_of(const btCollisionObject& one, const btCollisionObject& other) const {
  const btCollisionObject& body = one.isStaticOrKinematicObject() ? other : one;
  return !body.isStaticOrKinematicObject() && body.isActive() ? body.getIslandTag() : -1;
}

void Islands::solve(btConstraintSolver& solver, const btContactSolverInfo& info, btDispatcher& dispatcher) {
  const auto of_body = [](const btCollisionObject* body) { return body->getIslandTag(); };
  const auto of_manifold = [&](const btPersistentManifold* m) {
    return island_of(*m->getBody0(), *m->getBody1());
  };
  const auto of_joint = [&](const btTypedConstraint* j) {
    return island_of(j->getRigidBodyA(), j->getRigidBodyB());
  };
  manifolds_ = contacts_;
  sort_by_island(bodies_, of_body);
  sort_by_island(manifolds_, of_manifold);
  sort_by_island(joints_, of_joint);

  std::span bodies_left(bodies_);
  std::span manifolds_left(manifolds_);
  std::span joints_left(joints_);
  while (!bodies_left.empty()) {
    const int island = of_body(bodies_left.front());
    const auto bodies = take_island(bodies_left, island, of_body);
    const auto manifolds = take_island(manifolds_left, island, of_manifold);
    const auto joints = take_island(joints_left, island, of_joint);
    if (manifolds.empty() && joints.empty()) continue;
    solver.solveGroup(bodies.data(), static_cast<int>(bodies.size()), manifolds.data(),
                      static_cast<int>(manifolds.size()), joints.data(), static_cast<int>(joints.size()),
                      info, nullptr, &dispatcher);
  }
}

}  // namespace carrysim::dynamics::bullet
