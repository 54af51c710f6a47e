#include <carrysim/plugin.h>

#include "dynamics/jolt/module/convert.hpp"
//
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <map>
#include <set>
#include <stdexcept>

#include "dynamics/jolt/entry.hpp"
#include "dynamics/jolt/module/contacts.hpp"
#include "dynamics/jolt/module/drives.hpp"
#include "dynamics/jolt/module/joints.hpp"
#include "dynamics/jolt/module/layers.hpp"
#include "dynamics/jolt/module/probes.hpp"
#include "dynamics/jolt/module/shapes.hpp"
#include "dynamics/jolt/module/slots.hpp"
#include "dynamics/jolt/module/touches.hpp"

namespace carrysim::dynamics::jolt {
namespace {

static_assert(JPH_VERSION_MAJOR == 5 && JPH_VERSION_MINOR == 5 && JPH_VERSION_PATCH == 0, "See entry.hpp");

/// Jolt sets its memory aside at the start. A heap needs about six for each body.
JPH::uint most_contacts(const WorldDef& world) { return static_cast<JPH::uint>(512 + 32 * world.capacity); }

JPH::PhysicsSettings settings_of(const WorldDef& world) {
  JPH::PhysicsSettings settings;
  settings.mPenetrationSlop = to_jolt(world.jolt.penetration_slop);
  settings.mSpeculativeContactDistance = to_jolt(world.jolt.speculative_distance);
  settings.mBaumgarte = to_jolt(world.jolt.baumgarte);
  settings.mNumPositionSteps = static_cast<JPH::uint>(world.jolt.position_steps);
  if (world.solver_iterations) settings.mNumVelocitySteps = static_cast<JPH::uint>(*world.solver_iterations);
  return settings;
}

/// Jolt wants some even for a deck.
JPH::MassProperties mass_of(const geometry::MassProperties& given) {
  const bool has_mass = given.mass > 0;
  JPH::MassProperties mass;
  mass.mMass = has_mass ? to_jolt(given.mass) : 1;
  mass.mInertia = JPH::Mat44::sScale(to_jolt(has_mass ? given.moments : Vec3{1, 1, 1}));
  mass.Rotate(JPH::Mat44::sRotation(to_jolt(given.axes)));
  return mass;
}

/// One thread steps it, since runs are what goes in parallel.
class JoltEngine final : public Engine {
 public:
  explicit JoltEngine(const WorldDef& def) : def_(def), members_(def.capacity), slots_(def.capacity) {
    if (def.capacity >= JPH::cObjectLayerInvalid)
      throw std::domain_error("Jolt can tell only 65,534 bodies apart");
    system_.Init(slots_.size(), 1, most_contacts(def), most_contacts(def), layers_, layers_, layers_);
    system_.SetPhysicsSettings(settings_of(def));
    system_.SetGravity(to_jolt(def.gravity));
    system_.SetContactListener(&contacts_);
  }

  void add(EntityId id, const BodyDef& body) override {
    Member& member = members_[id] = {.type = body.type,
                                     .start = body.start,
                                     .placed = body.start,
                                     .mass = mass_of(body.mass),
                                     .material = body.material()};
    member.set_collision(body.collision);
    const JPH::EMotionType motion = body.type == BodyType::dynamic     ? JPH::EMotionType::Dynamic
                                    : body.type == BodyType::kinematic ? JPH::EMotionType::Kinematic
                                                                       : JPH::EMotionType::Static;
    JPH::BodyCreationSettings settings(make_shape(body, def_.jolt), to_jolt(body.start.position),
                                       to_jolt(body.start.rotation), motion,
                                       static_cast<JPH::ObjectLayer>(id));
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride = member.mass;
    settings.mLinearDamping = settings.mAngularDamping = 0;  // It comes before the step, as in Godot.
    settings.mMotionQuality =
        body.ccd == Ccd::off ? JPH::EMotionQuality::Discrete : JPH::EMotionQuality::LinearCast;
    settings.mGravityFactor = to_jolt(body.gravity_scale);
    settings.mApplyGyroscopicForce = def_.jolt.gyroscopic;
    const auto* mesh = std::get_if<Mesh>(&body.shape);
    settings.mEnhancedInternalEdgeRemoval = def_.jolt.internal_edge_removal &&
                                            body.solid.pieces().size() > 1 &&
                                            (mesh == nullptr || mesh->smooth_seams != false);
    member.body = bodies().CreateBodyWithID(slots_.of(id, body), settings);
    if (body.type == BodyType::dynamic) set_inertia(member, body.mass);
    bodies().AddBody(member.body->GetID(), body.type == BodyType::dynamic ? JPH::EActivation::Activate
                                                                          : JPH::EActivation::DontActivate);
  }

  void remove(EntityId id) override {
    const JPH::BodyID body = at(id).GetID();
    bodies().RemoveBody(body);
    bodies().DestroyBody(body);
    members_[id] = {};
    std::erase(forced_, id);
    steered_.erase(id);
  }

