#include <btBulletDynamicsCommon.h>
#include <fmt/core.h>

#include <list>
#include <map>

#include "dynamics/bullet/collider.hpp"
#include "dynamics/bullet/constraint.hpp"
#include "dynamics/bullet/dynamics_world.hpp"
#include "dynamics/bullet/manifold.hpp"
#include "dynamics/bullet/probes.hpp"
#include "dynamics/bullet/solver.hpp"
#include "dynamics/engine.hpp"

namespace carrysim::dynamics::bullet {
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

struct PairFilter final : btOverlapFilterCallback {
  bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override {
    const Rigid& a = Rigid::of(*first);
    const Rigid& b = Rigid::of(*second);
    return (a.is_dynamic() || b.is_dynamic()) && meet(a.id, a.collision, b.id, b.collision);
  }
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
      : bearer(ground), weight(no_shape), tie(JointDef{}, weight, {}, ground, {}) {}

  Rigid& bearer;
  Rigid weight;
  Constraint tie;
};

void set_movable(Rigid& body, bool movable) {
  body.setMassProps(movable ? body.mass.mass : 0, geometry::to_bullet(movable ? body.mass.moments : Vec3{}));
  body.updateInertiaTensor();
}

/// The radius of the largest sphere around the origin that fits inside a convex solid.
double inner_radius(const geometry::Solid& solid) {
  return std::max(0.0, -geometry::Solid(Sphere{0}).nearest({}, solid, {}, 0).distance);
}

Pose shape_in_bullet(const geometry::MassProperties& mass) { return inverse(Pose{mass.center, mass.axes}); }

/// Bullet is repeatable only if no world is reused.
class BulletEngine final : public Engine {
 public:
  explicit BulletEngine(const WorldDef& def)
      : def_(def),
        colliders_(def.capacity),
        rigids_(def.capacity),
        configuration_(small_pools(def.capacity)),
        solver_(def.solver_iterations) {
    world_.setGravity(geometry::to_bullet(def.gravity));
    Solver::configure(world_.getSolverInfo());
    world_.getPairCache()->setOverlapFilterCallback(&filter_);
  }

