#pragma once

#include <vector>

#include "checks/findings.hpp"
#include "scene/contacts.hpp"

namespace carrysim {

/// Finds bodies that stay put with nothing to hold them up.
class FloatingCheck {
 public:
  explicit FloatingCheck(const Scene& scene)
      : scene_(scene), supported_(scene.size()), rests_(scene.size()) {}

  void observe(const Frame& frame, const Contacts& contacts, Ledger& ledger);

 private:
  /// Where and since when a body has hung without support.
  struct Rest {
    Vec3 position;
    Tick ticks = 0;
  };

  const Scene& scene_;
  std::vector<bool> supported_;
  std::vector<Rest> rests_;
};

}  // namespace carrysim
