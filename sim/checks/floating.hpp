#pragma once

#include <vector>

#include "checks/findings.hpp"

namespace carrysim {

/// Finds bodies that stay put with nothing to hold them up.
class FloatingCheck {
 public:
  explicit FloatingCheck(const Scene& scene);

  void observe(const Frame& frame, const IdSet& unsupported, Ledger& ledger);

 private:
  /// Where and since when a body has hung without support.
  struct Rest {
    Vec3 position;
    Tick ticks = 0;
  };

  const Scene& scene_;
  IdSet due_;  ///< Those to look at in the next frame, touched or not.
  std::vector<Rest> rests_;
};

}  // namespace carrysim
