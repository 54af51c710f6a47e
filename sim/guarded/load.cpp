#include "guarded/load.hpp"

namespace guarded {
namespace {

constexpr double resting_gap = 0.004;  // m.

/// A rider that bounces stays one within this distance, or inside the held body's bounds.
constexpr double bouncing_gap = 0.05;

/// A contact bears weight if its normal points up by this much, which is about 75° from level.
constexpr double least_support = 0.25;

}  // namespace

void Load::gather(const Body& held) {
  members_.clear();
  members_.add({held, true});
  add_limbs();
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t i = 0; i < members_.size(); ++i) {
    engine_.find_near(members_[i].id, grown(members_[i].bounds(), bouncing_gap), near_);
    for (const Id id : near_) {
      if (!has(id)) add_if_rider(engine_.read(id));
    }
  }
}

void Load::add_limbs() {
  is_anchored_ = false;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t i = 0; i < members_.size(); ++i) {
    engine_.find_jointed(members_[i].id, near_);
    for (const Id id : near_) {
      if (has(id)) continue;
      const Body limb = engine_.read(id);
      if (limb.is_prop()) members_.add({limb, true});
      const Record* const record = roster_.find(id);
      is_anchored_ |= !limb.is_prop() || (record != nullptr && record->is_held);
    }
  }
  limbs_ = members_.size() - 1;
}

bool Load::do_limbs_hang() {
  return std::none_of(members_.begin() + 1, members_.begin() + 1 + limbs_,
                      [&](const Body& limb) { return footing_of(limb, 0).is_on_other; });
}

/// One that is turned down because it rests on a later rider is asked again, as that one's neighbor.
void Load::add_if_rider(const Body& prop) {
  const Record* const record = roster_.find(prop.id);
  if (!prop.is_prop() || (record != nullptr && record->is_held)) return;
  engine_.find_jointed(prop.id, under_);
  if (under_.size() > 0) return;

  const Body& held = members_[0];
  const bool rode = record != nullptr && record->rode_on == held.id;
  const Vec3 center = seen_from(held.pose, prop.pose.position);
  const bool is_inside = gap_between(held.size().bounds, {center, center}) < 0;
  const Footing footing = footing_of(prop, rode && !is_inside ? bouncing_gap : resting_gap);
  const bool stays = rode && (is_inside || footing.is_near_load);
  if (!footing.is_on_other && (footing.is_on_load || stays)) members_.add({prop, footing.is_on_load});
}

/// The load is looked for within `range`, and not at all if that is 0.
Load::Footing Load::footing_of(const Body& prop, double range) {
  const Vec3 up = -normalized(prop.gravity);
  Footing footing;
  engine_.find_near(prop.id, grown(prop.bounds(), std::max(range, resting_gap)), under_);
  for (const Id id : under_) {
    const bool is_member = has(id);
    if (is_member && (footing.is_on_load || range == 0)) continue;
    engine_.for_each_gap(prop.path(), engine_.read(id).path(), 0, is_member ? range : resting_gap,
                         [&](const Gap& gap) {
                           footing.is_near_load |= is_member;
                           (is_member ? footing.is_on_load : footing.is_on_other) |=
                               gap.distance < resting_gap && dot(gap.normal, up) > least_support;
                         });
  }
  return footing;
}

double Load::mass() const {
  double sum = 0;
  for (const Member& member : members_) sum += member.mass;
  return sum;
}

double Load::weight() const {
  Vec3 sum{};
  for (const Member& member : members_) sum += member.gravity * member.mass;
  return length(sum);
}

}  // namespace guarded
