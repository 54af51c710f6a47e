#include "scene/knocks.hpp"

#include <utility>

#include "scene/contacts.hpp"

namespace carrysim::inline scene {
namespace {

constexpr double knock_gap = 0.002;  // m. A player's capsule keeps farther off, and gets contact_gap.

/// What leaves with this share of the speed that it came with has bounced, and may be well clear by now.
constexpr double faintest_bounce = 0.02;

}  // namespace

Knocks::Knocks(const Scene& scene, EntityId subject, Ref others)
    : scene_(&scene), subject_(subject), others_(std::move(others)) {}

const std::vector<Knock>& Knocks::update(const Snapshot& snapshot) {
  const bool is_first = past_.empty();
  past_.resize(scene_->size());
  const auto velocities = [&](EntityId id) {
    return Velocities{snapshot.states[id].velocity, snapshot.states[id].angular_velocity};
  };
  for (EntityId id = 0; id < scene_->size(); ++id) {
    if (is_first || snapshot.states[id].warped) past_[id].fill(velocities(id));
  }
  knocks_.clear();
  for (EntityId other = 0; snapshot.states[subject_].present && other < scene_->size(); ++other) {
    if (!others_.matches(other) || !snapshot.states[other].present ||
        !scene_->may_collide(snapshot, subject_, other))
      continue;
    if (const std::optional<double> speed = knock_with(snapshot, other))
      knocks_.push_back({other, *speed, snapshot.tick});
  }
  for (EntityId id = 0; id < scene_->size(); ++id) past_[id] = {velocities(id), past_[id][0]};
  return knocks_;
}

double Knocks::top_speed(const Snapshot& snapshot, EntityId id) const {
  const double radius = (*scene_)[id].solid.radius();
  double top = length(snapshot.states[id].velocity) + radius * length(snapshot.states[id].angular_velocity);
  for (const Velocities& then : past_[id])
    top = std::max(top, length(then.linear) + radius * length(then.angular));
  return top;
}

std::optional<double> Knocks::knock_with(const Snapshot& snapshot, EntityId other) {
  const State& a = snapshot.states[subject_];
  const State& b = snapshot.states[other];
  const geometry::Solid& solid = (*scene_)[subject_].solid;
  if (!is_finite(a) || !is_finite(b) || solid.empty() || (*scene_)[other].solid.empty()) return std::nullopt;
  const double dt = scene_->world().dt();
  const double gap = std::max(subject_, other) >= scene_->first_player() ? contact_gap : knock_gap;
  const double range = gap + 2 * dt * (top_speed(snapshot, subject_) + top_speed(snapshot, other));
  solid.find_near_pieces(a.pose, {}, (*scene_)[other].solid, b.pose, range, pieces_);
  patch_.clear();
  for (const auto& [own, met] : pieces_)
    finder_.add_exactly({&own->convex, a.pose * own->pose}, {&met->convex, b.pose * met->pose}, range,
                        patch_);

  std::optional<double> hardest;
  for (const geometry::Separation& at : patch_) {
    // Past velocities go with the poses of now, or else every point of a rolling wheel would seem to land.
    const auto closing_at = [&](Velocities of_a, Velocities of_b) {
      return dot(velocity_at({b.pose, of_b.linear, of_b.angular}, at.point) -
                     velocity_at({a.pose, of_a.linear, of_a.angular}, at.point),
                 at.normal);
    };
    const double now = closing_at({a.velocity, a.angular_velocity}, {b.velocity, b.angular_velocity});
    const double before = std::max(closing_at(past_[subject_][0], past_[other][0]),
                                   closing_at(past_[subject_][1], past_[other][1]));
    const bool has_bounced =
        before > 0 && -now > faintest_bounce * before && at.distance < (before - now) * dt;
    if (at.distance < gap || has_bounced)
      hardest = std::max(hardest.value_or(0), before - std::max(now, 0.0));
  }
  return hardest;
}

}  // namespace carrysim::inline scene
