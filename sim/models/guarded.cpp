// The guarded library as a model. Like a game's adapter, this only passes questions and answers along.

#include <carrysim/guarded.h>

#include <bit>

#include "models/force_spring.hpp"
#include "models/kit/model.hpp"

namespace carrysim::models {
namespace {

/// The two C headers lay out their vectors, rotations and poses alike.
guarded_vec3 twin(carrysim_vec3 v) { return std::bit_cast<guarded_vec3>(v); }
guarded_quat twin(carrysim_quat q) { return std::bit_cast<guarded_quat>(q); }
guarded_pose twin(carrysim_pose pose) { return std::bit_cast<guarded_pose>(pose); }
carrysim_vec3 twin(guarded_vec3 v) { return std::bit_cast<carrysim_vec3>(v); }
carrysim_pose twin(guarded_pose pose) { return std::bit_cast<carrysim_pose>(pose); }

guarded_id guarded_id_of(EntityId id) { return id == no_entity ? 0 : guarded_id{id} + 1; }
EntityId entity_of(guarded_id id) { return static_cast<EntityId>(id - 1); }

/// One guard, with the world as its engine.
class GuardedRun {
 public:
  explicit GuardedRun(const Surroundings& world)
      : world_(world),
        raw_(world.raw()),
        memory_(std::make_unique_for_overwrite<std::byte[]>(guarded_size(raw_.count))),  // NOLINT(*-c-arrays)
        hands_(raw_.count - raw_.first_player),
        feet_(hands_.size()) {
    const guarded_engine engine{this,
                                call<&GuardedRun::read>,
                                call<&GuardedRun::find_near>,
                                call<&GuardedRun::find_contacts>,
                                call<&GuardedRun::find_jointed>,
                                call<&GuardedRun::set_pose>,
                                call<&GuardedRun::set_velocity>,
                                call<&GuardedRun::add_force>,
                                call<&GuardedRun::scale_mass>};
    guard_ = guarded_create(memory_.get(), raw_.count, &engine);
    end_tick();
  }

  guarded_hand& hand_of(EntityId player) { return hands_[player - raw_.first_player]; }
  void watch(EntityId body) { guarded_watch(guard_, guarded_id_of(body)); }

  std::int32_t pull(EntityId player) {
    const std::int32_t verdict = guarded_pull(guard_, &hand_of(player), world_.dt());
    if (verdict == GUARDED_HOLDING) pulling_.push_back(player);
    return verdict;
  }

  void before_step() {
    guarded_before_step(guard_, world_.dt());
    for (const EntityId player : pulling_)
      raw_.report(&raw_, player, twin(hand_of(player).velocity), hand_of(player).blocked);
    pulling_.clear();
  }

  void after_step() { guarded_after_step(guard_); }

  void end_tick() {
    for (EntityId i = 0; i < feet_.size(); ++i)
      feet_[i] = from_c(world_[raw_.first_player + i].pose.position);
  }

 private:
  template <auto member, class... Arguments>
  static void call(void* self, Arguments... arguments) {
    (static_cast<GuardedRun*>(self)->*member)(arguments...);
  }

  void read(guarded_id id, guarded_body* into) const {
    const carrysim_body& body = world_[entity_of(id)];
    if (body.world_min.x > body.world_max.x) return;
    *into = {.kind = body.loose != 0 ? GUARDED_PROP : GUARDED_LEVEL,
             .pose = twin(body.pose),
             .velocity = twin(body.velocity),
             .angular_velocity = twin(body.angular_velocity),
             .bounds_min = twin(body.bounds_min),
             .bounds_max = twin(body.bounds_max),
             .radius = body.radius,
             .asleep = body.asleep,
             .thickness = body.thickness,
             .mass = body.mass,
             .inertia = twin(body.principal_inertia),
             .principal_axes = twin(body.principal_axes),
             .gravity = twin(to_c(from_c(raw_.gravity) * body.gravity_scale)),
             .ground = guarded_id_of(body.ground)};
    if (body.type != CARRYSIM_PLAYER) return;
    const Vec3 walk =
        body.warped != 0 ? Vec3{} : from_c(body.pose.position) - feet_[body.id - raw_.first_player];
    into->kind = GUARDED_CHARACTER;
    into->velocity = twin(to_c(walk * raw_.tick_rate));
    into->angular_velocity = {};
  }

  void find_near(guarded_id id, guarded_vec3 low, guarded_vec3 high, guarded_bodies* found) const {
    const EntityId* near = nullptr;
    const std::size_t count = raw_.bodies_in(&raw_, twin(low), twin(high), &near);
    for (const EntityId other : std::span(near, count)) {
      if (raw_.can_collide(&raw_, entity_of(id), other) != 0) guarded_add_body(found, guarded_id_of(other));
    }
  }

