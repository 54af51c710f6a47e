#include "dynamics/engine.hpp"

#include <btBulletDynamicsCommon.h>
#include <fmt/core.h>

#include <map>

#include "dynamics/bullet/collider.hpp"
#include "dynamics/bullet/constraint.hpp"
#include "dynamics/bullet/dynamics_world.hpp"
#include "dynamics/bullet/manifold.hpp"
#include "dynamics/bullet/solver.hpp"

namespace carrysim {
namespace {

// Godot's sleep rule. Bullet's own (0.8 m/s for 2 s) would stop a body that is still coasting.
constexpr double sleep_speed = 0.1;
constexpr double sleep_spin = radians(8);

/// Full pools spill to the heap with the same results. The default ones take longer to clear than a short
/// run.
btDefaultCollisionConstructionInfo small_pools(std::size_t bodies) {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = std::min(4096, 8 + 4 * static_cast<int>(bodies));
  info.m_defaultMaxCollisionAlgorithmPoolSize = info.m_defaultMaxPersistentManifoldPoolSize;
  info.m_customCollisionAlgorithmMaxElementSize = sizeof(Manifold);
  return info;
}

class PairFilter final : public btOverlapFilterCallback {
 public:
  explicit PairFilter(Physics::Filter filter) : filter_(std::move(filter)) {}

  bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
    return Rigid::of(*a).solid != nullptr && Rigid::of(*b).solid != nullptr &&
           filter_(Rigid::of(*a).id, Rigid::of(*b).id);
  }

 private:
  Physics::Filter filter_;
};

/// Bullet's own CCD asks this.
class Dispatcher final : public btCollisionDispatcher {
 public:
  using btCollisionDispatcher::btCollisionDispatcher;

  bool needsResponse(const btCollisionObject* a, const btCollisionObject* b) override {
    return responds(Rigid::of(*a), Rigid::of(*b));
  }
};

/// A player's mass, tied to the spot underfoot. As a plain force, its weight would fire off whatever can
/// roll.
struct Load {
  Load(btCollisionShape& no_shape, Rigid& ground)
      : bearer(ground), weight(no_shape), tie(Joint{}, weight, {}, ground, {}) {}

  Rigid& bearer;
  Rigid weight;
  Constraint tie;
};

void set_movable(Rigid& body, bool movable) {
  body.setMassProps(movable ? body.mass.mass : 0, to_bullet(movable ? body.mass.moments : Vec3{}));
  body.updateInertiaTensor();
}

/// The radius of the largest sphere around the origin that fits inside a convex solid.
double inner_radius(const Solid& solid) {
  return std::max(0.0, -Solid(Sphere{0}).nearest({}, solid, {}, 0).distance);
}

Pose shape_in_bullet(const MassProperties& mass) { return inverse(Pose{mass.center, mass.axes}); }

}  // namespace

struct Physics::Engine {
  Engine(const Scenario& scenario, Filter pair_filter)
      : needs_colliders(std::ranges::count(scenario.bodies, Ccd::stock, &Body::ccd) > 0),
        colliders(scenario.bodies.size() + scenario.players.size()),
        rigids(colliders.size()),
        filter(std::move(pair_filter)),
        configuration(small_pools(rigids.size())),
        solver(scenario.world.solver_iterations) {}

  Rigid& operator[](EntityId id) { return *rigids[id]; }

  void enter(Rigid& body) {
    body.setSleepingThresholds(sleep_speed, sleep_spin);
    // Gravity and the gyroscopic force are applied before Bullet's solver runs.
    body.setFlags(BT_DISABLE_WORLD_GRAVITY);
    // Layers are the filter's business. Bullet's own masks would also switch off its CCD.
    world.addRigidBody(&body, btBroadphaseProxy::AllFilter, btBroadphaseProxy::AllFilter);
    world.update_bounds(body);
    world.bodies_changed();
  }

  /// Takes off the loads that `matches` picks by their riders and themselves.
  template <class Predicate>
  void unload(Predicate matches) {
    std::erase_if(loads, [&](const auto& entry) {
      if (!matches(entry.first, *entry.second)) return false;
      world.removeConstraint(&entry.second->tie);
      world.removeRigidBody(&entry.second->weight);
      world.bodies_changed();
      return true;
    });
  }

