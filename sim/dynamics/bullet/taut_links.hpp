#pragma once

#include <span>
#include <vector>

#include "dynamics/bullet/constraint.hpp"

namespace carrysim::dynamics::bullet {

inline void set_moments(Rigid& body, Vec3 moments) {
  body.setInvInertiaDiagLocal({1 / moments.x, 1 / moments.y, 1 / moments.z});
  body.updateInertiaTensor();
}

/// A light link that is pulled taut between two joints swings back into line faster than a step can follow,
/// and would zigzag ever wider. For one solve it gets just the inertia that a step can follow, with the
/// angular momentum that it had.
class TautLinks {
 public:
  /// Goes by the impulses of the last step.
  void steady(std::span<Rows* const> joints, double dt) {
    pulls_.clear();
    for (Rows* base : joints) {
      if (!base->is_pivot()) continue;
      const Constraint& joint = *static_cast<Constraint*>(base);
      for (btRigidBody* end : {&base->getRigidBodyA(), &base->getRigidBodyB()}) {
        Rigid& body = Rigid::of(*end);
        if (!joint.isEnabled() || !body.is_dynamic() || !body.isActive() || body.solid == nullptr) continue;
        const Vec3 lever = joint.lever_on(body);
        pulls_.push_back({&body, lever, length(joint.impulse()) * length(lever) * dt});
      }
    }
    std::ranges::stable_sort(pulls_, {},
                             [](const Pull& pull) { return std::pair(pull.body->id, -pull.stiffness); });

    // A body's second strongest pull is what its strongest is balanced by.
    for (std::size_t i = 1; i < pulls_.size(); ++i) {
      Rigid& body = *pulls_[i].body;
      if (pulls_[i - 1].body != &body || (i > 1 && pulls_[i - 2].body == &body)) continue;
      const Quat axes = body.pose.rotation * body.mass.axes;
      const Vec3 line = normalized(inverse(axes) * (pulls_[i].lever - pulls_[i - 1].lever));
      const Vec3 needed = (Vec3{1, 1, 1} - scaled(line, line)) * (2 * pulls_[i].stiffness);
      const Vec3 own = body.mass.moments;
      const Vec3 moments{std::max(own.x, needed.x), std::max(own.y, needed.y), std::max(own.z, needed.z)};
      if (moments == own) continue;
      set_moments(body, moments);
      const Vec3 momentum = scaled(inverse(axes) * body.spin(), own);
      body.setAngularVelocity(
          geometry::to_bullet(axes * scaled(momentum, geometry::from_bullet(body.getInvInertiaDiagLocal()))));
      steadied_.push_back(&body);
    }
  }

  void restore() {
    for (Rigid* body : steadied_) set_moments(*body, body->mass.moments);
    steadied_.clear();
  }

 private:
  struct Pull {
    Rigid* body;
    Vec3 lever;        ///< From its center to the joint.
    double stiffness;  ///< Against a turn, times the step squared: kg·m².
  };

  std::vector<Pull> pulls_;
  std::vector<Rigid*> steadied_;
};

}  // namespace carrysim::dynamics::bullet
