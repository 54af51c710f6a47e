#include "support/recording.hpp"

#include <ostream>
#include <set>

#include "judge/run.hpp"
#include "load/load.hpp"
#include "platform/system.hpp"

namespace carrysim {

void PrintTo(Vec3 v, std::ostream* out) { *out << '[' << v.x << ", " << v.y << ", " << v.z << ']'; }

namespace test {
namespace {

Recording record(Scenario scenario) {
  if (on_jolt()) scenario.world.engine = EngineName::jolt;
  Recording recording{std::make_unique<const Scenario>(std::move(scenario))};
  recording.scene = std::make_unique<const Scene>(*recording.scenario);
  const auto keep = [&](const Snapshot& snapshot, const Checker& /*checker*/) {
    recording.states.push_back(snapshot.states);
    recording.events.insert(recording.events.end(), snapshot.events.begin() + std::ssize(recording.events),
                            snapshot.events.end());
  };
  recording.findings = run_scene(*recording.scene, {.observers = {keep}}).findings;
  return recording;
}

}  // namespace

bool on_jolt() {
  static const bool chosen = platform::environment_variable("CARRYSIM_TEST_ENGINE") == "jolt";
  return chosen;
}

EntityId Recording::id(const std::string& name) const {
  const EntityId found = scene->find(name);
  if (found == no_entity) throw std::invalid_argument("nothing is named " + name);
  return found;
}

const State& Recording::at_tick(const std::string& name, Tick tick) const {
  return states.at(static_cast<std::size_t>(tick))[id(name)];
}

const State& Recording::at(const std::string& name, double seconds) const {
  return at_tick(name, scenario->world.ticks(seconds));
}

std::vector<Event> Recording::events_of(EventType type) const {
  std::vector<Event> found = events;
  std::erase_if(found, [type](const Event& event) { return event.type != type; });
  return found;
}

const Metrics& Recording::metrics(const std::string& name) const {
  const auto found = std::ranges::find(findings.metrics, name, &Metrics::name);
  if (found == findings.metrics.end()) throw std::invalid_argument(name + " has no metrics");
  return *found;
}

std::vector<std::string> Recording::failed_checks() const {
  std::set<std::string> names;
  for (const Failure& failure : findings.failures) names.emplace(name_of(failure.check));
  return {names.begin(), names.end()};
}

Recording simulate(const std::string& yaml, const Overrides& overrides, const Resources& resources) {
  return record(parse_scenario(yaml, "test.yaml", overrides, resources));
}

std::string source_path(const std::string& relative) { return CARRYSIM_SOURCE_DIR "/" + relative; }

Recording simulate_file(const std::string& relative, const Overrides& overrides) {
  return record(load_scenario(source_path("scenarios/" + relative), overrides));
}

}  // namespace test
}  // namespace carrysim