  // The world is last, so that it is destroyed while everything that it points to is still there.
  bool needs_colliders;
  btEmptyShape no_shape;
  std::vector<std::unique_ptr<Collider>> colliders;
  std::vector<std::unique_ptr<Rigid>> rigids;
  std::map<std::size_t, std::unique_ptr<Constraint>> joints;
  std::map<EntityId, std::unique_ptr<Load>> loads;  ///< By their riders.
  std::vector<EntityId> forced;
  PairFilter filter;
  btDefaultCollisionConfiguration configuration;
  Dispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  Solver solver;
  DynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

EngineBuild engine_build() {
  return {fmt::format("{}.{:02}", btGetVersion() / 100, btGetVersion() % 100),
          fmt::format("float{}", 8 * sizeof(btScalar))};
}

bool supports_stock_ccd(const Body& body) {
  return Collider(body.shape, shape_in_bullet(mass_properties(body))).get().isConvex();
}

Physics::Physics(const Scenario& scenario, Filter filter)
    : engine_(std::make_unique<Engine>(scenario, std::move(filter))) {
  DynamicsWorld& world = engine_->world;
  world.setGravity(to_bullet(scenario.world.gravity));
  Solver::configure(world.getSolverInfo());
  world.getPairCache()->setOverlapFilterCallback(&engine_->filter);
}

Physics::~Physics() {
  while (!engine_->joints.empty()) remove_joint(engine_->joints.begin()->first);
}

void Physics::add(EntityId id, const Body& body, const Solid& solid, const MassProperties& mass) {
  std::unique_ptr<Collider>& collider = engine_->colliders[id];
  if (engine_->needs_colliders) collider = std::make_unique<Collider>(body.shape, shape_in_bullet(mass));
  Rigid& added =
      *(engine_->rigids[id] = std::make_unique<Rigid>(collider ? collider->get() : engine_->no_shape));
  added.id = id;
  added.solid = &solid;
  added.mass = mass;
  added.ccd = body.ccd;
  added.start = body.start() * Pose{mass.center};
  added.place(added.start);
  set_movable(added, body.type == BodyType::dynamic);
  added.setFriction(body.friction);
  added.setRestitution(body.restitution);
  if (body.type == BodyType::kinematic)
    added.setCollisionFlags(added.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
  if (const auto* mesh = std::get_if<Mesh>(&body.shape)) added.smooth_seams = mesh->smooth_seams != false;
  if (body.ccd == Ccd::stock && added.getCollisionShape()->isConvex()) {
    // A sphere that filled the shape would catch on the floor that the body slides along.
    const double radius = inner_radius(solid);
    added.setCcdSweptSphereRadius(0.8 * radius);
    added.setCcdMotionThreshold(std::max(0.2 * radius, 1e-4));
  }
  engine_->enter(added);
}

void Physics::remove(EntityId id) {
  engine_->unload([id](EntityId rider, const Load& load) { return rider == id || load.bearer.id == id; });
  engine_->world.removeRigidBody(&(*engine_)[id]);
  engine_->world.bodies_changed();
  engine_->rigids[id].reset();
  std::erase(engine_->forced, id);
}

void Physics::add_joint(std::size_t index, const Joint& joint) {
  Rigid& body = (*engine_)[joint.body.id()];
  Rigid& other = (*engine_)[joint.other.id()];
  engine_->joints[index] = std::make_unique<Constraint>(joint, body, body.start, other, other.start);
  engine_->world.addConstraint(engine_->joints[index].get());
}

void Physics::remove_joint(std::size_t index) {
  engine_->world.removeConstraint(engine_->joints.at(index).get());
  engine_->joints.erase(index);
}

void Physics::refresh_filter(EntityId id) {
  engine_->world.refreshBroadphaseProxy(&(*engine_)[id]);
  engine_->world.update_bounds((*engine_)[id]);
}

void Physics::set_mode(EntityId id, Mode mode) {
  engine_->unload([id](EntityId /*rider*/, const Load& load) { return load.bearer.id == id; });
  Rigid& body = (*engine_)[id];
  body.setCollisionFlags(mode == Mode::driven ? btCollisionObject::CF_KINEMATIC_OBJECT : 0);
  set_movable(body, mode == Mode::dynamic);
  engine_->world.bodies_changed();
  body.forceActivationState(mode == Mode::dynamic  ? ACTIVE_TAG
                            : mode == Mode::frozen ? ISLAND_SLEEPING
                                                   : DISABLE_DEACTIVATION);
  body.setDeactivationTime(0);
  set_velocity(id, {}, {});
  engine_->world.update_bounds(body);
}

Physics::Mode Physics::mode(EntityId id) const {
  const Rigid& body = (*engine_)[id];
  return body.isKinematicObject() ? Mode::driven : body.isStaticObject() ? Mode::frozen : Mode::dynamic;
}

void Physics::set_pose(EntityId id, const Pose& pose) {
  (*engine_)[id].place(pose);
  engine_->world.update_bounds((*engine_)[id]);
}

void Physics::set_velocity(EntityId id, Vec3 linear, Vec3 angular) {
  (*engine_)[id].setLinearVelocity(to_bullet(linear));
  (*engine_)[id].setAngularVelocity(to_bullet(angular));
}

void Physics::set_stirring(EntityId id, bool stirring) {
  (*engine_)[id].forceActivationState(stirring ? DISABLE_DEACTIVATION : ISLAND_SLEEPING);
}

void Physics::set_bearer(EntityId rider, EntityId bearer, Vec3 point, double mass) {
  (*engine_)[rider].bearer = bearer;
  const bool is_felt = bearer != no_entity && (*engine_)[bearer].is_dynamic() && mass > 0;
  engine_->unload([&](EntityId id, const Load& load) { return id == rider && load.bearer.id != bearer; });
  if (!is_felt) return;
  std::unique_ptr<Load>& load = engine_->loads[rider];
  if (!load) {
    load = std::make_unique<Load>(engine_->no_shape, (*engine_)[bearer]);
    load->weight.mass = {.mass = mass, .moments = {mass, mass, mass}};
    load->weight.place({point});
    set_movable(load->weight, true);
    engine_->enter(load->weight);
    engine_->world.addConstraint(&load->tie);
  }
  load->weight.place({point});
  load->tie.set_anchor(point);
}

void Physics::wake(EntityId id) { (*engine_)[id].activate(); }

void Physics::add_force(EntityId id, Vec3 force, Vec3 torque) {
  (*engine_)[id].force += force;
  (*engine_)[id].torque += torque;
  engine_->forced.push_back(id);
}

void Physics::clear_forces() {
  for (const EntityId id : engine_->forced) (*engine_)[id].force = (*engine_)[id].torque = {};
  engine_->forced.clear();
}

void Physics::step(double dt) {
  // A player comes down on a body without an impact, and feels only the Y of gravity.
  for (const auto& [rider, load] : engine_->loads) {
    Rigid& weight = load->weight;
    weight.setLinearVelocity(to_bullet(load->bearer.velocity_at(weight.pose.position)));
    weight.force = -horizontal(from_bullet(engine_->world.getGravity())) * weight.mass.mass;
    weight.activate();
  }
  engine_->world.step(dt);
}

Motion Physics::motion(EntityId id) const {
  const Rigid& body = (*engine_)[id];
  return {body.pose, body.velocity(), body.spin()};
}

bool Physics::is_asleep(EntityId id) const { return (*engine_)[id].getActivationState() == ISLAND_SLEEPING; }

void Physics::collect_impacts(std::vector<Impact>& impacts) const {
  for (int i = 0; i < engine_->dispatcher.getNumManifolds(); ++i) {
    const btPersistentManifold& manifold = *engine_->dispatcher.getManifoldByIndexInternal(i);
    const Rigid& mover = Rigid::of(*manifold.getBody0());
    const Rigid& struck = Rigid::of(*manifold.getBody1());
    if (struck.mass.mass == 0 || !struck.isStaticObject() || struck.isKinematicObject() ||
        !mover.is_dynamic() || !mover.isActive())
      continue;
    Vec3 impulse;
    for (int k = 0; k < manifold.getNumContacts(); ++k) {
      if (const auto* point =
              static_cast<const ContactPoint*>(manifold.getContactPoint(k).m_userPersistentData))
        impulse -= point->normal * (point->impulse + point->braking);
    }
    impacts.push_back({struck.id, mover.id, impulse});
  }
}

}  // namespace carrysim