  void add(EntityId id, const BodyDef& body) override {
    std::unique_ptr<Collider>& collider = colliders_[id];
    if (def_.has_stock_ccd) collider = std::make_unique<Collider>(body.shape, shape_in_bullet(body.mass));
    Rigid& added = *(rigids_[id] = std::make_unique<Rigid>(collider ? collider->get() : no_shape_));
    added.id = id;
    added.solid = &body.solid;
    added.mass = body.mass;
    added.set_collision(body.collision);
    added.ccd = body.ccd;
    added.gravity_scale = body.gravity_scale;
    added.start = body.start;
    added.place(added.start);
    set_movable(added, body.type == BodyType::dynamic);
    added.material = body.material();
    added.rules = def_.rules;
    added.setFriction(body.friction);  // Bullet's own CCD reads these two.
    added.setRestitution(body.restitution);
    if (body.type == BodyType::kinematic)
      added.setCollisionFlags(added.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
    if (const auto* mesh = std::get_if<Mesh>(&body.shape)) added.smooth_seams = mesh->smooth_seams != false;
    if (body.ccd == Ccd::stock && added.getCollisionShape()->isConvex()) {
      // A sphere that filled the shape would catch on the floor that the body slides along.
      const double radius = inner_radius(body.solid);
      added.setCcdSweptSphereRadius(0.8 * radius);
      added.setCcdMotionThreshold(std::max(0.2 * radius, 1e-4));
    }
    enter(added);
  }

  void remove(EntityId id) override {
    unload([id](EntityId rider, const Load& load) { return rider == id || load.bearer.id == id; });
    world_.removeRigidBody(&at(id));
    world_.bodies_changed();
    rigids_[id].reset();
    std::erase(forced_, id);
  }

  void add_joint(std::size_t index, const JointDef& joint) override {
    Rigid& body = at(joint.body);
    Rigid& other = at(joint.other);
    joints_[index] = std::make_unique<Constraint>(joint, body, body.start, other, other.start);
    world_.add_joint(*joints_[index]);
  }

  void remove_joint(std::size_t index) override {
    world_.remove_joint(*joints_.at(index));
    joints_.erase(index);
  }

  void set_collision(EntityId id, const Collision& collision) override {
    at(id).set_collision(collision);
    world_.refreshBroadphaseProxy(&at(id));
    world_.update_bounds(at(id));
  }

  void set_mode(EntityId id, Mode mode) override {
    unload([id](EntityId /*rider*/, const Load& load) { return load.bearer.id == id; });
    Rigid& body = at(id);
    body.setCollisionFlags(mode == Mode::driven ? btCollisionObject::CF_KINEMATIC_OBJECT : 0);
    set_movable(body, mode == Mode::dynamic);
    world_.bodies_changed();
    body.forceActivationState(mode == Mode::dynamic  ? ACTIVE_TAG
                              : mode == Mode::frozen ? ISLAND_SLEEPING
                                                     : DISABLE_DEACTIVATION);
    body.setDeactivationTime(0);
    set_velocity(id, {}, {});
    world_.update_bounds(body);
    // Only a dynamic body has pairs with the level and with what is frozen.
    btBroadphaseProxy* const proxy = body.getBroadphaseHandle();
    if (mode == Mode::dynamic)
      broadphase_.setAabbForceUpdate(proxy, proxy->m_aabbMin, proxy->m_aabbMax, &dispatcher_);
  }

  Mode mode(EntityId id) const override {
    const Rigid& body = at(id);
    return body.isKinematicObject() ? Mode::driven : body.isStaticObject() ? Mode::frozen : Mode::dynamic;
  }

  void set_pose(EntityId id, const Pose& pose) override {
    at(id).place(pose);
    world_.update_bounds(at(id));
  }

  void set_velocity(EntityId id, Vec3 linear, Vec3 angular) override {
    at(id).setLinearVelocity(geometry::to_bullet(linear));
    at(id).setAngularVelocity(geometry::to_bullet(angular));
  }

  void set_surface_motion(EntityId id, const SurfaceMotion& motion) override {
    set_velocity(id, motion.linear, motion.angular);
    at(id).forceActivationState(motion.is_moving ? DISABLE_DEACTIVATION : ISLAND_SLEEPING);
    set_bearer(id, motion.footing.ground, motion.footing.point, motion.footing.mass);
  }

  void wake(EntityId id) override { at(id).activate(); }

  void set_mass(EntityId id, const geometry::MassProperties& mass) override {
    at(id).mass = mass;
    if (at(id).is_dynamic()) set_movable(at(id), true);
  }

  void set_gravity_scale(EntityId id, double scale) override { at(id).gravity_scale = scale; }
  void set_watched(EntityId id, bool watched) override { at(id).is_watched = watched; }

  void add_force(EntityId id, Vec3 force, Vec3 torque) override {
    at(id).force += force;
    at(id).torque += torque;
    forced_.push_back(id);
  }

  void clear_forces() override {
    for (const EntityId id : forced_) at(id).force = at(id).torque = {};
    forced_.clear();
  }

  void step(double dt, std::span<Drive> drives, std::vector<Impact>& impacts) override {
    // A player comes down on a body without an impact, and feels only the Y of gravity.
    for (const auto& [rider, load] : loads_) {
      Rigid& weight = load->weight;
      weight.setLinearVelocity(geometry::to_bullet(load->bearer.velocity_at(weight.pose.position)));
      weight.force = -horizontal(geometry::from_bullet(world_.getGravity())) * weight.mass.mass;
      weight.activate();
    }
    std::list<Rows> driven;
    for (const Drive& drive : drives)
      world_.add_joint(
          driven.emplace_back(drive, at(drive.body), drive.other == no_entity ? nowhere_ : at(drive.other)));
    world_.step(dt);
    for (auto drive = drives.begin(); Rows & solved : driven) {
      std::ranges::copy(solved.rows(), drive++->slots.begin());
      world_.remove_joint(solved);
    }
    if (def_.reports_impacts) collect_impacts(impacts);
  }

  void collect_touches(std::vector<Touch>& touches) override {
    for (const btPersistentManifold* solved : world_.contacts()) {
      const btPersistentManifold& manifold = *solved;
      const Rigid& a = Rigid::of(*manifold.getBody0());
      const Rigid& b = Rigid::of(*manifold.getBody1());
      if (!a.is_watched && !b.is_watched) continue;
      for (int k = 0; k < manifold.getNumContacts(); ++k) {
        const btManifoldPoint& record = manifold.getContactPoint(k);
        const auto* point = static_cast<const ContactPoint*>(record.m_userPersistentData);
        if (point == nullptr || point->impulse <= 0) continue;
        const Vec3 where = geometry::from_bullet(record.m_positionWorldOnB);
        if (a.is_watched) touches.push_back({a.id, b.id, where, point->normal, point->impulse});
        if (b.is_watched) touches.push_back({b.id, a.id, where, -point->normal, point->impulse});
      }
    }
  }

  JointImpulse joint_impulse(std::size_t index) const override { return joints_.at(index)->borne(); }

  void add_probe(EntityId id, const BodyDef& body) override {
    if (!probes_) probes_.emplace();
    probes_->add(id, body);
  }

  void find_gaps(const Placed& a, const Placed& b, double range,
                 std::vector<geometry::Separation>& found) override {
    probes_->find_gaps(a, b, range, found);
  }

  Motion motion(EntityId id) const override {
    const Rigid& body = at(id);
    return {body.pose, body.velocity(), body.spin()};
  }

  bool is_asleep(EntityId id) const override { return at(id).getActivationState() == ISLAND_SLEEPING; }

 private:
  Rigid& at(EntityId id) const { return *rigids_[id]; }

  void enter(Rigid& body) {
    body.setSleepingThresholds(sleep_speed, sleep_spin);
    // Gravity and the gyroscopic force are applied before Bullet's solver runs.
    body.setFlags(BT_DISABLE_WORLD_GRAVITY);
    // Layers are the filter's business. Bullet's own masks would also switch off its CCD.
    world_.addRigidBody(&body, btBroadphaseProxy::AllFilter, btBroadphaseProxy::AllFilter);
    world_.update_bounds(body);
    world_.bodies_changed();
  }

  /// Takes off the loads that `matches` picks by their riders and themselves.
  template <class Predicate>
  void unload(Predicate matches) {
    std::erase_if(loads_, [&](const auto& entry) {
      if (!matches(entry.first, *entry.second)) return false;
      world_.remove_joint(entry.second->tie);
      world_.removeRigidBody(&entry.second->weight);
      world_.bodies_changed();
      return true;
    });
  }

  /// Lets the ground move into its rider, who would otherwise pin it down with infinite mass.
  void set_bearer(EntityId rider, EntityId bearer, Vec3 point, double mass) {
    at(rider).bearer = bearer;
    const bool is_felt = bearer != no_entity && at(bearer).is_dynamic() && mass > 0;
    unload([&](EntityId id, const Load& load) { return id == rider && load.bearer.id != bearer; });
    if (!is_felt) return;
    std::unique_ptr<Load>& load = loads_[rider];
    if (!load) {
      load = std::make_unique<Load>(no_shape_, at(bearer));
      load->weight.rider = rider;
      load->weight.mass = {.mass = mass, .moments = {mass, mass, mass}};
      load->weight.place({point});
      set_movable(load->weight, true);
      enter(load->weight);
      world_.add_joint(load->tie);
    }
    load->weight.place({point});
    load->tie.set_anchor(point);
  }

  void collect_impacts(std::vector<Impact>& impacts) const {
    for (const btPersistentManifold* solved : world_.contacts()) {
      const btPersistentManifold& manifold = *solved;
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

  // The world is last, so that it is destroyed while everything that it points to is still there.
  WorldDef def_;
  btEmptyShape no_shape_;
  Rigid nowhere_{no_shape_};  ///< The other end of a drive that has none.
  std::vector<std::unique_ptr<Collider>> colliders_;
  std::vector<std::unique_ptr<Rigid>> rigids_;
  std::map<std::size_t, std::unique_ptr<Constraint>> joints_;
  std::map<EntityId, std::unique_ptr<Load>> loads_;  ///< By their riders.
  std::vector<EntityId> forced_;
  std::optional<Probes> probes_;
  PairFilter filter_;
  btDefaultCollisionConfiguration configuration_;
  Dispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  Solver solver_;
  DynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

bool is_convex(const Body& body) {
  return Collider(body.shape, shape_in_bullet(geometry::mass_properties(body))).get().isConvex();
}

}  // namespace
}  // namespace carrysim::dynamics::bullet

namespace carrysim::dynamics {

EngineType bullet_engine() {
  return {.build = {EngineName::bullet, fmt::format("{}.{:02}", btGetVersion() / 100, btGetVersion() % 100),
                    fmt::format("float{}", 8 * sizeof(btScalar))},
          .make = [](const WorldDef& world) -> std::unique_ptr<Engine> {
            return std::make_unique<bullet::BulletEngine>(world);
          },
          .supports_stock_ccd = bullet::is_convex};
}

}  // namespace carrysim::dynamics
