#pragma once

#include <vector>

#include "core/random.hpp"
#include "scene/world.hpp"

namespace carrysim::props {

/// Whether the scenario asks for idle impulses on this body.
bool jiggles(const Body& body, const WorldSettings& world);

/// The small random impulses that make an idle carryable body look alive.
class Jiggle {
 public:
  explicit Jiggle(const Scene& scene);

  void apply(World& world);

 private:
  struct Jiggler {
    EntityId id;
    Random random;
    Tick idle_ticks = 0;
    Tick impulses = 0;
  };

  std::vector<Jiggler> jigglers_;
};

}  // namespace carrysim::props
