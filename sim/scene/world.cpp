#include "scene/world.hpp"

#include <utility>

#include "scene/contacts.hpp"

namespace carrysim::inline scene {
namespace {

dynamics::WorldDef world_def(const Scene& scene) {
  const std::vector<Body>& bodies = scene.scenario().bodies;
  const auto thaws_on_impact = [](const Body& body) {
    return body.freeze && std::isfinite(body.freeze->thaw_impact);
  };
  return {scene.size(),
          scene.world().gravity,
          scene.world().solver_iterations,
          scene.world().jolt,
          std::ranges::count(bodies, Ccd::stock, &Body::ccd) > 0,
          std::ranges::any_of(bodies, thaws_on_impact),
          scene.world().rules};
}

/// Calls the engine, and reports what is beyond it at `where`.
template <class Call>
auto within_reach(const Location& where, Call call) {
  try {
    return call();
  } catch (const std::domain_error& refusal) {
    throw InputError(where, refusal.what());
  }
}

std::unique_ptr<dynamics::Engine> make_engine(const Scene& scene) {
  return within_reach(scene.scenario().where,
                      [&] { return dynamics::engine_type(scene.world().engine).make(world_def(scene)); });
}

dynamics::JointDef joint_def(const Joint& joint) {
  const auto in_si = [&](double travel) {
    return joint.type == JointType::slider ? travel : radians(travel);
  };
  dynamics::JointDef def{.type = joint.type,
                         .body = joint.body.id(),
                         .other = joint.other.id(),
                         .frame = {joint.anchor, rotation_between(unit_axis(0), normalized(joint.axis))},
                         .swing = radians(joint.swing),
                         .friction = joint.friction};
  if (joint.range) def.range = {in_si((*joint.range)[0]), in_si((*joint.range)[1])};
  if (joint.motor) def.motor = {in_si(joint.motor->speed), joint.motor->max_force};
  if (joint.spring) {
    def.spring = {joint.spring->stiffness, joint.spring->damping};
    def.rest = in_si(joint.spring->rest);
  }
  if (joint.type == JointType::cone && joint.twist < 180)
    def.range = {-radians(joint.twist), radians(joint.twist)};
  return def;
}

}  // namespace

World::World(const Scene& scene)
    : scene_(scene),
      snapshot_{.states = std::vector<State>(scene.size()), .touched = IdSet::all(scene.size())},
      engine_(make_engine(scene)),
      bounds_(scene.size()),
      loose_(scene.size()),
      probed_(scene.size()),
      joints_(scene.scenario().joints) {
  std::vector<EntityId> starters;
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    annotate(id).pose = scene[id].start();
    annotate(id).present = false;
    if (!scene[id].body->spawned_later) starters.push_back(id);
  }
  spawn(starters);
  for (EntityId id = scene.first_player(); id < scene.size(); ++id) {
    if (!scene[id].solid.empty())
      add_to_engine(id, {.type = BodyType::kinematic, .shape = shape_of(*scene[id].player)});
    place(id, {scene[id].player->position});
  }
  bounds_.rebalance();
}

void World::log(Event event) {
  event.tick = snapshot_.tick;
  snapshot_.events.push_back(event);
}

void World::add_to_engine(EntityId id, const Body& body) {
  const Entity& entity = scene_[id];
  within_reach(entity.where(), [&] {
    engine_->add(id, {body.type, body.shape, solid(id), entity.mass, entity.start(),
                      scene_.collision_of(snapshot_, id), body.friction, body.restitution, body.ccd,
                      body.rough, body.absorbent, body.gravity_scale});
  });
  if (watchers_.contains(id)) engine_->set_watched(id, true);
  probed_.erase(id);
}

void World::add_probe(EntityId id) {
  const Entity& entity = scene_[id];
  const Shape figure = entity.player != nullptr ? shape_of(*entity.player, (*this)[id].crouched) : Shape{};
  within_reach(entity.where(), [&] {
    engine_->add_probe(id, {.shape = entity.player != nullptr ? figure : entity.body->shape,
                            .solid = solid(id),
                            .mass = entity.mass});
  });
  probed_.insert(id);
}

