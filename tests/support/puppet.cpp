#include "support/puppet.hpp"

#include "judge/run.hpp"
#include "load/load.hpp"

namespace carrysim::test {

Recording puppeteer(const std::string& yaml, const std::function<void(Puppets&)>& pull,
                    const Overrides& overrides) {
  Recording recording{std::make_unique<const Scenario>(parse_scenario(yaml, "test.yaml", overrides))};
  recording.scene = std::make_unique<const Scene>(*recording.scenario);
  const Scene& scene = *recording.scene;
  Snapshot snapshot{.states = std::vector<State>(scene.size())};
  for (EntityId id = 0; id < scene.size(); ++id) {
    snapshot.states[id].pose = scene[id].start();
  }
  Puppets puppets(scene, snapshot);
  const auto next = [&, tick = Tick{0}]() mutable -> const Snapshot* {
    if (tick > scene.scenario().last_tick()) return nullptr;
    snapshot.tick = tick++;
    pull(puppets);
    return &snapshot;
  };
  recording.findings = judge_snapshots(scene, next).findings;
  return recording;
}

}  // namespace carrysim::test
