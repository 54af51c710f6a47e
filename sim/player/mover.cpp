#include "player/mover.hpp"

#include "scene/aim.hpp"

namespace carrysim::player {
namespace {

constexpr double snap_distance = 0.1;
constexpr int most_slides = 6;
constexpr double most_strides = 100;
constexpr double negligible = 1e-9;    // m.
constexpr double overlap_slop = 1e-5;  // m.

/// A loose body that presses in from the side is the solver's to push out, up to this depth in meters. If the
/// player gave way instead, any crate could nudge it across the room.
constexpr double loose_slop = 0.015;

/// Beyond that depth the player yields this fast, in m/s: enough to get free when wedged, but too little for
/// a thrown body to knock it back.
constexpr double yield_speed = 0.5;

bool is_floor(Vec3 normal) { return normal.y >= steepest_floor; }

}  // namespace

Mover::Mover(const World& world, EntityId id)
    : world_(world), id_(id), settings_(*world.scene()[id].player) {}

void Mover::warp(Vec3 feet, Vec3 flight) {
  feet_ = feet;
  flight_ = flight;
  ground_.reset();
  give_way();
  foothold_ = feet_.y;
  if (flight == Vec3{}) snap_down();
}

bool Mover::has_headroom(double rise) {
  gather(rise);
  return !sweep(feet_, up * (rise - overlap_slop));
}

bool Mover::jump(double speed) {
  if (!ground_) return false;
  leave_ground();
  flight_.y += speed;
  return true;
}

void Mover::walk(Vec3 velocity) {
  const double dt = world_.settings().dt();
  const Vec3 motion = horizontal(velocity) * dt;
  const double fall_reach = (std::abs(flight_.y) + length(world_.settings().gravity) * dt) * dt;
  gather(2 * length(motion) + fall_reach + 2 * settings_.step_height + snap_distance);

  // Within one stride no floor drops out of snapping distance, and no stair has two steps. That makes the
  // outcome the same at any speed and tick rate.
  const double strides =
      std::clamp(std::ceil(length(motion) / snap_distance - negligible), 1.0, most_strides);
  bumps_.clear();
  for (int i = 0; i < static_cast<int>(strides); ++i) stride(motion / strides);
  if (!ground_) fall();
}

void Mover::stride(Vec3 motion) {
  const Vec3 start = feet_;
  Slide taken = slide(start, motion);
  std::optional<Slide> stepped;
  if (ground_ && !taken.bumps.empty()) stepped = step_up(start, motion, taken.end);
  if (stepped) taken = std::move(*stepped);

  feet_ = taken.end;
  bumps_.insert(bumps_.end(), taken.bumps.begin(), taken.bumps.end());
  if (ground_ && !stepped && !snap_down()) leave_ground();
}

void Mover::ride(Vec3 ground_motion) {
  const double dt = world_.settings().dt();
  Vec3 motion = ground_ ? ground_motion : horizontal(flight_) * dt;
  if (motion == Vec3{}) return;
  gather(length(motion) + overlap_slop);
  // What goes along was never in the way, wherever it is now. If it overlaps, give_way() sees to that.
  std::erase_if(near_, [&](EntityId other) {
    const Vec3 its_motion = velocity_at(world_[other], feet_) * dt;
    return (ground_ && other == ground_->entity) || world_.scene()[other].player != nullptr ||
           dot(its_motion, motion) > dot(motion, motion) / 2;
  });
  Vec3 reached = feet_;
  for (int i = 0; i < most_slides && length(motion) > negligible; ++i) {
    const auto hit = sweep(reached, motion);
    reached += motion * (hit ? hit->fraction : 1);
    motion = hit ? along_plane(motion * (1 - hit->fraction), hit->normal) : Vec3{};
  }
  displace(reached - feet_);
}

/// Moves the capsule without a step of its own, so that its footing goes along.
void Mover::displace(Vec3 by) {
  feet_ += by;
  foothold_ += by.y;
  if (ground_) ground_->point += by;
}

Aabb Mover::bounds_at(Vec3 feet) const {
  const Aabb& own = world_.solid(id_).bounds();
  return {own.low + feet, own.high + feet};
}

void Mover::gather(double reach) {
  const Scene& scene = world_.scene();
  world_.find_near(grown(bounds_at(feet_), reach), near_);
  std::erase_if(near_, [&](EntityId other) { return !scene.may_collide(world_.snapshot(), id_, other); });
}

std::optional<EntityHit> Mover::sweep(Vec3 from, Vec3 motion, EntityId skipped) const {
  const geometry::Solid& capsule = world_.solid(id_);
  const Aabb path = grown(swept(bounds_at(from), motion), overlap_slop);
  std::optional<EntityHit> first;
  for (const EntityId other : near_) {
    if (other == skipped || !overlap(path, world_.bounds(other))) continue;
    const auto hit = capsule.sweep({from}, motion, world_.solid(other), world_[other].pose);
    if (hit && (!first || hit->fraction < first->fraction)) first = {*hit, other};
  }
  return first;
}

/// Follows floors up without losing ground speed. Anything steeper counts as an upright wall, so that it can
/// be slid along but not up.
Mover::Slide Mover::slide(Vec3 from, Vec3 motion) const {
  std::vector<EntityHit> bumps;
  Vec3 wish = motion;
  Vec3 last_wall;
  for (int i = 0; i < most_slides && length(motion) > negligible; ++i) {
    const auto hit = sweep(from, motion);
    if (!hit) return {from + motion, std::move(bumps)};
    from += motion * hit->fraction;
    wish = wish * (1 - hit->fraction);
    motion = horizontal(motion) * (1 - hit->fraction);
    if (is_floor(hit->normal)) {
      motion.y = -dot(motion, hit->normal) / hit->normal.y;
      continue;
    }
    bumps.push_back(*hit);
    // Projecting the wish itself, not what the last wall left of it, keeps the capsule still in a corner.
    const Vec3 wall = normalized(horizontal(hit->normal));
    motion = along_plane(wish, wall);
    if (wall == Vec3{} || dot(motion, last_wall) < -negligible) break;
    last_wall = wall;
  }
  return {from, std::move(bumps)};
}

/// Tries the same walk a step higher. If that gets past `to_beat` and ends on something to stand on, stands
/// there.
std::optional<Mover::Slide> Mover::step_up(Vec3 from, Vec3 motion, Vec3 to_beat) {
  const double wanted_rise = settings_.step_height + std::max(0.0, foothold_ - from.y);
  const auto ceiling = sweep(from, up * wanted_rise);
  Slide raised = slide(from + up * (wanted_rise * (ceiling ? ceiling->fraction : 1)), motion);
  if (dot(raised.end - to_beat, normalized(motion)) < 1e-6) return std::nullopt;

  const Vec3 drop = up * (from.y - snap_distance - raised.end.y);
  const auto landing = sweep(raised.end, drop);
  if (!landing || landing->point.y > foothold_ + settings_.step_height + overlap_slop ||
      !can_stand(*landing, foothold_))
    return std::nullopt;
  raised.end += drop * landing->fraction;
  stand_on(*landing, landing->point.y);
  return raised;
}

bool Mover::snap_down() {
  const auto hit = sweep(feet_, up * -snap_distance);
  if (!hit || !can_stand(*hit, foothold_)) return false;
  // Leaving a hair's breadth as it is keeps a standing player exactly still.
  if (snap_distance * hit->fraction > 1e-6) feet_.y -= snap_distance * hit->fraction;
  stand_on(*hit, hit->point.y);
  return true;
}

void Mover::fall() {
  const double dt = world_.settings().dt();
  flight_.y += world_.settings().gravity.y * dt;
  Vec3 motion = up * (flight_.y * dt);
  std::optional<Vec3> last_slope;
  for (int i = 0; i < most_slides && length(motion) > negligible; ++i) {
    const auto hit = sweep(feet_, motion);
    feet_ += motion * (hit ? hit->fraction : 1);
    if (!hit) return;
    if (flight_.y > 0) {
      // A ceiling ends a jump. The side of an overhang only turns it.
      motion = along_plane(motion * (1 - hit->fraction), hit->normal);
      if (!is_floor(-hit->normal) && i < most_slides - 1) continue;
      flight_.y = 0;
      return;
    }
    if (can_stand(*hit, feet_.y)) return stand_on(*hit, hit->point.y);

    motion = along_plane(motion * (1 - hit->fraction), hit->normal);
    if (last_slope && dot(motion, *last_slope) < 0) {
      // Between two steep faces the only way is along their crease. A gentle crease is a floor.
      const Vec3 crease = normalized(cross(*last_slope, hit->normal));
      if (std::abs(crease.y) <= steepest_floor || i == most_slides - 1) return stand_on(*hit, feet_.y);
      motion = crease * dot(motion, crease);
      if (length(motion) <= negligible) return stand_on(*hit, feet_.y);
    }
    last_slope = hit->normal;
  }
}

void Mover::leave_ground() {
  const bool is_deck = world_.scene()[ground_->entity].is(BodyType::kinematic);
  flight_ = is_deck ? velocity_at(world_[ground_->entity], feet_) : Vec3{};
  ground_.reset();
}

void Mover::stand_on(const EntityHit& hit, double foothold) {
  ground_ = hit;
  foothold_ = foothold;
  flight_ = {};
}

bool Mover::can_stand(const EntityHit& hit, double foothold) const {
  if (is_floor(hit.normal)) return true;
  const double ceiling = foothold + settings_.step_height + overlap_slop;
  return hit.normal.y > 0.01 && hit.point.y <= ceiling && has_ledge(hit, ceiling);
}

/// A round foot meets the edge of a step at a steep angle, just as it meets a steep slope. The difference is
/// that a step levels off, or ends, within a foot's length and below `ceiling`.
bool Mover::has_ledge(const EntityHit& hit, double ceiling) const {
  const Vec3 inward = normalized(horizontal(-hit.normal));
  const Vec3 above{hit.point.x, ceiling + 1e-3, hit.point.z};
  for (const double share : {0.1, 0.5, 1.0}) {
    const Vec3 reach = inward * (share * settings_.radius);
    if (world_.raycast_as(id_, above - inward * 1e-3, reach + inward * 1e-3)) return false;
    const auto top = world_.raycast_as(id_, above + reach, up * (hit.point.y - above.y - 1e-3));
    if (!top || is_floor(top->normal)) return true;
  }
  return false;
}

void Mover::give_way() {
  gather(settings_.radius + snap_distance);
  for (int round = 0; round < most_slides; ++round) {
    const Vec3 start = feet_;
    for (const EntityId other : near_) {
      if (round == 0 || !world_.is_loose(other)) get_out_of(other);
    }
    if (feet_ == start) return;
  }
}

void Mover::get_out_of(EntityId other) {
  if (!overlap(bounds_at(feet_), world_.bounds(other))) return;
  const geometry::Separation gap =
      world_.solid(id_).nearest({feet_}, world_.solid(other), world_[other].pose, 0);
  const bool underfoot = is_floor(gap.normal);
  double depth = -gap.distance;
  if (world_.is_loose(other) && !underfoot)
    depth = std::min(depth - loose_slop, yield_speed * world_.settings().dt());
  if (depth <= overlap_slop) return;

  // Straight up out of a floor, so that a slope does not shed the player.
  Vec3 way_out = underfoot ? up * (depth / gap.normal.y) : gap.normal * depth;
  // Being squeezed against a wall must not put the player inside it.
  for (int i = 0; i < 2; ++i) {
    const auto wall = sweep(feet_, way_out, other);
    displace(way_out * (wall ? wall->fraction : 1));
    if (!wall) return;
    way_out = along_plane(way_out * (1 - wall->fraction), wall->normal);
  }
}

}  // namespace carrysim::player
