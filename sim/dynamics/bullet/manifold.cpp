#include "dynamics/bullet/manifold.hpp"

#include <BulletCollision/BroadphaseCollision/btDispatcher.h>

namespace carrysim::dynamics::bullet {
namespace {

constexpr double touching = 5e-4;       // m.
constexpr double slowest_bounce = 0.2;  // m/s, as in Bullet.

/// A body that is still short of the surface lands first, and bounces in the next step.
void plan_bounce(const Rigid& a, const Rigid& b, Vec3 on_b, double restitution, double dt,
                 ContactPoint& point) {
  const double closing = dot(b.velocity_at(on_b) - a.velocity_at(a.pose.position + point.arm), point.normal);
  const double pull = dot(b.acceleration - a.acceleration, point.normal);
  const bool is_apart = point.distance > touching;
  if (is_apart) point.bounce = 0;
  if (closing - pull * dt < slowest_bounce || point.distance > closing * dt) return;
  // The speed at the surface itself. A velocity is that of the middle of its step, hence the halves.
  const double now = closing - pull * dt / 2;
  const double at_surface = std::sqrt(std::max(0.0, now * now + 2 * pull * point.distance));
  double& bounce = is_apart ? point.next_bounce : point.bounce;
  bounce = std::max(bounce, restitution * at_surface - std::max(0.0, pull) * dt / 2);
}

}  // namespace

Manifold& Manifold::of(btBroadphasePair& pair, btDispatcher& dispatcher) {
  if (pair.m_algorithm == nullptr)
    pair.m_algorithm = new (dispatcher.allocateCollisionAlgorithm(sizeof(Manifold))) Manifold(dispatcher);
  return static_cast<Manifold&>(*pair.m_algorithm);
}

void Manifold::clear() {
  if (points_.empty()) return;
  a_->has_lost_contact = b_->has_lost_contact = true;
  points_.clear();
  resize(0);
}

void Manifold::update(const Rigid& a, const Rigid& b, std::span<const geometry::Separation> patch,
                      double dt) {
  if (patch.empty()) return clear();
  if (a_ != &a) {
    resize(0);
    points_.clear();
  }
  a_ = &a;
  b_ = &b;
  previous_.swap(points_);
  points_.clear();
  for (const geometry::Separation& gap : patch)
    points_.push_back({gap.normal, gap.point + gap.normal * gap.distance - a.pose.position, gap.distance});
  inherit();
  resize(points_.size());

  const double restitution = combined_restitution(a.rules, a.material, b.material);
  for (std::size_t i = 0; i < points_.size(); ++i) {
    ContactPoint& point = points_[i];
    if (restitution > 0) plan_bounce(a, b, patch[i].point, restitution, dt, point);
    btManifoldPoint record({0, 0, 0}, {0, 0, 0}, geometry::to_bullet(point.normal), point.distance);
    record.m_positionWorldOnA = geometry::to_bullet(a.pose.position + point.arm);
    record.m_positionWorldOnB = geometry::to_bullet(patch[i].point);
    record.m_combinedFriction = combined_friction(a.rules, a.material, b.material);
    record.m_userPersistentData = &point;
    btPersistentManifold& quartet = *quartets_[i / MANIFOLD_CACHE_SIZE];
    const int slot = static_cast<int>(i % MANIFOLD_CACHE_SIZE);
    quartet.setNumContacts(slot + 1);
    quartet.getContactPoint(slot) = record;
  }
}

void Manifold::inherit() {
  for (const ContactPoint& old : previous_) {
    if (old.impulse == 0) continue;
    ContactPoint* heir = nullptr;
    double nearest = infinity;
    for (ContactPoint& point : points_) {
      const double apart = dot(point.arm - old.arm, point.arm - old.arm);
      if (apart >= nearest || dot(point.normal, old.normal) < 0.9) continue;
      nearest = apart;
      heir = &point;
    }
    if (heir == nullptr) continue;
    heir->impulse += old.impulse;
    heir->friction += old.friction;
    heir->bounce = std::max(heir->bounce, old.next_bounce);
    if (old.distance <= touching) continue;
    heir->braking += old.impulse;
    heir->spent += old.spent;
  }
}

void Manifold::resize(std::size_t points) {
  const std::size_t wanted = (points + MANIFOLD_CACHE_SIZE - 1) / MANIFOLD_CACHE_SIZE;
  for (; quartets_.size() > wanted; quartets_.pop_back()) m_dispatcher->releaseManifold(quartets_.back());
  while (quartets_.size() < wanted) {
    quartets_.push_back(m_dispatcher->getNewManifold(a_, b_));
    // Islands sort by this. The first points are the deepest and outermost, and so are solved last.
    quartets_.back()->m_companionIdA = -static_cast<int>(quartets_.size());
  }
}

}  // namespace carrysim::dynamics::bullet
