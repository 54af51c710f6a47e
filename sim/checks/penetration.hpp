#pragma once

#include <deque>
#include <map>

#include "checks/findings.hpp"
#include "checks/skeleton.hpp"
#include "scene/contacts.hpp"

namespace carrysim {

/// Measures overlaps: the deepest that lasts, and the deepest of all.
class PenetrationCheck {
 public:
  explicit PenetrationCheck(const Scene& scene);

  void observe(const Frame& frame, const Contacts& contacts, Ledger& ledger);

 private:
  struct Overlap {
    std::deque<double> depths;  ///< Of the latest ticks, as many as make an overlap a lasting one.
    Tick ticks_over_limit = 0;
    Tick seen = 0;
  };

  struct Depth {
    double meters;
    bool skewered;
  };

  Depth depth_of(const Frame& frame, const Pair& pair);
  bool measure(Tick tick, const Pair& pair, Depth found, Ledger& ledger);
  void fail(Check check, Tick tick, const Pair& pair, Depth depth, const PenetrationLimit& limit,
            Ledger& ledger) const;

  const Scene& scene_;
  std::vector<Tick> limit_changes_;
  Skeletons skeletons_;
  PairWatch watch_;
  std::map<std::pair<EntityId, EntityId>, Overlap> overlaps_;
};

}  // namespace carrysim
