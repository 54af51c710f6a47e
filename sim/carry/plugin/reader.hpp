#pragma once

#include "carry/command.hpp"
#include "models/kit/values.hpp"

namespace carrysim::carry {

/// Checks what a model hands us. Each function throws std::invalid_argument, which calls the value `what`.
struct Reader {
  /// A built-in model may be set to blow up, and that is for the check `finite` to report.
  bool trusts = false;

  Vec3 vector(carrysim_vec3 v, const char* what) const;
  Pose pose(const carrysim_pose& pose, const char* what) const;
  double amount(double value, const char* what, bool may_be_infinite = false) const;  ///< 0 or more.
  Command command(const carrysim_answer& answer, bool is_shared) const;
};

/// As plugin.h has it.
std::int32_t to_c(Reason reason);

}  // namespace carrysim::carry
