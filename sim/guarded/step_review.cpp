#include "guarded/step_review.hpp"

namespace guarded {
namespace {

/// Steering one body can put it in the way of another, which is then reviewed again.
constexpr int most_reviews = 4;

/// A body stirs up what it comes this near, in meters.
constexpr double contact_gap = 0.01;

constexpr double most_idle_speed = 2;  // m/s.

Box swept_bounds(const Path& path) { return merged(path.bounds(0), path.bounds(1)); }

/// A character has already walked, and kept clear of the body's start. If the body is the faster of the two,
/// it has to mind that walk as well.
Path path_as_met(const Record& other, const Path& body) {
  Path path = other.path;
  if (other.kind == GUARDED_CHARACTER && length(body.move.shift - path.move.shift) > length(other.stride)) {
    path.start.position += -other.stride;
    path.move.shift += other.stride;
  }
  return path;
}

}  // namespace

void StepReview::before_step(double dt) {
  dt_ = dt;
  const List<Record>& records = roster_.records();
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (!records[i].is_watched || !engine_.read(records[i].id).is_prop()) continue;
    engine_.find_jointed(records[i].id, near_);
    for (const Id id : near_) {
      if (engine_.read(id).is_prop()) roster_.watch(id);
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): likewise.
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Body body = engine_.read(records[i].id);
    note_start(records[i], body);
    if (!records[i].is_watched || !body.is_prop()) continue;
    engine_.find_near(body.id, grown(body.bounds(), (length(body.velocity) + lookout_speed) * dt), near_);
    for (const Id id : near_) roster_.find_or_add(id);
  }
}

void StepReview::note_start(Record& record, const Body& body) const {
  record.has_path = true;
  record.path = body.path();
  record.stride = body.velocity * dt_;
  if (body.kind != GUARDED_CHARACTER) return;
  const Body deck = engine_.deck(body.ground);
  record.path.move = deck.path(Move{deck.velocity, deck.angular_velocity} * dt_).carrying(body.pose.position);
}

void StepReview::note_end(Record& record, const Body& body) {
  record.kind = body.kind;
  const Pose& start = record.path.start;
  if (body.kind == GUARDED_LEVEL || body.is_prop())
    record.path.move = {body.pose.position - start.position,
                        turn_between(start.rotation, body.pose.rotation)};
  if (record.moves_with_load && body.is_prop()) make_up_lost_time(record, body);
  record.is_watched &= body.is_prop() && (body.asleep == 0 || record.is_held);
  record.is_awake = body.is_prop() && body.asleep == 0;
  most_travel_ = std::max(most_travel_, record.path.travel());
}

/// An engine's own CCD may sweep a tray against where its riders end up, and leave it behind at full speed.
void StepReview::make_up_lost_time(Record& record, const Body& body) const {
  const Vec3 stride = body.velocity * dt_;
  const double lost = dot(stride - record.path.move.shift, normalized(stride));
  if (lost < 0.002 || length(stride - record.stride) > lost / 2) return;
  record.path.move.shift = stride;
  place(record.path);
}

void StepReview::place(const Path& path) const {
  const Pose end = path.at(1);
  engine_.set_pose(path.id, {end.position, normalized(end.rotation)});
}

/// One that was out of view before the step is taken to have come at the velocity that it has now.
const Record* StepReview::ended(Id id) {
  Record* const record = roster_.find_or_add(id);
  if (record == nullptr || record->has_path) return record;
  const Body body = engine_.read(id);
  note_start(*record, body);
  if (body.kind != GUARDED_CHARACTER)
    record->path.start = body.path(Move{body.velocity, body.angular_velocity} * -dt_).at(1);
  note_end(*record, body);
  return record;
}

