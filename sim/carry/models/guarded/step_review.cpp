#include "carry/models/guarded/step_review.hpp"

#include "scene/contacts.hpp"

namespace carrysim::carry::guarded {
namespace {

/// Steering one body can put it in the way of another, which is then reviewed again.
constexpr int most_reviews = 4;

}  // namespace

StepReview::StepReview(World& world) : world_(world) {
  for (const Player& player : world.scene().scenario().players) feet_.push_back(player.position);
}

void StepReview::end_tick() {
  for (std::size_t i = 0; i < feet_.size(); ++i)
    feet_[i] = world_[world_.scene().first_player() + static_cast<EntityId>(i)].pose.position;
}

void StepReview::add(EntityId body) {
  if (std::ranges::find(watched_, body, &Watched::id) == watched_.end()) watched_.push_back({body});
}

void StepReview::before_step() {
  if (watched_.empty()) return;
  const Scene& scene = world_.scene();
  paths_.clear();
  bounds_.clear();
  for (EntityId id = 0; id < scene.size(); ++id) {
    paths_.push_back({id, &world_.solid(id), world_[id].pose, {}});
    bounds_.push_back(world_.bounds(id));
  }
}

void StepReview::after_step() {
  if (watched_.empty()) return;
  most_travel_ = 0;
  for (geometry::Path& path : paths_) {
    const State& state = world_[path.id];
    // A player rides its deck only after this.
    const bool rides = state.ground != no_entity && world_.scene()[state.ground].is(BodyType::kinematic);
    path.move =
        rides ? paths_[state.ground].carrying(path.start) : geometry::move_between(path.start, state.pose);
    most_travel_ = std::max(most_travel_, path.travel());
  }
  update_watched();
  // The fastest gives way first, so that a throw ends at a prop instead of sweeping it along.
  std::ranges::stable_sort(watched_, {},
                           [&](const Watched& watched) { return -paths_[watched.id].travel(); });
  for (int round = 0; round < most_reviews; ++round) {
    bool steered = false;
    for (Watched& watched : watched_) steered |= review(watched);
    if (!steered || watched_.size() == 1) break;
  }
}

void StepReview::update_watched() {
  const auto is_stirring = [&](EntityId id) { return world_.is_loose(id) && !world_[id].asleep; };
  std::erase_if(watched_, [&](const Watched& watched) {
    return !world_.is_loose(watched.id) || (world_[watched.id].asleep && !world_[watched.id].held());
  });
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t i = 0; i < watched_.size(); ++i) {
    const EntityId id = watched_[i].id;
    const Aabb region = grown(merged(bounds_[id], world_.bounds(id)), contact_gap);
    world_.find_near(grown(region, most_travel_), near_);
    for (const EntityId other : near_) {
      if (overlap(region, merged(bounds_[other], world_.bounds(other))) && is_stirring(other) &&
          world_.scene().may_collide(world_.snapshot(), id, other))
        add(other);
    }
  }
}

/// A player has already walked, and kept clear of the body's start. If the body is the faster of the two, it
/// has to mind that walk as well.
geometry::Path StepReview::path_as_met(EntityId other, const geometry::Path& body) const {
  geometry::Path path = paths_[other];
  if (world_.scene()[other].player == nullptr || world_[other].warped) return path;
  const Vec3 walk = path.start.position - feet_[other - world_.scene().first_player()];
  if (length(body.move.shift - path.move.shift) > length(walk)) {
    path.start.position -= walk;
    path.move.shift += walk;
  }
  return path;
}

bool StepReview::review(Watched& watched) {
  const Scene& scene = world_.scene();
  geometry::Path& path = paths_[watched.id];
  // It is left a little way in, where Bullet finds the contact and works out the bounce.
  const double allowance = overlap_allowance(*path.solid);
  steering_.begin(path);
  world_.find_near(grown(steering_.region(), 4 * most_travel_), near_);
  for (const EntityId id : near_) {
    if (!scene.may_collide(world_.snapshot(), watched.id, id)) continue;
    const geometry::Path other = path_as_met(id, path);
    const Aabb bounds = swept(bounds_[id], other.start.position - paths_[id].start.position);
    const bool immovable = scene[id].player == nullptr && !world_.is_loose(id);
    steering_.avoid(other, bounds, {-allowance / 4, -allowance}, immovable);
  }
  const double radius = path.solid->radius();
  const std::optional<geometry::Move> move = steering_.steer(radius * (radius + length(path.move.shift)));
  if (!move) return false;

  path.move = *move;
  const Pose end = path.at(1);
  world_.place(watched.id, {end.position, normalized(end.rotation)});
  const Tick tick = world_.snapshot().tick;
  if (watched.last_steered == tick - 1) {
    for (const Touch& touch : steering_.touches()) stop_at(watched.id, touch);
  }
  watched.last_steered = tick;
  return true;
}

/// Bullet has had its chance and missed this contact, so it gets a plain inelastic impulse.
void StepReview::stop_at(EntityId body, const Touch& touch) {
  const double closing = dot(
      velocity_at(world_[touch.other], touch.point) - velocity_at(world_[body], touch.point), touch.normal);
  if (closing <= 0) return;
  const auto mobility = [&](EntityId id) {
    return world_.is_loose(id) ? 1 / world_.effective_mass(id, touch.point, touch.normal) : 0;
  };
  const Vec3 impulse = touch.normal * (closing / (mobility(body) + mobility(touch.other)));
  world_.apply_impulse(body, impulse, cross(touch.point - world_[body].pose.position, impulse));
  world_.apply_impulse(touch.other, -impulse,
                       cross(touch.point - world_[touch.other].pose.position, -impulse));
}

}  // namespace carrysim::carry::guarded