  void add_joint(std::size_t index, const JointDef& joint) override {
    system_.AddConstraint(joints_[index] = make_joint(joint, members_[joint.body], members_[joint.other]));
  }

  void remove_joint(std::size_t index) override {
    system_.RemoveConstraint(joints_.at(index));
    joints_.erase(index);
  }

  void set_collision(EntityId id, const Collision& collision) override {
    members_[id].set_collision(collision);
  }

  void set_mode(EntityId id, Mode mode) override {
    const JPH::EMotionType motion = mode == Mode::dynamic  ? JPH::EMotionType::Dynamic
                                    : mode == Mode::driven ? JPH::EMotionType::Kinematic
                                                           : JPH::EMotionType::Static;
    members_[id].placed = this->motion(id).pose;
    bodies().SetMotionType(at(id).GetID(), motion, JPH::EActivation::Activate);
    set_velocity(id, {}, {});
    steered_.erase(id);
    if (mode == Mode::driven) steered_.insert(id);
  }

  Mode mode(EntityId id) const override {
    return at(id).IsKinematic() ? Mode::driven : at(id).IsStatic() ? Mode::frozen : Mode::dynamic;
  }

  void set_pose(EntityId id, const Pose& pose) override {
    Member& member = members_[id];
    member.placed = pose;
    const JPH::Vec3 position = member.admit(pose.position);
    member.is_blown_up |= !is_finite(Motion{pose});
    if (!member.is_blown_up)
      bodies().SetPositionAndRotation(at(id).GetID(), position, to_jolt(pose.rotation),
                                      JPH::EActivation::DontActivate);
  }

  void set_velocity(EntityId id, Vec3 linear, Vec3 angular) override {
    if (at(id).IsStatic()) return;
    at(id).SetLinearVelocityClamped(members_[id].admit(linear));
    at(id).SetAngularVelocityClamped(members_[id].admit(angular));
  }

  void set_surface_motion(EntityId id, const SurfaceMotion& motion) override {
    if (motion.is_moving || motion.linear != Vec3{}) {
      bodies().ActivateBody(at(id).GetID());
    } else {
      bodies().DeactivateBody(at(id).GetID());
    }
    set_velocity(id, motion.linear, motion.angular);
    members_[id].footing = motion.footing;
    steered_.insert(id);
  }

  void wake(EntityId id) override {
    if (at(id).IsDynamic()) bodies().ActivateBody(at(id).GetID());
  }

  void set_mass(EntityId id, const geometry::MassProperties& mass) override {
    members_[id].mass = mass_of(mass);
    at(id).GetMotionPropertiesUnchecked()->SetInverseMass(to_jolt(1 / mass.mass));
    set_inertia(members_[id], mass);
  }

  void set_gravity_scale(EntityId id, double scale) override {
    at(id).GetMotionPropertiesUnchecked()->SetGravityFactor(to_jolt(scale));
  }

  void set_watched(EntityId id, bool watched) override { members_[id].is_watched = watched; }

  void add_force(EntityId id, Vec3 force, Vec3 torque) override {
    members_[id].force += force;
    members_[id].torque += torque;
    if (std::ranges::find(forced_, id) == forced_.end()) forced_.push_back(id);
  }

  void clear_forces() override {
    for (const EntityId id : forced_) members_[id].force = members_[id].torque = {};
    forced_.clear();
  }

  void step(double dt, std::span<Drive> drives, std::vector<Impact>& impacts) override {
    if (!std::exchange(has_stepped_, true)) system_.OptimizeBroadPhase();
    for (const EntityId id : forced_) {
      if (!at(id).IsDynamic() || !at(id).IsActive()) continue;
      at(id).AddForce(members_[id].admit(members_[id].force));
      at(id).AddTorque(members_[id].admit(members_[id].torque));
    }
    const std::vector<Unladen> bearers = load_riders();
    const std::vector<JPH::Ref<JPH::Constraint>> driven = add_drives(drives);
    if (system_.Update(to_jolt(dt), 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None)
      throw std::domain_error(
          "the bodies have more contacts than Jolt has room for, which is 32 for each; move them apart");
    for (const JPH::Ref<JPH::Constraint>& drive : driven) system_.RemoveConstraint(drive);
    for (const Unladen& bearer : bearers) bearer.restore();
    // Jolt has moved them along, and that is for set_pose() to do.
    for (const EntityId id : steered_) {
      if (at(id).GetLinearVelocity() != JPH::Vec3::sZero() ||
          at(id).GetAngularVelocity() != JPH::Vec3::sZero())
        set_pose(id, members_[id].placed);
    }
    contacts_.collect(impacts);
  }

  void collect_touches(std::vector<Touch>& touches) override {
    TouchReader(system_, members_).collect(touches);
  }

  JointImpulse joint_impulse(std::size_t index) const override { return borne_by(*joints_.at(index)); }

  void add_probe(EntityId id, const BodyDef& body) override { probes_.add(id, body); }

  void find_gaps(const Placed& a, const Placed& b, double range,
                 std::vector<geometry::Separation>& found) override {
    probes_.find_gaps(a, b, range, found);
  }

  Motion motion(EntityId id) const override {
    const JPH::Body& body = at(id);
    return {
        body.IsKinematic() ? members_[id].placed
                           : Pose{from_jolt(body.GetCenterOfMassPosition()), from_jolt(body.GetRotation())},
        members_[id].is_blown_up ? Vec3{infinity, infinity, infinity} : from_jolt(body.GetLinearVelocity()),
        from_jolt(body.GetAngularVelocity())};
  }

  bool is_asleep(EntityId id) const override { return !at(id).IsActive() && !at(id).IsKinematic(); }

 private:
  /// A body's own mass, while it has its riders' as well.
  struct Unladen {
    JPH::MotionProperties* motion;
    float inverse_mass = motion->GetInverseMass();
    JPH::Vec3 inverse_moments = motion->GetInverseInertiaDiagonal();
    JPH::Quat axes = motion->GetInertiaRotation();

    void restore() const {
      motion->SetInverseMass(inverse_mass);
      motion->SetInverseInertia(inverse_moments, axes);
    }
  };

  JPH::Body& at(EntityId id) const { return *members_[id].body; }
  JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }

