#include "physics/physics.hpp"

#include <btBulletDynamicsCommon.h>
#include <fmt/core.h>

#include <map>

#include "physics/collider.hpp"
#include "physics/constraint.hpp"
#include "physics/convert.hpp"
#include "physics/dynamics_world.hpp"
#include "physics/mesh_contacts.hpp"

namespace carrysim {
namespace {

// Godot's sleep rule. Bullet's own (0.8 m/s for 2 s) would stop a body that is still coasting.
constexpr double sleep_speed = 0.1;
constexpr double sleep_spin = radians(8);

EntityId id_of(const btCollisionObject* object) { return static_cast<EntityId>(object->getUserIndex()); }

bool rides_on(const btCollisionObject* rider, const btCollisionObject* bearer) {
  return rider->getUserIndex2() == bearer->getUserIndex();
}

/// Full pools spill to the heap with the same results. The default ones take longer to clear than a short
/// run.
btDefaultCollisionConstructionInfo small_pools(std::size_t bodies) {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = std::min(4096, 8 + 4 * static_cast<int>(bodies));
  info.m_defaultMaxCollisionAlgorithmPoolSize = info.m_defaultMaxPersistentManifoldPoolSize;
  return info;
}

class PairFilter final : public btOverlapFilterCallback {
 public:
  explicit PairFilter(Physics::Filter filter) : filter_(std::move(filter)) {}

  bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
    return filter_(id_of(static_cast<btCollisionObject*>(a->m_clientObject)),
                   id_of(static_cast<btCollisionObject*>(b->m_clientObject)));
  }

 private:
  Physics::Filter filter_;
};

/// Keeps the pairs between immovable bodies, which a thaw will need, but spends no time on them.
class Dispatcher final : public btCollisionDispatcher {
 public:
  using btCollisionDispatcher::btCollisionDispatcher;

  bool needsCollision(const btCollisionObject* a, const btCollisionObject* b) override {
    return !(a->isStaticOrKinematicObject() && b->isStaticOrKinematicObject()) &&
           (a->isActive() || b->isActive());
  }

  bool needsResponse(const btCollisionObject* a, const btCollisionObject* b) override {
    return btCollisionDispatcher::needsResponse(a, b) && !rides_on(a, b) && !rides_on(b, a);
  }

  btCollisionAlgorithm* findAlgorithm(const btCollisionObjectWrapper* a, const btCollisionObjectWrapper* b,
                                      btPersistentManifold* shared, ebtDispatcherQueryType query) override {
    btCollisionAlgorithm* smooth = make_mesh_contacts(*this, *a, *b);
    return smooth != nullptr ? smooth : btCollisionDispatcher::findAlgorithm(a, b, shared, query);
  }
};

struct Rigid {
  explicit Rigid(const Body& settings)
      : collider(settings.shape),
        mass(settings.type == BodyType::dynamic ? settings.mass : 0),
        body(0, nullptr, collider.get()) {
    if (mass > 0) collider.get()->calculateLocalInertia(mass, inertia);
  }

  void set_movable(bool movable) {
    body.setMassProps(movable ? mass : 0, movable ? inertia : btVector3(0, 0, 0));
    body.updateInertiaTensor();
  }

  Collider collider;
  double mass;
  btVector3 inertia{0, 0, 0};
  btRigidBody body;
};

struct Force {
  EntityId id;
  Vec3 force;
  Vec3 torque;
};

}  // namespace

struct Physics::Engine {
  Engine(std::size_t capacity, Filter pair_filter)
      : rigids(capacity), filter(std::move(pair_filter)), configuration(small_pools(capacity)) {}

  btRigidBody& operator[](EntityId id) { return rigids[id]->body; }

