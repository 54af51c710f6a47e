#include "support/puppet.hpp"

#include "checks/checker.hpp"
#include "load/load.hpp"

namespace carrysim::test {

Recording puppeteer(const std::string& yaml, const std::function<void(Puppets&)>& pull,
                    const Overrides& overrides) {
  Recording recording{std::make_unique<const Scenario>(parse_scenario(yaml, "test.yaml", overrides))};
  recording.scene = std::make_unique<const Scene>(*recording.scenario);
  const Scene& scene = *recording.scene;
  Frame frame{.states = std::vector<State>(scene.size())};
  for (EntityId id = 0; id < scene.size(); ++id) {
    frame.states[id].pose = scene[id].start();
  }
  Checker checker(scene);
  Puppets puppets(scene, frame);
  for (Tick tick = 0; tick <= scene.scenario().last_tick(); ++tick) {
    frame.tick = tick;
    pull(puppets);
    checker.observe(frame);
  }
  recording.findings = checker.finish(frame);
  return recording;
}

}  // namespace carrysim::test
