#pragma once

#include <carrysim/plugin.h>

#include "scene/world.hpp"

namespace carrysim::carry {

/// Every entity as plugin.h shows it. Each keeps its address for the run.
class BodyViews {
 public:
  explicit BodyViews(const World& world) : world_(world), views_(world.scene().size()) {}

  /// Brought up to date.
  const carrysim_body* operator[](EntityId id);

 private:
  const World& world_;
  std::vector<carrysim_body> views_;  ///< With no name until it is first asked for.
};

}  // namespace carrysim::carry