void World::find_gaps(const dynamics::Placed& a, const dynamics::Placed& b, double range,
                      std::vector<geometry::Separation>& found) {
  if (a.id == b.id || solid(a.id).empty() || solid(b.id).empty()) return;
  for (const EntityId id : {a.id, b.id}) {
    if (!probed_.contains(id)) add_probe(id);
  }
  engine_->find_gaps(a, b, range, found);
}

void World::spawn(const std::vector<EntityId>& bodies) {
  for (const EntityId id : bodies) {
    const Body& body = *scene_[id].body;
    annotate(id) = {};
    annotate(id).pose = scene_[id].start();
    add_to_engine(id, body);
    loose_.set(id, body.type == BodyType::dynamic);
    set_velocity(id, body.velocity, body.angular_velocity * radians(1));
    update_bounds(id);
  }
  const auto is_new = [&](const Ref& end) { return std::ranges::binary_search(bodies, end.id()); };
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const Joint& joint = joints_[i];
    const bool complete = (*this)[joint.body.id()].present && (*this)[joint.other.id()].present;
    if (complete && (is_new(joint.body) || is_new(joint.other))) link(i, true);
  }
}

void World::remove(EntityId id) {
  for (const std::size_t joint : joints_.at(id)) link(joint, false);
  wake_neighbors(id);
  if (!scene_[id].solid.empty()) engine_->remove(id);
  loose_.erase(id);
  std::erase_if(hands_, [id](const auto& hand) { return hand.first == id || hand.second.body() == id; });
  masses_.erase(id);
  gravity_scales_.erase(id);
  State gone;
  gone.pose = (*this)[id].pose;
  gone.present = false;
  annotate(id) = gone;
  update_bounds(id);
}

bool World::break_joint(std::size_t index) {
  if (!joints_.is_intact(index)) return false;
  link(index, false);
  return true;
}

void World::link(std::size_t joint_index, bool linked) {
  linked ? engine_->add_joint(joint_index, joint_def(joints_[joint_index]))
         : engine_->remove_joint(joint_index);
  joints_.set_intact(joint_index, linked);

  const Joint& joint = joints_[joint_index];
  const EntityId body = joint.body.id();
  const EntityId other = joint.other.id();
  actuators_.erase(joint_index);
  strains_.erase(joint_index);
  if (linked && joint.is_powered())
    actuators_.try_emplace(joint_index, joint_def(joint), scene_[body].start(), scene_[other].start());
  if (linked && joint.can_break()) strains_[joint_index] = {};

  // Two bodies may share several joints.
  bool joined = false;
  bool passes = false;
  for (const std::size_t i : joints_.at(body)) {
    if (joints_[i].other.id() != other) continue;
    joined = true;
    passes |= !joints_[i].collide;
  }
  set_member(annotate(body).joined, other, joined);
  set_passes_through(body, other, passes);
  wake(body);
  wake(other);
}

void World::set_passes_through(EntityId id, EntityId other, bool passes) {
  const bool changed = set_member(annotate(id).passes_through, other, passes);
  if (changed && (*this)[id].present && !scene_[id].solid.empty())
    engine_->set_collision(id, scene_.collision_of(snapshot_, id));
}

void World::set_layers(EntityId body, const std::optional<HeldLayers>& layers) {
  std::erase_if(snapshot_.held_layers, [&](const HeldLayers& old) { return old.body == body; });
  if (layers) snapshot_.held_layers.push_back(*layers);
  annotate(body);
  wake_neighbors(body);
  engine_->set_collision(body, scene_.collision_of(snapshot_, body));
}

