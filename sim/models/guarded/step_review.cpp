#include "models/guarded/step_review.hpp"

namespace carrysim::models::guarded {
namespace {

/// Steering one body can put it in the way of another, which is then reviewed again.
constexpr int most_reviews = 4;

/// A body stirs up what it comes this near, in meters.
constexpr double contact_gap = 0.01;

}  // namespace

StepReview::StepReview(const Surroundings& world) : world_(world) {
  for (EntityId id = 0; id < world->count; ++id) shapes_.push_back(world.shape(id));
  end_tick();
}

void StepReview::end_tick() {
  feet_.clear();
  for (EntityId id = world_->first_player; id < world_->count; ++id)
    feet_.push_back(from_c(world_[id].pose.position));
}

void StepReview::add(EntityId body) {
  if (std::ranges::find(watched_, body, &Watched::id) == watched_.end()) watched_.push_back({body});
}

void StepReview::before_step() {
  if (watched_.empty()) return;
  paths_.clear();
  bounds_.clear();
  for (EntityId id = 0; id < world_->count; ++id) {
    const carrysim_body& body = world_[id];
    paths_.push_back({id, &shapes_[id], from_c(body.pose), {}});
    bounds_.push_back(world_bounds_of(body));
  }
}

void StepReview::after_step() {
  if (watched_.empty()) return;
  most_travel_ = 0;
  for (Path& path : paths_) {
    const carrysim_body& state = world_[path.id];
    // A player rides its deck only after this.
    const bool rides = state.ground != no_entity && world_[state.ground].type == CARRYSIM_KINEMATIC;
    path.move = rides ? paths_[state.ground].carrying(path.start)
                      : geometry::move_between(path.start, from_c(state.pose));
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
  const auto is_stirring = [&](EntityId id) { return world_[id].loose != 0 && world_[id].asleep == 0; };
  std::erase_if(watched_, [&](const Watched& watched) {
    const carrysim_body& body = world_[watched.id];
    return body.loose == 0 || (body.asleep != 0 && body.carriers == 0);
  });
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t i = 0; i < watched_.size(); ++i) {
    const EntityId id = watched_[i].id;
    const Aabb region = grown(merged(bounds_[id], world_bounds_of(world_[id])), contact_gap);
    for (const EntityId other : world_.near(grown(region, most_travel_))) {
      if (overlap(region, merged(bounds_[other], world_bounds_of(world_[other]))) && is_stirring(other) &&
          world_.may_collide(id, other))
        add(other);
    }
  }
}

/// A player has already walked, and kept clear of the body's start. If the body is the faster of the two, it
/// has to mind that walk as well.
Path StepReview::path_as_met(EntityId other, const Path& body) const {
  Path path = paths_[other];
  if (other < world_->first_player || world_[other].warped != 0) return path;
  const Vec3 walk = path.start.position - feet_[other - world_->first_player];
  if (length(body.move.shift - path.move.shift) > length(walk)) {
    path.start.position -= walk;
    path.move.shift += walk;
  }
  return path;
}

bool StepReview::review(Watched& watched) {
  Path& path = paths_[watched.id];
  // It is left a little way in, where Bullet finds the contact and works out the bounce.
  const double allowance = overlap_allowance(*path.solid);
  steering_.begin(path);
  for (const EntityId id : world_.near(grown(steering_.region(), 4 * most_travel_))) {
    if (!world_.may_collide(watched.id, id)) continue;
    const Path other = path_as_met(id, path);
    const Aabb bounds = swept(bounds_[id], other.start.position - paths_[id].start.position);
    const bool immovable = id < world_->first_player && world_[id].loose == 0;
    steering_.avoid(other, bounds, {-allowance / 4, -allowance}, immovable);
  }
  const double radius = path.solid->radius();
  const std::optional<geometry::Move> move = steering_.steer(radius * (radius + length(path.move.shift)));
  if (!move) return false;

  path.move = *move;
  const Pose end = path.at(1);
  world_.place(watched.id, {end.position, normalized(end.rotation)});
  const Tick tick = world_->tick;
  if (watched.last_steered == tick - 1) {
    for (const Touch& touch : steering_.touches()) stop_at(watched.id, touch);
  }
  watched.last_steered = tick;
  return true;
}

/// Bullet has had its chance and missed this contact, so it gets a plain inelastic impulse.
void StepReview::stop_at(EntityId body, const Touch& touch) {
  const double closing = dot(
      velocity_at(world_.motion(touch.other), touch.point) - velocity_at(world_.motion(body), touch.point),
      touch.normal);
  if (closing <= 0) return;
  const auto mobility = [&](EntityId id) {
    return world_[id].loose != 0 ? 1 / world_.effective_mass(id, touch.point, touch.normal) : 0;
  };
  const Vec3 impulse = touch.normal * (closing / (mobility(body) + mobility(touch.other)));
  world_.apply_impulse(body, impulse, cross(touch.point - world_.motion(body).pose.position, impulse));
  world_.apply_impulse(touch.other, -impulse,
                       cross(touch.point - world_.motion(touch.other).pose.position, -impulse));
}

}  // namespace carrysim::models::guarded
