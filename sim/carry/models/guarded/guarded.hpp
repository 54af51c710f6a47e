#pragma once

#include "carry/model.hpp"

namespace carrysim {

/// One carrier's side of the `guarded` model: where it wants the body, and when it lets go. It moves nothing
/// itself. That is up to the Guard.
class Guarded final : public CarryModel {
 public:
  explicit Guarded(const CarrySettings& settings) : settings_(settings) {}

  Command drive(const CarryInput& input) override;

 private:
  Reason reason_to_let_go(const CarryInput& input);

  const CarrySettings& settings_;
  std::optional<Vec3> resting_hold_point_;  ///< Where it would be now, had the carrier kept still.
  Quat last_rotation_;                      ///< The one that was wanted.
  Tick snagged_ticks_ = 0;
};

}  // namespace carrysim
