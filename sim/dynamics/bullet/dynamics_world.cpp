#include "dynamics/bullet/dynamics_world.hpp"

#include <BulletCollision/BroadphaseCollision/btBroadphaseInterface.h>

#include <utility>

#include "geometry/impact_time.hpp"

namespace carrysim::dynamics::bullet {
namespace {

constexpr double sleep_delay = 0.5;  // s, as in Godot.

/// Stopping one body can put it in the way of another.
constexpr int most_reviews = 3;

geometry::Path path_of(const Rigid& body) { return {body.id, body.solid, body.pose, body.move}; }

/// The bounds of a body all along a move, with room for its contacts. Empty once it has blown up.
std::optional<Aabb> bounds_along(const Rigid& body, const geometry::Move& move) {
  const double swing = std::min(length(move.turn), 2.0) * body.solid->radius();
  const Aabb box =
      grown(swept(transformed(body.solid->bounds(), body.pose), move.shift), contact_range / 2 + swing);
  return length(box.half()) + length(box.center()) < 1e9 ? std::optional(box) : std::nullopt;
}

/// How deep CCD lets a body go, in meters: enough to roll and slide freely, and far from enough to get
/// through.
double allowed_depth(const Rigid& body) {
  if (!body.is_dynamic()) return infinity;
  return std::min(0.005, body.solid->thickness() / 8);
}

/// A body that was stopped short has been given the speed of a fall that it did not make, and gives that
/// back.
void take_back_work(Rigid& body, Vec3 not_moved) {
  const double work = body.mass.mass * dot(body.acceleration, not_moved);
  if (work <= 0) return;
  const double energy = (body.mass.mass * dot(body.velocity(), body.velocity()) +
                         dot(body.spin(), body.mass.momentum_of(body.pose.rotation, body.spin()))) /
                        2;
  const double share = work < energy ? std::sqrt(1 - work / energy) : 0;
  body.setLinearVelocity(geometry::to_bullet(body.velocity() * share));
  body.setAngularVelocity(geometry::to_bullet(body.spin() * share));
}

/// Whether its island then sleeps is for the next step to find.
void count_rest(Rigid& body, double dt) {
  if (!body.isActive()) {
    body.setLinearVelocity({0, 0, 0});
    body.setAngularVelocity({0, 0, 0});
    return;
  }
  const bool has_rested = body.getDeactivationTime() >= sleep_delay;
  body.updateDeactivation(dt);
  if (body.getDeactivationTime() == 0) {
    body.setActivationState(ACTIVE_TAG);
  } else if (has_rested) {
    body.setActivationState(WANTS_DEACTIVATION);
  }
}

}  // namespace

void DynamicsWorld::step(double dt) {
  if (!is_surveyed_) survey();
  getSolverInfo().m_timeStep = dt;
  any_has_stock_ccd_ ? createPredictiveContacts(dt) : releasePredictiveContacts();
  for (Rigid* body : kinematic_) {
    if (body->isActive()) update_bounds(*body, dt);
  }
  for (Rigid* body : dynamic_) {
    if (!body->isActive()) continue;
    accelerate(*body, dt);
    update_bounds(*body, dt);
  }
  computeOverlappingPairs();
  narrow_phase_.update(*getPairCache(), *getDispatcher(), dt);
  islands_.find(dynamic_, joints_, *getDispatcher());
  taut_links_.steady(joints_, dt);
  islands_.solve(*getConstraintSolver(), getSolverInfo(), *getDispatcher());
  taut_links_.restore();
  advance(dt);
  for (Rigid* body : dynamic_) count_rest(*body, dt);
}

void DynamicsWorld::remove_joint(const Rows& joint) {
  joints_.erase(std::prev(std::find(joints_.rbegin(), joints_.rend(), &joint).base()));
}

void DynamicsWorld::survey() {
  dynamic_.clear();
  kinematic_.clear();
  continuous_.clear();
  any_has_stock_ccd_ = false;
  for (int i = 0; i < m_collisionObjects.size(); ++i) {
    Rigid& body = Rigid::of(*m_collisionObjects[i]);
    if (body.isKinematicObject()) kinematic_.push_back(&body);
    if (!body.is_dynamic()) continue;
    dynamic_.push_back(&body);
    any_has_stock_ccd_ |= body.ccd == Ccd::stock;
  }
  // Bullet's own order changes when any body is removed.
  std::ranges::sort(dynamic_, {}, [](const Rigid* body) { return std::pair(body->id, body->rider); });
  std::ranges::copy_if(dynamic_, std::back_inserter(continuous_),
                       [](const Rigid* body) { return body->ccd == Ccd::on; });
  is_surveyed_ = true;
}

void DynamicsWorld::update_bounds(Rigid& body, double dt) {
  if (body.solid == nullptr) return;
  const Vec3 turn = body.ccd == Ccd::on || !body.is_dynamic() ? body.spin() : Vec3{};
  if (const std::optional<Aabb> box = bounds_along(body, geometry::Move{body.velocity(), turn} * dt))
    getBroadphase()->setAabb(body.getBroadphaseHandle(), geometry::to_bullet(box->low),
                             geometry::to_bullet(box->high), getDispatcher());
}

/// Bullet would leave forces to its solver, where neither friction nor CCD sees all of them.
void DynamicsWorld::accelerate(Rigid& body, double dt) const {
  const geometry::MassProperties& mass = body.mass;
  body.acceleration = geometry::from_bullet(getGravity()) * body.gravity_scale + body.force / mass.mass;
  body.setLinearVelocity(geometry::to_bullet(body.velocity() + body.acceleration * dt));

  Vec3 spin = body.spin();
  if (spin != Vec3{} && (mass.moments.x != mass.moments.y || mass.moments.y != mass.moments.z)) {
    // A body that tumbles keeps its energy. Bullet's one Newton step does not, when the spin is fast.
    const auto energy_of = [&](Vec3 w) { return dot(w, mass.momentum_of(body.pose.rotation, w)); };
    const Vec3 turned = spin + geometry::from_bullet(body.computeGyroscopicImpulseImplicit_Body(dt));
    spin = energy_of(turned) > energy_of(spin) ? turned * std::sqrt(energy_of(spin) / energy_of(turned))
                                               : turned;
  }
  if (body.torque != Vec3{}) spin += mass.spin_from(body.pose.rotation, body.torque * dt);
  body.setAngularVelocity(geometry::to_bullet(spin));
}

void DynamicsWorld::advance(double dt) {
  // Corrections go first and apart, so that a body that is stopped short still gets all of its own.
  bool any_is_corrected = false;
  for (Rigid* body : dynamic_) {
    body->move = std::exchange(body->correction, {});
    any_is_corrected |= body->move.travel(1) > 0;
  }
  if (any_is_corrected) {
    review_moves();
    make_moves();
  }

  for (Rigid* body : kinematic_) body->move = geometry::Move{body->velocity(), body->spin()} * dt;
  for (Rigid* body : dynamic_) {
    if (!body->isActive()) continue;
    body->move = geometry::Move{body->velocity(), body->spin()} * dt;
    if (body->ccd != Ccd::stock) continue;
    btRigidBody* alone = body;
    integrateTransformsInternal(&alone, 1, dt);
    const Pose reached =
        geometry::from_bullet(body->getWorldTransform()) * Pose{{}, inverse(body->mass.axes)};
    body->move = geometry::move_between(body->pose, reached);
    body->place(body->pose);
  }
  if (review_moves()) {
    for (Rigid* body : dynamic_) {
      if (body->ccd != Ccd::stock) take_back_work(*body, body->velocity() * dt - body->move.shift);
    }
  }
  make_moves();
  for (Rigid* body : dynamic_) body->acceleration = {};
  for (Rigid* body : kinematic_) body->move = {};
}

/// Contacts have foreseen what a body would meet by going straight on. A turn or a knock may yet take it into
/// something else, and then it stops there for the rest of the step. False if none had to.
bool DynamicsWorld::review_moves() {
  for (int review = 0; review <= most_reviews; ++review) {
    bool any_stopped = false;
    for (Rigid* body : continuous_) any_stopped |= stop_short(*body, review == most_reviews);
    if (!any_stopped) return review > 0;
  }
  return true;
}

void DynamicsWorld::make_moves() {
  for (Rigid* body : dynamic_) {
    if (body->move.travel(1) == 0) continue;
    const Pose end = path_of(*body).at(1);
    body->place({end.position, normalized(end.rotation)});
    body->move = {};
  }
}

bool DynamicsWorld::stop_short(Rigid& body, bool by_level_only) {
  struct Collector final : btBroadphaseAabbCallback {
    explicit Collector(std::vector<Rigid*>& into) : found(into) { found.clear(); }
    bool process(const btBroadphaseProxy* proxy) override {
      found.push_back(&Rigid::of(*proxy));
      return true;
    }
    std::vector<Rigid*>& found;
  } collector(near_);
  const std::optional<Aabb> region = bounds_along(body, body.move);
  if (!region || !body.isActive()) return false;
  getBroadphase()->aabbTest(geometry::to_bullet(region->low), geometry::to_bullet(region->high), collector);
  // What cannot be moved has the last word, and of that, what stands still.
  std::ranges::sort(near_, {}, [](const Rigid* other) {
    return std::tuple(!other->is_dynamic(), !other->isKinematicObject(), other->id);
  });

  bool is_stopped = false;
  for (Rigid* other : near_) {
    if (other == &body || (by_level_only && other->is_dynamic()) || !responds(body, *other) ||
        !getPairCache()->needsBroadphaseCollision(body.getBroadphaseHandle(), other->getBroadphaseHandle()))
      continue;
    const geometry::Path own = path_of(body);
    const geometry::Path met = path_of(*other);
    const std::optional<double> t =
        impact_time(own, met, std::min(allowed_depth(body), allowed_depth(*other)), pieces_);
    if (!t) continue;
    is_stopped = true;
    if (other->is_dynamic()) other->move = other->move * *t;
    const bool is_carried_on = !other->is_dynamic() && other->move.travel(1) > 0;
    body.move = is_carried_on
                    ? geometry::move_between(body.pose, met.at(1) * inverse(met.at(*t)) * own.at(*t))
                    : body.move * *t;
  }
  return is_stopped;
}

}  // namespace carrysim::dynamics::bullet
