#include "explore/drift/statistics.hpp"

#include "core/json_text.hpp"
#include "explore/measures.hpp"
#include "judge/run.hpp"

namespace carrysim::explore {
namespace {

/// One body's or player's way through a run.
struct Journey {
  Vec3 start;
  Pose now;
  double travel = 0;  ///< m.
  double turn = 0;    ///< rad.
  double awake = 0;   ///< s.
};

void extend(std::vector<Journey>& journeys, const Snapshot& snapshot, double dt) {
  for (std::size_t id = 0; id < journeys.size(); ++id) {
    const State& state = snapshot.states[id];
    Journey& journey = journeys[id];
    if (!state.present || !is_finite(state)) continue;
    if (!state.warped && state.pose != journey.now) {
      journey.travel += length(state.pose.position - journey.now.position);
      journey.turn += angle_between(journey.now.rotation, state.pose.rotation);
    }
    if (!state.asleep && !state.frozen) journey.awake += dt;
    journey.now = state.pose;
  }
}

/// Averaging over groups keeps the metrics few, and so keeps chance alarms rare.
std::string group_of(const Entity& entity) {
  if (entity.player != nullptr) return "players";
  return entity.body->groups.empty() ? (entity.body->carryable ? "carryables" : "props") : "piles";
}

void add_journeys(RunStatistics& statistics, const Scene& scene, const std::vector<Journey>& journeys) {
  std::map<std::string, std::vector<Journey>> groups;
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (scene[id].is_checked()) groups[group_of(scene[id])].push_back(journeys[id]);
  }
  for (const auto& [group, members] : groups) {
    const auto size = static_cast<double>(members.size());
    for (const Journey& journey : members) {
      statistics[group + ".travel"] += journey.travel / size;
      const Vec3 end = journey.now.position;
      statistics[group + ".turn"] += journey.turn / size;
      statistics[group + ".shift"] += length(horizontal(end - journey.start)) / size;
      statistics[group + ".rise"] += (end.y - journey.start.y) / size;
      statistics[group + ".end_x"] += end.x / size;
      statistics[group + ".end_z"] += end.z / size;
      if (group != "players") statistics[group + ".time_awake"] += journey.awake / size;
    }
  }
}

}  // namespace

RunStatistics statistics_of(const Scenario& scenario) {
  const Scene scene(scenario);
  std::vector<Journey> journeys;
  const auto watch = [&](const Snapshot& now, const checks::Checker& /*checker*/) {
    if (now.tick > 0) return extend(journeys, now, scenario.world.dt());
    for (const State& state : now.states) journeys.push_back({state.pose.position, state.pose});
  };
  const judge::Run run = judge::run_scene(scene, {.observers = {watch}});
  const checks::Findings& findings = run.findings;
  RunStatistics statistics{{"failed", findings.passed() ? 0 : 1}};
  const Measures measures = measure(scene, findings);
  for (std::size_t i = 0; i < quantities.size(); ++i)
    statistics[quantities[i].name] = measures[i].value_or(0);
  if (!scenario.world.frames.rate) statistics.erase("view_jitter");  // It would be a row of zeros.
  for (const trace::NamedEvent& event : run.events) ++statistics["events." + event.type];
  add_journeys(statistics, scene, journeys);
  for (auto& entry : statistics) entry.second = rounded(entry.second) + 0.0;
  return statistics;
}

std::string unit_of_statistic(const std::string& metric) {
  for (const Quantity& quantity : quantities) {
    if (metric == quantity.name) return quantity.unit;
  }
  if (metric == "failed" || metric.starts_with("events.")) return "";
  return metric.ends_with(".time_awake") ? "s" : metric.ends_with(".turn") ? "rad" : "m";
}

std::string yardstick_of_statistic(const std::string& metric) {
  const std::size_t end = metric.find(".end_");
  return end == std::string::npos ? metric : metric.substr(0, end) + ".travel";
}

}  // namespace carrysim::explore