void World::set_carrier(EntityId body, EntityId player, bool carries) {
  const bool was_held = (*this)[body].held();
  set_member(annotate(body).carriers, player, carries);
  annotate(player).holding = carries ? body : no_entity;
  const bool has_options =
      scene_[body].ignores_when_carried != 0 || scene_[body].body->carryable->disable_collision_when_carried;
  if (has_options && was_held != (*this)[body].held()) {
    wake_neighbors(body);
    engine_->set_collision(body, scene_.collision_of(snapshot_, body));
  }
}

void World::set_crouched(EntityId player, bool crouched) {
  annotate(player).crouched = crouched;
  if (solid(player).empty()) return;
  wake_neighbors(player);
  engine_->remove(player);
  add_to_engine(player, {.type = BodyType::kinematic, .shape = shape_of(*scene_[player].player, crouched)});
  place(player, (*this)[player].pose);
}

void World::place(EntityId id, const Pose& pose) {
  if ((*this)[id].pose == pose && scene_[id].player == nullptr) return;
  annotate(id).pose = pose;
  if (!scene_[id].solid.empty()) engine_->set_pose(id, pose);
  update_bounds(id);
  wake_jointed(id);
}

void World::set_velocity(EntityId id, Vec3 linear, Vec3 angular) {
  annotate(id).velocity = linear;
  annotate(id).angular_velocity = angular;
  engine_->set_velocity(id, linear, angular);
}

void World::set_surface_motion(EntityId id, dynamics::SurfaceMotion motion) {
  if (const EntityId ground = motion.footing.ground; ground != no_entity && !(*this)[ground].present)
    motion.footing = {};
  engine_->set_surface_motion(id, motion);
  if (motion.is_moving) wake_jointed(id);
  if (motion.footing.ground != no_entity) wake(motion.footing.ground);
}

void World::set_mass(EntityId body, double kg) {
  if (!scene_[body].is(BodyType::dynamic) || !(*this)[body].present) return;
  geometry::MassProperties& now = masses_[body] = scene_[body].mass;
  now.moments = now.moments * (kg / now.mass);
  now.mass = kg;
  engine_->set_mass(body, now);
  wake(body);
}

const geometry::MassProperties& World::mass(EntityId body) const {
  const auto changed = masses_.find(body);
  return changed != masses_.end() ? changed->second : scene_[body].mass;
}

void World::set_gravity_scale(EntityId body, double scale) {
  if (!scene_[body].is(BodyType::dynamic) || !(*this)[body].present) return;
  gravity_scales_[body] = scale;
  engine_->set_gravity_scale(body, scale);
  wake(body);
}

double World::gravity_scale(EntityId body) const {
  const auto changed = gravity_scales_.find(body);
  return changed != gravity_scales_.end() ? changed->second : scene_[body].gravity_scale();
}

void World::watch_touches(EntityId body, bool watched) {
  const bool is_watched = (watchers_[body] += watched ? 1 : -1) > 0;
  if (!is_watched) watchers_.erase(body);
  if ((*this)[body].present && !scene_[body].solid.empty()) engine_->set_watched(body, is_watched);
}

Vec3 World::spin_from(EntityId id, Vec3 angular_impulse) const {
  return mass(id).spin_from((*this)[id].pose.rotation, angular_impulse);
}

double World::effective_mass(EntityId id, Vec3 point, Vec3 direction) const {
  const Vec3 lever = cross(point - (*this)[id].pose.position, direction);
  return 1 / (1 / mass(id).mass + dot(lever, spin_from(id, lever)));
}

void World::apply_impulse(EntityId id, Vec3 linear, Vec3 angular) {
  if (!is_loose(id)) return;
  wake(id);
  const State& state = (*this)[id];
  set_velocity(id, state.velocity + linear / mass(id).mass, state.angular_velocity + spin_from(id, angular));
}

void World::apply_force(EntityId id, Vec3 force, Vec3 torque) {
  if (!is_loose(id)) return;
  wake(id);
  engine_->add_force(id, force, torque);
}

