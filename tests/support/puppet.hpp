#pragma once

#include <functional>

#include "support/recording.hpp"

namespace carrysim::test {

/// Sets states by hand, so that the checks can be shown motion with a known answer.
class Puppets {
 public:
  Puppets(const Scene& scene, Frame& frame) : scene_(scene), frame_(frame) {}

  Tick tick() const { return frame_.tick; }
  double time() const { return static_cast<double>(frame_.tick) / scene_.world().tick_rate; }
  EntityId id(const std::string& name) const { return scene_.find(name); }
  State& operator[](const std::string& name) { return frame_.states.at(id(name)); }

 private:
  const Scene& scene_;
  Frame& frame_;
};

/// Checks a scenario whose bodies start as declared and then move only as `pull` says. Physics plays no part.
Recording puppeteer(const std::string& yaml, const std::function<void(Puppets&)>& pull,
                    const Overrides& overrides = {});

}  // namespace carrysim::test