void StepReview::after_step() {
  most_travel_ = 0;
  queue_.clear();
  for (Record& record : roster_.records()) {
    if (record.mass_factor > 1 && engine_.read(record.id).is_prop())
      engine_.scale_mass(record.id, 1 / record.mass_factor);
    if (record.has_path) note_end(record, engine_.read(record.id));
    if (record.has_path && record.is_watched) queue_.add({record.path.travel(), &record});
  }
  watch_what_is_stirred();
  // The fastest gives way first, so that a throw ends at a prop instead of sweeping it along.
  std::sort(queue_.begin(), queue_.end(), [](const Turn& a, const Turn& b) {
    return a.travel != b.travel ? a.travel > b.travel : a.record->id < b.record->id;
  });
  for (int round = 0; round < most_reviews; ++round) {
    bool steered = false;
    for (const Turn& turn : queue_) steered |= review(*turn.record);
    if (!steered || queue_.size() == 1) break;
  }
}

void StepReview::watch_what_is_stirred() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t i = 0; i < queue_.size(); ++i) {
    const Path& path = queue_[i].record->path;
    const Box region = grown(swept_bounds(path), contact_gap);
    const auto stir = [&](Id id, bool is_limb) {
      const Record* const other = ended(id);
      if (other == nullptr || other->is_watched || !other->is_awake) return;
      if (is_limb || gap_between(region, swept_bounds(other->path)) <= 0)
        queue_.add({other->path.travel(), roster_.watch(id)});
    };
    engine_.find_near(path.id, grown(region, most_travel_), near_);
    for (const Id id : near_) stir(id, false);
    engine_.find_jointed(path.id, near_);
    for (const Id id : near_) stir(id, true);
  }
}

bool StepReview::review(Record& record) {
  Path& path = record.path;
  // It is left a little way in, where the engine finds the contact and works out the bounce.
  const double allowance = path.size.allowance();
  steering_.begin(path);
  engine_.find_near(path.id, grown(steering_.region(), 4 * most_travel_), near_);
  for (const Id id : near_) {
    if (const Record* const other = ended(id))
      steering_.avoid(path_as_met(*other, path), {-allowance / 4, -allowance}, other->kind == GUARDED_LEVEL);
  }
  const double radius = path.size.radius;
  const std::optional<Move> move = steering_.steer(radius * (radius + length(path.move.shift)));
  if (!move) return false;

  path.move = *move;
  place(path);
  if (record.was_steered && !record.is_steered) {
    for (const Touch& touch : steering_.touches()) stop_at(path.id, touch);
    // Wedged between several things, it could keep a speed that takes it nowhere, and burst out later.
    const Move granted = path.move * (1 / dt_);
    const Body body = engine_.read(path.id);
    if (length(body.velocity) > length(granted.shift) + most_idle_speed)
      engine_.set_velocity(path.id, granted.shift, capped(granted.turn, length(body.angular_velocity)));
  }
  record.is_steered = true;
  return true;
}

/// The engine has had its chance and missed this contact, so it gets a plain inelastic impulse.
void StepReview::stop_at(Id id, const Touch& touch) const {
  const Body body = engine_.read(id);
  Body other = engine_.read(touch.other);
  if (other.kind == GUARDED_CHARACTER) other.velocity += engine_.deck(other.ground).velocity_at(touch.point);
  const double closing = dot(other.velocity_at(touch.point) - body.velocity_at(touch.point), touch.normal);
  if (closing <= 0) return;
  const auto lever = [&](const Body& of) { return cross(touch.point - of.pose.position, touch.normal); };
  const auto mobility = [&](const Body& of) {
    return of.is_prop() ? 1 / of.mass + dot(lever(of), of.spin_from(lever(of))) : 0;
  };
  const auto push = [&](const Body& on, double impulse) {
    engine_.set_velocity(on.id, on.velocity + touch.normal * (impulse / on.mass),
                         on.angular_velocity + on.spin_from(lever(on) * impulse));
  };
  const double impulse = closing / (mobility(body) + mobility(other));
  push(body, impulse);
  if (other.is_prop()) push(other, -impulse);
}

}  // namespace guarded
