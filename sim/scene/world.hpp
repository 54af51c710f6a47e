#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "dynamics/actuator.hpp"
#include "dynamics/engine.hpp"
#include "dynamics/hand.hpp"
#include "geometry/bounds_index.hpp"
#include "scene/joints.hpp"
#include "scene/scene.hpp"

namespace carrysim::inline scene {

struct EntityHit : geometry::Hit {
  EntityId entity = no_entity;
};

/// The state of one run, which every stage of a tick reads and changes. It keeps the snapshot and the engine
/// in step.
class World {
 public:
  explicit World(const Scene& scene);

  const Scene& scene() const { return scene_; }
  const WorldSettings& settings() const { return scene_.world(); }
  const Snapshot& snapshot() const { return snapshot_; }
  const State& operator[](EntityId id) const { return snapshot_.states[id]; }
  const geometry::Solid& solid(EntityId id) const { return scene_[id].solid_in((*this)[id]); }

  /// For what the engine need not know. Motion and collision exceptions change through the functions below.
  /// The snapshot counts the entity as touched, so the reference is good only for this tick.
  State& annotate(EntityId id) {
    snapshot_.touched->insert(id);
    return snapshot_.states[id];
  }

  /// Records an event at the current tick.
  void log(Event event);

  void show(const DrawnView& view) { snapshot_.views.push_back(view); }

  /// Keeps the first.
  void fail(Failure failure) {
    if (!snapshot_.failure) snapshot_.failure = std::move(failure);
  }

  /// Brings in bodies as declared, with the joints that they complete.
  void spawn(const std::vector<EntityId>& bodies);
  void remove(EntityId id);
  bool break_joint(std::size_t index);  ///< False if it was not there.

  /// A body, and then the dynamic bodies that are jointed to it.
  std::vector<EntityId> assembly(EntityId id) const { return assembly_of(scene_.scenario(), joints_, id); }

  void set_passes_through(EntityId id, EntityId other, bool passes);
  void set_layers(EntityId body, const std::optional<HeldLayers>& layers);  ///< Empty for its own.
  void set_carrier(EntityId body, EntityId player, bool carries);
  void set_crouched(EntityId player, bool crouched);

  void place(EntityId id, const Pose& pose);
  void set_velocity(EntityId id, Vec3 linear, Vec3 angular);

  void set_surface_motion(EntityId id, dynamics::SurfaceMotion motion);

  // These wake the body, since an engine may discard what is applied to a sleeper. An immovable one ignores
  // them.
  void apply_impulse(EntityId id, Vec3 linear, Vec3 angular = {});
  void apply_force(EntityId id, Vec3 force, Vec3 torque = {});  ///< For the whole of this tick.
  void wake(EntityId id);

  /// Wakes what is near an entity. An engine leaves a sleeper hanging when its support goes.
  void wake_neighbors(EntityId id);

  void set_mode(EntityId id, dynamics::Mode mode);
  void freeze(EntityId id);

  /// Lets a body and all that is jointed to it move again.
  void thaw(EntityId id, Reason reason);

  /// A dynamic body that is present, and neither frozen nor placed by a carry model.
  bool is_loose(EntityId id) const { return loose_.contains(id); }
  const IdSet& loose() const { return loose_; }

  /// Ties the body that a player holds to their hand, until it is set again. Empty removes the joint, after a
  /// release too.
  void set_hand_joint(EntityId player, const std::optional<dynamics::HandJoint>& joint);

  /// On the body at its grip, mean over the last tick. Zero without a joint.
  dynamics::JointLoad hand_load(EntityId player) const;

  // For a dynamic body, until it is removed. The checks go by what the scenario declares.
  void set_mass(EntityId body, double kg);  ///< Scales its inertia alike.
  void set_gravity_scale(EntityId body, double scale);
  const geometry::MassProperties& mass(EntityId body) const;
  double gravity_scale(EntityId body) const;

  /// Calls are counted, so that several may ask.
  void watch_touches(EntityId body, bool watched);

  /// Of watched bodies that were awake, from each step of the last tick. Valid until the next step.
  const std::vector<dynamics::Touch>& touches() const { return touches_; }

  /// The mass that an impulse along a unit `direction` at `point` meets.
  double effective_mass(EntityId id, Vec3 point, Vec3 direction) const;

  /// Replaces `found` with the solid entities whose bounds meet `region`, in id order.
  void find_near(const Aabb& region, std::vector<EntityId>& found) const { bounds_.find(region, found); }

  /// Appends what the engine's own query finds between two entities. Nothing, if one has no shape.
  void find_gaps(const dynamics::Placed& a, const dynamics::Placed& b, double range,
                 std::vector<geometry::Separation>& found);

  const Aabb& bounds(EntityId id) const { return bounds_[id]; }

  std::optional<EntityHit> raycast(Vec3 from, Vec3 motion,
                                   const std::function<bool(EntityId)>& accepts) const;

  /// A ray that meets what `caster` would meet, apart from its carriers.
  std::optional<EntityHit> raycast_as(EntityId caster, Vec3 from, Vec3 motion) const;

  void begin_tick();
  void step_physics(double dt);
  void end_physics();  ///< Reads the results, and advances the tick.

  /// What moving bodies did to frozen ones in this tick, if any body has `thaw_impact`.
  const std::vector<dynamics::Impact>& impacts() const { return impacts_; }

 private:
  void add_to_engine(EntityId id, const Body& body);
  void add_probe(EntityId id);
  void link(std::size_t joint_index, bool linked);
  void wake_jointed(EntityId id);
  void gather_drives(double dt);
  void return_drives(double dt);
  void weigh_joints();
  void break_overloaded_joints();
  Vec3 spin_from(EntityId id, Vec3 angular_impulse) const;
  void update_bounds(EntityId id);

  const Scene& scene_;
  Snapshot snapshot_;
  std::unique_ptr<dynamics::Engine> engine_;
  geometry::BoundsIndex bounds_;  ///< Empty for what is absent or bodiless.
  IdSet loose_;
  IdSet probed_;  ///< Ready for find_gaps(), in their present shape.
  Joints joints_;
  std::vector<dynamics::Impact> impacts_;
  std::map<EntityId, dynamics::Hand> hands_;             ///< By player.
  std::map<std::size_t, dynamics::Actuator> actuators_;  ///< By intact joint, as is the next.
  std::map<std::size_t, dynamics::JointImpulse>
      strains_;                          ///< What those that can break have borne in this tick.
  std::vector<dynamics::Drive> drives_;  ///< Of the step under way: the hands', then the actuators'.
  std::map<EntityId, geometry::MassProperties> masses_;  ///< Where they were changed, as are the next.
  std::map<EntityId, double> gravity_scales_;
  std::map<EntityId, int> watchers_;
  std::vector<dynamics::Touch> touches_;
  Tick touches_tick_ = 0;
  mutable std::vector<EntityId> along_ray_;  ///< Scratch.
};

}  // namespace carrysim::inline scene
