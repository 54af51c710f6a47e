#pragma once

#include <functional>

#include "support/recording.hpp"

namespace carrysim::test {

/// Sets states by hand, so that the checks can be shown motion with a known answer.
class Puppets {
 public:
  Puppets(const Scene& scene, Snapshot& snapshot) : scene_(scene), snapshot_(snapshot) {}

  Tick tick() const { return snapshot_.tick; }
  double time() const { return static_cast<double>(snapshot_.tick) / scene_.world().tick_rate; }
  EntityId id(const std::string& name) const { return scene_.find(name); }
  State& operator[](const std::string& name) { return snapshot_.states.at(id(name)); }

 private:
  const Scene& scene_;
  Snapshot& snapshot_;
};

/// Checks a scenario whose bodies start as declared and then move only as `pull` says. Physics plays no part.
Recording puppeteer(const std::string& yaml, const std::function<void(Puppets&)>& pull,
                    const Overrides& overrides = {});

}  // namespace carrysim::test