void World::wake(EntityId id) {
  if (!is_loose(id)) return;
  engine_->wake(id);
  annotate(id).asleep = false;
}

/// An engine passes wakefulness along a joint only between dynamic bodies.
void World::wake_jointed(EntityId id) {
  for (const std::size_t i : joints_.at(id)) {
    wake(joints_[i].body.id());
    wake(joints_[i].other.id());
  }
}

void World::wake_neighbors(EntityId id) {
  std::vector<EntityId> near;
  find_near(grown(bounds_[id], contact_gap), near);
  for (const EntityId other : near) wake(other);
}

void World::set_mode(EntityId id, dynamics::Mode mode) {
  engine_->set_mode(id, mode);
  loose_.set(id, mode == dynamics::Mode::dynamic);
  State& state = annotate(id);
  state.velocity = state.angular_velocity = {};
  state.asleep = mode == dynamics::Mode::frozen;
}

void World::freeze(EntityId id) {
  set_mode(id, dynamics::Mode::frozen);
  annotate(id).frozen = true;
  log({.type = EventType::frozen, .body = id});
}

void World::thaw(EntityId id, Reason reason) {
  if (!scene_[id].is(BodyType::dynamic)) return;
  for (const EntityId member : assembly(id)) {
    if ((*this)[member].frozen)
      log({.type = EventType::unfrozen, .body = member, .reason = member == id ? reason : Reason::joint});
    if (engine_->mode(member) == dynamics::Mode::frozen) set_mode(member, dynamics::Mode::dynamic);
    annotate(member).frozen = false;
    wake(member);
  }
}

std::optional<EntityHit> World::raycast(Vec3 from, Vec3 motion,
                                        const std::function<bool(EntityId)>& accepts) const {
  find_near(grown(swept({from, from}, motion), 1e-6), along_ray_);
  std::optional<EntityHit> first;
  for (const EntityId id : along_ray_) {
    if (!accepts(id)) continue;
    const std::optional<geometry::Hit> hit = solid(id).raycast((*this)[id].pose, from, motion);
    if (hit && (!first || hit->fraction < first->fraction)) first = {*hit, id};
  }
  return first;
}

std::optional<EntityHit> World::raycast_as(EntityId caster, Vec3 from, Vec3 motion) const {
  return raycast(from, motion, [this, caster](EntityId id) {
    return (*this)[id].holding != caster && scene_.may_collide(snapshot_, caster, id);
  });
}

void World::begin_tick() {
  for (const EntityId id : *snapshot_.touched) {
    State& state = snapshot_.states[id];
    snapshot_.touched->set(id, state.warped || state.jiggled);
    state.warped = state.jiggled = false;
  }
  impacts_.clear();
  snapshot_.views.clear();
}

void World::step_physics(double dt) {
  gather_drives(dt);
  within_reach(scene_.scenario().where, [&] { engine_->step(dt, drives_, impacts_); });
  return_drives(dt);
  weigh_joints();
  if (std::exchange(touches_tick_, snapshot_.tick) != snapshot_.tick) touches_.clear();
  if (!watchers_.empty()) engine_->collect_touches(touches_);
}

void World::end_physics() {
  engine_->clear_forces();
  ++snapshot_.tick;
  for (const EntityId id : loose_) {
    const bool asleep = engine_->is_asleep(id);
    if ((*this)[id].frozen || ((*this)[id].asleep && asleep)) continue;
    State& state = annotate(id);
    state.asleep = asleep;
    static_cast<Motion&>(state) = engine_->motion(id);
    update_bounds(id);
  }
  for (auto& [player, hand] : hands_) hand.end_tick(settings().dt());
  break_overloaded_joints();
}

void World::update_bounds(EntityId id) {
  const State& state = (*this)[id];
  bounds_.set(id, state.present && !solid(id).empty() ? transformed(solid(id).bounds(), state.pose) : Aabb{});
}

}  // namespace carrysim::inline scene
