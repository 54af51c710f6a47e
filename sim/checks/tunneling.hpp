#pragma once

#include <map>
#include <optional>

#include "checks/blame.hpp"
#include "checks/crossings.hpp"
#include "checks/findings.hpp"
#include "checks/skeleton.hpp"
#include "checks/tunneling_report.hpp"

namespace carrysim {

/// Finds bodies that go into a solid on one side and come out on another, in one tick or over many.
///
/// It follows each pair between ticks too. A passage begins when the overlap gets deep, and ends when it no
/// longer is. If the way out then points the other way than it did at first, the body went through. A body
/// that slides around an edge turns its way out just as far, but is never deep.
///
/// Where walls meet, the way out says little. There `Crossings` decides, by where the body's heart went.
class TunnelingCheck {
 public:
  explicit TunnelingCheck(const Scene& scene) : scene_(scene), skeletons_(scene), crossings_(scene) {}

  void observe(const Frame& frame, const Contacts& contacts, Ledger& ledger);

  /// Judges the bodies that the end of the run finds halfway through.
  void finish(Tick last_tick, Ledger& ledger);

 private:
  /// A moment of a passage, in the obstacle's frame.
  struct Overlap {
    Pose body;
    Separation gap;
  };

  struct Passage {
    Overlap first;
    Overlap last;
    double deepest = 0;
    Leap leap;
    Tick seen = 0;
  };

  double deep_overlap(const Pair& pair);
  bool examine(const Frame& frame, const Contacts& contacts, const Pair& pair, Ledger& ledger);
  std::optional<Leap> follow(const Frame& frame, const Contacts& contacts, const Pair& pair, const Leap& leap,
                             bool skewered);
  bool went_through(const Passage& passage, const Blame& blame, double deep);
  void fail(Tick tick, const Leap& leap, Ledger& ledger) const;

  const Scene& scene_;
  Skeletons skeletons_;
  Crossings crossings_;
  PairWatch watch_;
  std::map<std::pair<EntityId, EntityId>, Passage> passages_;
};

}  // namespace carrysim