  /// Jolt takes moments under 1e-6 kg·m² for none, and would give a key those of a ball a meter in radius.
  static void set_inertia(const Member& member, const geometry::MassProperties& mass) {
    member.body->GetMotionProperties()->SetInverseInertia(to_jolt(mass.moments).Reciprocal(),
                                                          to_jolt(mass.axes));
  }

  std::vector<JPH::Ref<JPH::Constraint>> add_drives(std::span<Drive> drives) {
    std::vector<JPH::Ref<JPH::Constraint>> added;
    for (Drive& drive : drives) {
      Member& member = members_[drive.body];
      for (const Drive::Row& row : drive.rows())
        member.is_blown_up |=
            !is_finite(Motion{.velocity = up * row.speed, .angular_velocity = row.turns_body});
      if (member.is_blown_up) continue;
      JPH::Body& other = drive.other == no_entity ? JPH::Body::sFixedToWorld : at(drive.other);
      system_.AddConstraint(added.emplace_back(make_drive(drive, *member.body, other)));
    }
    return added;
  }

  /// Adds each player's mass to what they stand on. As a plain force, their weight would fire off whatever
  /// can roll.
  std::vector<Unladen> load_riders() {
    std::map<EntityId, JPH::MassProperties> laden;
    for (const EntityId rider : steered_) {
      const auto& [ground, point, mass] = members_[rider].footing;
      if (ground == no_entity || mass == 0 || members_[ground].body == nullptr) continue;
      JPH::Body& bearer = at(ground);
      if (!bearer.IsDynamic() || !bearer.IsActive()) continue;
      const Vec3 arm = point - from_jolt(bearer.GetCenterOfMassPosition());
      JPH::MassProperties& total = laden.try_emplace(ground, members_[ground].mass).first->second;
      // About every axis: Jolt's solver rocks a body that is heavy and yet easy to turn.
      const float own_spread = total.mInertia.GetDiagonal3().ReduceMin() / total.mMass;
      const float moment = to_jolt(mass) * std::max(to_jolt(dot(arm, arm)), own_spread);
      total.mInertia.SetDiagonal3(total.mInertia.GetDiagonal3() + JPH::Vec3::sReplicate(moment));
      total.mMass += to_jolt(mass);
      // Players feel only the Y of gravity, and all of it.
      bearer.AddForce(to_jolt(horizontal(def_.gravity) * -mass));
      bearer.AddForce(
          to_jolt(def_.gravity * (mass * (1 - bearer.GetMotionProperties()->GetGravityFactor()))));
      bearer.AddTorque(to_jolt(cross(arm, up * (def_.gravity.y * mass))));
    }
    std::vector<Unladen> bearers;
    for (const auto& [id, mass] : laden)
      bearers.emplace_back(Unladen{at(id).GetMotionProperties()})
          .motion->SetMassProperties(JPH::EAllowedDOFs::All, mass);
    return bearers;
  }

  WorldDef def_;
  Members members_;
  Slots slots_;
  Layers layers_{members_};
  Contacts contacts_{members_, def_};
  JPH::TempAllocatorImplWithMallocFallback scratch_{(1U << 19U) + 1024 * most_contacts(def_)};
  JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
  JPH::PhysicsSystem system_;
  std::map<std::size_t, JPH::Ref<JPH::Constraint>> joints_;
  std::vector<EntityId> forced_;
  std::set<EntityId> steered_;  ///< Players, decks and driven bodies.
  Probes probes_;
  bool has_stepped_ = false;
};

/// Jolt's globals. They are set once, and only read from then on.
struct Library {
  Library() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory();
    JPH::RegisterTypes();
  }
};

}  // namespace

extern "C" CARRYSIM_PLUGIN_EXPORT Engine* carrysim_make_jolt(const WorldDef& world) {
  static const Library library;
  return new JoltEngine(world);
}

static_assert(std::is_same_v<decltype(carrysim_make_jolt), Entry>);

}  // namespace carrysim::dynamics::jolt
