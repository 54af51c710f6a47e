#pragma once

#include <vector>

#include "checks/findings.hpp"

namespace carrysim {

/// Finds joints that stay apart, off their axis or past their range.
class JointCheck {
 public:
  explicit JointCheck(const Scene& scene);

  void observe(const Frame& frame, Ledger& ledger);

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

  void follow_timeline(Tick tick);
  static Strain measure(Watch& watch);
  void judge(Watch& watch, const Strain& strain, Tick tick, Ledger& ledger) const;

  const Scene& scene_;
  std::vector<Watch> watches_;  ///< By joint.
  std::size_t next_incident_ = 0;
};

}  // namespace carrysim