  // The world is last, so that it is destroyed while everything that it points to is still there.
  std::vector<std::unique_ptr<Rigid>> rigids;
  std::map<std::size_t, std::unique_ptr<btTypedConstraint>> joints;
  std::vector<Force> forces;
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

bool supports_ccd(const Shape& shape) { return Collider(shape).get()->isConvex(); }

Physics::Physics(const WorldSettings& settings, std::size_t capacity, Filter filter)
    : engine_(std::make_unique<Engine>(capacity, std::move(filter))) {
  DynamicsWorld& world = engine_->world;
  world.setGravity(to_bullet(settings.gravity));
  world.getSolverInfo().m_numIterations = settings.solver_iterations;
  world.getPairCache()->setOverlapFilterCallback(&engine_->filter);
  world.setForceUpdateAllAabbs(false);
}

Physics::~Physics() {
  while (!engine_->joints.empty()) remove_joint(engine_->joints.begin()->first);
}

void Physics::add(EntityId id, const Body& body) {
  Rigid& rigid = *(engine_->rigids[id] = std::make_unique<Rigid>(body));
  btRigidBody& added = rigid.body;
  rigid.set_movable(body.type == BodyType::dynamic);
  added.setUserIndex(static_cast<int>(id));
  added.setCenterOfMassTransform(to_bullet(body.start()));
  added.setFriction(body.friction);
  added.setRestitution(body.restitution);
  added.setSleepingThresholds(sleep_speed, sleep_spin);
  if (body.type == BodyType::kinematic)
    added.setCollisionFlags(added.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
  if (const auto* mesh = std::get_if<Mesh>(&body.shape); mesh != nullptr && mesh->has_smooth_seams())
    smooth_seams_of(added);
  if (body.ccd && supports_ccd(body.shape)) {
    // A sphere that filled the shape would catch on the floor that the body slides along.
    const double radius = inner_radius(body.shape);
    added.setCcdSweptSphereRadius(0.8 * radius);
    added.setCcdMotionThreshold(std::max(0.2 * radius, 1e-4));
  }
  // Layers are the filter's business. Bullet's own masks would also switch off CCD.
  engine_->world.addRigidBody(&added, btBroadphaseProxy::AllFilter, btBroadphaseProxy::AllFilter);
  engine_->world.bodies_changed();
}

void Physics::remove(EntityId id) {
  engine_->world.removeRigidBody(&(*engine_)[id]);
  engine_->world.bodies_changed();
  engine_->rigids[id].reset();
  std::erase_if(engine_->forces, [id](const Force& force) { return force.id == id; });
}

void Physics::add_joint(const Scenario& scenario, std::size_t index) {
  const Joint& joint = scenario.joints[index];
  auto& constraint = engine_->joints[index];
  constraint = make_constraint(scenario, joint, (*engine_)[joint.body.id()], (*engine_)[joint.other.id()]);
  engine_->world.addConstraint(constraint.get());
}

void Physics::remove_joint(std::size_t index) {
  engine_->world.removeConstraint(engine_->joints.at(index).get());
  engine_->joints.erase(index);
}

void Physics::refresh_filter(EntityId id) { engine_->world.refreshBroadphaseProxy(&(*engine_)[id]); }

void Physics::set_mode(EntityId id, Mode mode) {
  btRigidBody& body = (*engine_)[id];
  body.setCollisionFlags(mode == Mode::driven ? btCollisionObject::CF_KINEMATIC_OBJECT : 0);
  engine_->rigids[id]->set_movable(mode == Mode::dynamic);
  engine_->world.bodies_changed();
  body.setGravity(engine_->world.getGravity());
  body.forceActivationState(mode == Mode::dynamic  ? ACTIVE_TAG
                            : mode == Mode::frozen ? ISLAND_SLEEPING
                                                   : DISABLE_DEACTIVATION);
  body.setDeactivationTime(0);
  set_velocity(id, {}, {});
  engine_->world.updateSingleAabb(&body);
}

Physics::Mode Physics::mode(EntityId id) const {
  const btRigidBody& body = (*engine_)[id];
  return body.isKinematicObject() ? Mode::driven : body.isStaticObject() ? Mode::frozen : Mode::dynamic;
}

void Physics::set_pose(EntityId id, const Pose& pose) {
  (*engine_)[id].setCenterOfMassTransform(to_bullet(pose));
  engine_->world.updateSingleAabb(&(*engine_)[id]);
}

void Physics::set_velocity(EntityId id, Vec3 linear, Vec3 angular) {
  (*engine_)[id].setLinearVelocity(to_bullet(linear));
  (*engine_)[id].setAngularVelocity(to_bullet(angular));
}

void Physics::set_stirring(EntityId id, bool stirring) {
  (*engine_)[id].forceActivationState(stirring ? DISABLE_DEACTIVATION : ISLAND_SLEEPING);
}

void Physics::set_bearer(EntityId rider, EntityId bearer) {
  (*engine_)[rider].setUserIndex2(static_cast<int>(bearer));
}

void Physics::wake(EntityId id) { (*engine_)[id].activate(); }

void Physics::add_force(EntityId id, Vec3 force, Vec3 torque) {
  engine_->forces.push_back({id, force, torque});
}

void Physics::clear_forces() { engine_->forces.clear(); }

void Physics::step(double dt) {
  for (const Force& force : engine_->forces) {
    (*engine_)[force.id].applyCentralForce(to_bullet(force.force));
    // Bullet's friction overlooks a pending torque, which would make a body that is leaned on skate away.
    (*engine_)[force.id].applyTorqueImpulse(to_bullet(force.torque * dt));
  }
  engine_->world.step(dt);
}

Motion Physics::motion(EntityId id) const {
  const btRigidBody& body = (*engine_)[id];
  return {from_bullet(body.getWorldTransform()), from_bullet(body.getLinearVelocity()),
          from_bullet(body.getAngularVelocity())};
}

bool Physics::is_asleep(EntityId id) const { return (*engine_)[id].getActivationState() == ISLAND_SLEEPING; }

Vec3 Physics::inertia(EntityId id) const { return from_bullet(engine_->rigids[id]->inertia); }

void Physics::collect_impacts(std::vector<Impact>& impacts) const {
  for (int i = 0; i < engine_->dispatcher.getNumManifolds(); ++i) {
    const btPersistentManifold& manifold = *engine_->dispatcher.getManifoldByIndexInternal(i);
    const bool first_moves = !manifold.getBody0()->isStaticOrKinematicObject();
    const btCollisionObject* mover = first_moves ? manifold.getBody0() : manifold.getBody1();
    const btCollisionObject* struck = first_moves ? manifold.getBody1() : manifold.getBody0();
    const bool is_frozen = engine_->rigids[id_of(struck)]->mass > 0 && mode(id_of(struck)) == Mode::frozen;
    if (!is_frozen || mover->isStaticOrKinematicObject() || !mover->isActive()) continue;
    Vec3 on_first;
    for (int k = 0; k < manifold.getNumContacts(); ++k) {
      const btManifoldPoint& point = manifold.getContactPoint(k);
      on_first += from_bullet(point.m_normalWorldOnB) * point.getAppliedImpulse();
    }
    impacts.push_back({id_of(struck), id_of(mover), first_moves ? -on_first : on_first});
  }
}

}  // namespace carrysim
