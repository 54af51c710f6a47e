#include <fmt/core.h>

#include <vector>

#include "checks/detector.hpp"
#include "core/portable.hpp"
#include "core/text.hpp"

namespace carrysim::checks {
namespace {

constexpr double lasting_strain = 0.2;  // s. Any solver lets a joint give for a moment under a blow.

/// Near a swing of 180°, a twist has no meaning.
constexpr double widest_twisted_swing = 150;

/// Finds joints that stay apart, off their axis or past their range.
class JointCheck final : public Detector {
 public:
  explicit JointCheck(const Evidence& evidence) : Detector(evidence) {
    for (const Joint& joint : scene_.scenario().joints) {
      const auto carried_by = [&](const Ref& end) {
        return inverse(scene_[end.id()].start()) * Pose{joint.anchor};
      };
      watches_.push_back({&joint, carried_by(joint.body), carried_by(joint.other)});
    }
  }

  void observe(const Snapshot& snapshot) override {
    if (watches_.empty()) return;
    follow_timeline(snapshot.tick);
    follow_breaks(snapshot.events);
    for (Watch& watch : watches_) {
      const State& body = snapshot.states[watch.joint->body.id()];
      const State& other = snapshot.states[watch.joint->other.id()];
      if (watch.detached || !body.present || !other.present) {
        watch.strain.reset();
        watch.ticks_apart = watch.ticks_bent = 0;
        continue;
      }
      if (!watch.strain || body.warped || other.warped) watch.turn = 0;
      if (!watch.strain || body.pose != watch.body_pose || other.pose != watch.other_pose) {
        watch.body_pose = body.pose;
        watch.other_pose = other.pose;
        watch.strain = measure(watch);
      }
      judge(watch, *watch.strain, snapshot.tick);
    }
  }

 private:
  /// How far a joint is from what it allows.
  struct Strain {
    double gap = 0;       ///< m.
    double off_axis = 0;  ///< Degrees, as is the next.
    double past_range = 0;
  };

  struct Watch {
    const Joint* joint;
    Pose in_body;  ///< The anchor, with the world's axes at the start, as each end carries it.
    Pose in_other;
    bool detached = false;
    double turn = 0;  ///< Of a hinge, in degrees, counting whole turns.
    Pose body_pose;   ///< Those that `strain` was measured at.
    Pose other_pose;
    std::optional<Strain> strain;
    Tick ticks_apart = 0;
    Tick ticks_bent = 0;
  };

  /// A state says only what a body hangs from, and two bodies may share several joints.
  void follow_timeline(Tick tick) {
    const Scenario& scenario = scene_.scenario();
    for (; next_incident_ < scenario.timeline.size() &&
           scenario.tick_at(scenario.timeline[next_incident_].at) < tick;
         ++next_incident_) {
      const auto& action = scenario.timeline[next_incident_].action;
      if (const auto* detach = std::get_if<incident::Detach>(&action)) {
        for (const std::size_t joint : detach->target.ids) watches_[joint].detached = true;
      } else if (const auto* spawn = std::get_if<incident::Spawn>(&action)) {
        for (Watch& watch : watches_) {
          if (spawn->target.contains(watch.joint->body.id()) ||
              spawn->target.contains(watch.joint->other.id()))
            watch.detached = false;
        }
      }
    }
  }

  /// An event names the two bodies, so all that can break between them count as broken.
  void follow_breaks(const std::vector<Event>& events) {
    for (; next_event_ < events.size(); ++next_event_) {
      const Event& event = events[next_event_];
      if (event.type != EventType::detached || event.reason != Reason::overload) continue;
      for (Watch& watch : watches_) {
        const Joint& joint = *watch.joint;
        watch.detached |=
            joint.can_break() && joint.body.id() == event.body && joint.other.id() == event.other;
      }
    }
  }

  static Strain measure(Watch& watch) {
    const Joint& joint = *watch.joint;
    const Pose offset = inverse(watch.other_pose * watch.in_other) * (watch.body_pose * watch.in_body);
    Strain strain{.gap = length(offset.position)};
    if (joint.type == JointType::ball) return strain;

    const Vec3 axis = normalized(joint.axis);
    if (joint.type == JointType::slider) {
      const auto [low, high] = joint.range.value_or(std::array{-infinity, infinity});
      strain.gap = length(offset.position - axis * std::clamp(dot(offset.position, axis), low, high));
    }
    if (joint.type == JointType::slider || joint.type == JointType::fixed) {
      strain.off_axis = degrees(length(rotation_vector(offset.rotation)));
      return strain;
    }

    // The turn is a twist about the axis, and then a swing of the axis.
    const double along = dot(offset.rotation.vector(), axis);
    const double across = length(along_plane(offset.rotation.vector(), axis));
    const double swing = degrees(2 * portable::asin(std::min(across, 1.0)));
    const double twist = std::remainder(degrees(2 * portable::atan2(along, offset.rotation.w)), 360);
    if (joint.type == JointType::cone) {
      strain.past_range = std::max(
          {0.0, swing - joint.swing, swing < widest_twisted_swing ? std::abs(twist) - joint.twist : 0});
      return strain;
    }
    strain.off_axis = swing;
    // Counting whole turns finds a hinge that has gone on through its stop and into its range from behind.
    watch.turn += std::remainder(twist - watch.turn, 360);
    if (joint.range && (*joint.range)[1] - (*joint.range)[0] < 360)
      strain.past_range = std::max({0.0, (*joint.range)[0] - watch.turn, watch.turn - (*joint.range)[1]});
    return strain;
  }

  void judge(Watch& watch, const Strain& strain, Tick tick) const {
    const Joint& joint = *watch.joint;
    const EntityId body = joint.body.id();
    const EntityId other = joint.other.id();
    const JointLimit limit = LimitsAt(scene_, tick).joint(body, other);
    const double angle = std::max(strain.off_axis, strain.past_range);
    watch.ticks_apart = strain.gap > limit.gap ? watch.ticks_apart + 1 : 0;
    watch.ticks_bent = angle > limit.angle ? watch.ticks_bent + 1 : 0;
    const Tick allowed_ticks = scene_.world().ticks(lasting_strain);
    const bool apart = watch.ticks_apart > allowed_ticks;
    if ((!apart && watch.ticks_bent <= allowed_ticks) || !ledger_.is_new(Check::joint, body, other)) return;

    // A recording does not tell when a joint broke.
    watch.detached = joint.can_break() && scene_.scenario().is_recorded();
    if (watch.detached) return;

    const std::string fault =
        apart ? fmt::format("is {} apart (limit {})", format_length(strain.gap), format_length(limit.gap))
              : fmt::format("is {:.3g}° {} (limit {:.3g}°)", angle,
                            angle == strain.off_axis ? "off its axis" : "past its range", limit.angle);
    ledger_.add(body, other,
                {.check = Check::joint,
                 .tick = tick,
                 .value = apart ? strain.gap : angle,
                 .limit = apart ? limit.gap : limit.angle,
                 .message = fmt::format("joint {} of {} to {} {}", joint.name, scene_[body].name(),
                                        scene_[other].name(), fault),
                 .where = joint.where});
  }

  std::vector<Watch> watches_;  ///< By joint.
  std::size_t next_incident_ = 0;
  std::size_t next_event_ = 0;
};

}  // namespace

std::unique_ptr<Detector> detect_joint(const Evidence& evidence) {
  return std::make_unique<JointCheck>(evidence);
}

}  // namespace carrysim::checks
