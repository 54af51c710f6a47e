#pragma once

#include <map>

#include "checks/blame.hpp"
#include "checks/findings.hpp"

namespace carrysim {

/// Finds bodies that go into a solid on one side and come out on another, in one tick or over many.
///
/// It follows each pair between ticks too. A passage begins when the overlap gets deep, and ends when it no
/// longer is. If the way out then points the other way than it did at first, the body went through. A body
/// that slides around an edge turns its way out just as far, but is never deep.
class TunnelingCheck {
 public:
  explicit TunnelingCheck(const Scene& scene) : scene_(scene) {}

  void observe(const Frame& frame, const Contacts& contacts, Ledger& ledger);

 private:
  struct Passage {
    Vec3 way_out_at_first;  ///< In the obstacle's frame.
    Vec3 way_out;
    double deepest = 0;
    Tick seen = 0;
  };

  double deep_overlap(const Pair& pair) const;
  bool examine(const Frame& frame, const Contacts& contacts, const Pair& pair, Ledger& ledger);
  bool follow(const Frame& frame, const Contacts& contacts, const Pair& pair, const Blame& blame);
  bool went_through(const Passage& passage, const Blame& blame) const;

  const Scene& scene_;
  PairWatch watch_;
  std::map<std::pair<EntityId, EntityId>, Passage> passages_;
};

}  // namespace carrysim
