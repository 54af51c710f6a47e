#pragma once

#include "recording/matching.hpp"

namespace carrysim {

/// Makes frames of a recording. Between two rows a body goes in a straight line with a steady turn. What was
/// not recorded is where the scenario puts it if it is static or kinematic, and otherwise absent. That
/// also holds before a body's first row.
class Reenactment {
 public:
  /// Both must outlive it.
  Reenactment(const Scene& scene, const std::vector<Performer>& actors);

  /// Moves on to a later moment, which may lie between ticks.
  const Frame& advance_to(double tick);

 private:
  bool is_on_stage(const Performer& actor, double tick) const;
  bool awaits_rows(const Performer& actor, double tick) const;
  void link_bodies(double tick);

  const Scene& scene_;
  const std::vector<Performer>& actors_;
  std::vector<EntityId> decks_;  ///< Those that the scenario moves.
  Frame frame_;
  std::optional<double> now_;
};

}  // namespace carrysim