  void find_contacts(guarded_id id, guarded_pose at, guarded_id other, guarded_pose other_at, double range,
                     guarded_contacts* found) const {
    const carrysim_contact* gaps = nullptr;
    const std::size_t count =
        raw_.gaps(&raw_, entity_of(id), twin(at), entity_of(other), twin(other_at), range, &gaps);
    for (const carrysim_contact& gap : std::span(gaps, count))
      guarded_add_contact(found, twin(gap.point), twin(gap.normal), gap.distance);
  }

  void find_jointed(guarded_id id, guarded_bodies* found) const {
    const EntityId* ends = nullptr;
    const std::size_t count = raw_.jointed_to(&raw_, entity_of(id), &ends);
    for (const EntityId end : std::span(ends, count)) guarded_add_body(found, guarded_id_of(end));
  }

  void set_pose(guarded_id id, guarded_pose pose) const { raw_.set_pose(&raw_, entity_of(id), twin(pose)); }
  void scale_mass(guarded_id id, double factor) const { raw_.scale_mass(&raw_, entity_of(id), factor); }

  void set_velocity(guarded_id id, guarded_vec3 linear, guarded_vec3 angular) const {
    raw_.set_velocity(&raw_, entity_of(id), twin(linear), twin(angular));
  }

  void add_force(guarded_id id, guarded_vec3 force, guarded_vec3 torque) const {
    raw_.apply_force(&raw_, entity_of(id), twin(force), twin(torque));
  }

  Surroundings world_;
  const carrysim_world& raw_;
  std::unique_ptr<std::byte[]> memory_;  // NOLINT(*-c-arrays)
  guarded_guard* guard_ = nullptr;
  std::vector<guarded_hand> hands_;  ///< By player, as is the next.
  std::vector<Vec3> feet_;           ///< Before the walk of this tick.
  std::vector<EntityId> pulling_;
};

class GuardedHold {
 public:
  explicit GuardedHold(const CarryInput& input)
      : run_(*static_cast<GuardedRun*>(input.raw.run_state)), hand_(run_.hand_of(input.raw.carrier->id)) {
    static_assert(int{GUARDED_KEEP} == CARRYSIM_KEEP && int{GUARDED_FOLLOW_VIEW} == CARRYSIM_FOLLOW_VIEW);
    hand_ = {.body = guarded_id_of(input.id),
             .settings = {.follow_strength = input.setting("follow_strength"),
                          .max_follow_speed = input.setting("max_follow_speed"),
                          .turn_strength = input.setting("turn_strength"),
                          .max_turn_speed = radians(input.setting("max_turn_speed")),
                          .strength = input.setting("max_strength") * newtons_per_kg,
                          .heft = input.setting("heft"),
                          .max_hold_distance = input.setting("max_hold_distance"),
                          .snag_distance = input.setting("snag_distance")},
             .grip = twin(to_c(inverse(input.body.pose) * input.grip)),
             .orientation = input.raw.orientation};
    run_.watch(input.id);  // Even if it is thrown in this very tick.
  }

  carrysim_answer drive(const CarryInput& input) {
    hand_.eye = twin(input.raw.eye);
    hand_.hold_point = twin(input.raw.hold_point);
    hand_.rotation = twin(input.raw.wanted_rotation);
    hand_.ground = guarded_id_of(input.raw.surface);
    hand_.grounded = input.raw.grounded;
    switch (run_.pull(input.raw.carrier->id)) {
      case GUARDED_HOLDING: return {.kind = CARRYSIM_NOTHING};
      case GUARDED_TOO_FAR: return answer::release(CARRYSIM_TOO_FAR);
      case GUARDED_SNAGGED: return answer::release(CARRYSIM_SNAGGED);
      case GUARDED_STOOD_ON: return answer::release(CARRYSIM_STOOD_ON);
      default: return answer::release(CARRYSIM_BY_MODEL);
    }
  }

 private:
  GuardedRun& run_;
  guarded_hand& hand_;
};

}  // namespace

carrysim_model guarded_model() {
  static constexpr std::array<carrysim_setting, 2> settings{{
      {"snag_distance",
       "a blocked body is released after half a second this much farther from the eye than the hold point "
       "is, in "
       "meters.",
       1, 0, infinity, CARRYSIM_LIMIT},
      {"heft",
       "how heavy a load feels. At 1, one of `max_strength` hangs 0.2 m low, and follows and turns at a "
       "quarter "
       "of the pace.",
       0, 0, 4},
  }};
  static constexpr std::array<const char*, 7> borrowed{"turn_strength",   "max_turn_speed",
                                                       "follow_strength", "max_follow_speed",
                                                       "max_strength",    "max_hold_distance"};
  return run_by<GuardedRun>(held_by<GuardedHold>(
      {.name = "guarded",
       .flags = CARRYSIM_SHARES_LOAD | CARRYSIM_NEEDS_TICKS | CARRYSIM_RIDES_SURFACE | CARRYSIM_HOLDS_LIMBS,
       .settings = settings.data(),
       .setting_count = settings.size(),
       .borrowed_settings = borrowed.data(),
       .max_release_speed = 7}));
}

}  // namespace carrysim::models
