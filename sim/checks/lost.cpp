#include "checks/lost.hpp"

#include <fmt/core.h>

#include "checks/limits.hpp"
#include "core/text.hpp"

namespace carrysim {
namespace {

constexpr double lost_below = 1;  // m, from the bottom of the level to the top of the body.

}  // namespace

LostCheck::LostCheck(const Scene& scene) : scene_(scene), upward_(-normalized(scene.world().gravity)) {
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    if (!scene[id].is_checked()) bottom_ = std::min(bottom_, bottom_of(id, scene[id].start()));
    if (scene[id].is(BodyType::kinematic)) decks_.push_back(id);
  }
}

double LostCheck::bottom_of(EntityId id, const Pose& pose) const {
  const Aabb& bounds = scene_[id].solid.bounds();
  return dot(pose * bounds.center(), upward_) - dot(bounds.half(), abs(inverse(pose.rotation) * upward_));
}

void LostCheck::observe(const Frame& frame, const Contacts& contacts, const IdSet& unsupported,
                        Ledger& ledger) {
  if (std::isinf(bottom_)) return;
  double bottom = bottom_;
  for (const EntityId deck : decks_) bottom = std::min(bottom, bottom_of(deck, frame.states[deck].pose));
  for (const EntityId id : unsupported) judge(frame, contacts, id, bottom, ledger);
  for (EntityId id = scene_.first_player(); id < scene_.size(); ++id) {
    if (!frame.states[id].grounded && !scene_[id].solid.empty()) judge(frame, contacts, id, bottom, ledger);
  }
}

void LostCheck::judge(const Frame& frame, const Contacts& contacts, EntityId id, double bottom,
                      Ledger& ledger) const {
  const State& state = frame.states[id];
  const double height = dot(state.pose.position, upward_);
  const bool falls = state.present && height < dot(contacts.pose_before(id).position, upward_);
  if (!falls || height > bottom - lost_below) return;
  const double depth = bottom - height - scene_[id].solid.extent(state.pose.rotation, upward_);
  if (depth < lost_below || !LimitsAt(scene_, frame.tick).lost(id) || !ledger.is_new(Check::lost, id)) return;
  const Vec3 at = state.pose.position;
  ledger.add(id, no_entity,
             {.check = Check::lost,
              .tick = frame.tick,
              .message = fmt::format(
                  "{} fell out of the level, and is {} below all of it at [{:.2f}, {:.2f}, {:.2f}]",
                  scene_[id].name(), format_length(depth), at.x, at.y, at.z)});
}

}  // namespace carrysim
