#include "explore/drift/statistics.hpp"

#include <fmt/core.h>

#include "checks/checker.hpp"
#include "core/json_text.hpp"
#include "explore/measures.hpp"
#include "simulation/simulation.hpp"

namespace carrysim {
namespace {

/// One body's or player's way through a run.
struct Journey {
  Vec3 start;
  Pose now;
  double travel = 0;  ///< m.
  double turn = 0;    ///< rad.
  double awake = 0;   ///< s.
};

void extend(std::vector<Journey>& journeys, const Frame& frame, double dt) {
  for (std::size_t id = 0; id < journeys.size(); ++id) {
    const State& state = frame.states[id];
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

void add_journeys(Outline& outline, const Scene& scene, const std::vector<Journey>& journeys) {
  std::map<std::string, std::vector<Journey>> groups;
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (scene[id].is_checked()) groups[group_of(scene[id])].push_back(journeys[id]);
  }
  for (const auto& [group, members] : groups) {
    const auto size = static_cast<double>(members.size());
    for (const Journey& journey : members) {
      outline[group + ".travel"] += journey.travel / size;
      const Vec3 end = journey.now.position;
      outline[group + ".turn"] += journey.turn / size;
      outline[group + ".shift"] += length(horizontal(end - journey.start)) / size;
      outline[group + ".rise"] += (end.y - journey.start.y) / size;
      outline[group + ".end_x"] += end.x / size;
      outline[group + ".end_z"] += end.z / size;
      if (group != "players") outline[group + ".time_awake"] += journey.awake / size;
    }
  }
}

}  // namespace

Outline outline_of(const Scenario& scenario) {
  const Scene scene(scenario);
  Simulation simulation(scene);
  const Frame& frame = simulation.frame();
  Checker checker(scene);
  std::vector<Journey> journeys;
  for (const State& state : frame.states) journeys.push_back({state.pose.position, state.pose});
  for (checker.observe(frame); !simulation.finished(); checker.observe(frame)) {
    simulation.step();
    extend(journeys, frame, scenario.world.dt());
  }

  const Findings findings = checker.finish(frame);
  Outline outline{{"failed", findings.passed() ? 0 : 1}};
  const Measures measures = measure(scene, findings);
  for (std::size_t i = 0; i < quantities.size(); ++i) outline[quantities[i].name] = measures[i].value_or(0);
  for (const Event& event : frame.events) ++outline[fmt::format("events.{}", name_of(event.type))];
  add_journeys(outline, scene, journeys);
  for (auto& entry : outline) entry.second = rounded(entry.second) + 0.0;
  return outline;
}

std::string unit_in_outline(const std::string& metric) {
  for (const Quantity& quantity : quantities) {
    if (metric == quantity.name) return quantity.unit;
  }
  if (metric == "failed" || metric.starts_with("events.")) return "";
  return metric.ends_with(".time_awake") ? "s" : metric.ends_with(".turn") ? "rad" : "m";
}

std::string yardstick_in_outline(const std::string& metric) {
  const std::size_t end = metric.find(".end_");
  return end == std::string::npos ? metric : metric.substr(0, end) + ".travel";
}

}  // namespace carrysim
