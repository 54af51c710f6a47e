#include <fmt/core.h>

#include <vector>

#include "checks/detector.hpp"
#include "core/text.hpp"

namespace carrysim::checks {
namespace {

constexpr double lost_below = 1;  // m, from the bottom of the level to the top of the body.

/// Finds bodies and players that fall on below all that could catch them. It needs gravity, and a level: with
/// no static or kinematic body there is nothing to fall out of.
class LostCheck final : public Detector {
 public:
  explicit LostCheck(const Evidence& evidence)
      : Detector(evidence), upward_(-normalized(scene_.world().gravity)) {
    for (EntityId id = 0; id < scene_.first_player(); ++id) {
      if (!scene_[id].is_checked()) bottom_ = std::min(bottom_, bottom_of(id, scene_[id].start()));
      if (scene_[id].is(BodyType::kinematic)) decks_.push_back(id);
    }
  }

  void observe(const Snapshot& snapshot) override {
    if (std::isinf(bottom_)) return;
    double bottom = bottom_;
    for (const EntityId deck : decks_) bottom = std::min(bottom, bottom_of(deck, snapshot.states[deck].pose));
    for (const EntityId id : unsupported_) judge(snapshot, id, bottom);
    for (EntityId id = scene_.first_player(); id < scene_.size(); ++id) {
      if (!snapshot.states[id].grounded && !scene_[id].solid.empty()) judge(snapshot, id, bottom);
    }
  }

 private:
  /// The least height of a shape's bounds.
  double bottom_of(EntityId id, const Pose& pose) const {
    const Aabb& bounds = scene_[id].solid.bounds();
    return dot(pose * bounds.center(), upward_) - dot(bounds.half(), abs(inverse(pose.rotation) * upward_));
  }

  void judge(const Snapshot& snapshot, EntityId id, double bottom) const {
    const State& state = snapshot.states[id];
    const double height = dot(state.pose.position, upward_);
    const bool falls = state.present && height < dot(contacts_.pose_before(id).position, upward_);
    if (!falls || height > bottom - lost_below) return;
    const double depth = bottom - height - scene_[id].solid.extent(state.pose.rotation, upward_);
    if (depth < lost_below || !LimitsAt(scene_, snapshot.tick).lost(id) || !ledger_.is_new(Check::lost, id))
      return;
    const Vec3 at = state.pose.position;
    ledger_.add(id, no_entity,
                {.check = Check::lost,
                 .tick = snapshot.tick,
                 .message = fmt::format(
                     "{} fell out of the level, and is {} below all of it at [{:.2f}, {:.2f}, {:.2f}]",
                     scene_[id].name(), format_length(depth), at.x, at.y, at.z)});
  }

  Vec3 upward_;
  double bottom_ = infinity;  ///< Of the level as it starts.
  std::vector<EntityId> decks_;
};

}  // namespace

std::unique_ptr<Detector> detect_lost(const Evidence& evidence) {
  if (evidence.scene.world().gravity == Vec3{}) return nullptr;
  return std::make_unique<LostCheck>(evidence);
}

}  // namespace carrysim::checks
