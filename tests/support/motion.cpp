#include "support/motion.hpp"

#include <fmt/format.h>

namespace carrysim::test {
namespace {

std::string static_body(const std::string& name, const std::string& shape, Vec3 position, Vec3 rotation) {
  return fmt::format("bodies.{}={{type: static, {}, position: {}, rotation: {}}}", name, shape,
                     to_yaml(position), to_yaml(rotation));
}

std::vector<std::string> lines_of(const Recording& run, const std::vector<Event>& events) {
  std::vector<std::string> lines;
  for (const Event& event : events) {
    std::string& line = lines.emplace_back(fmt::format("{} {}", event.tick, name_of(event.type)));
    for (const EntityId id : {event.body, event.player}) {
      if (id != no_entity) line += " " + (*run.scene)[id].name();
    }
    if (event.reason != Reason::none) line += fmt::format(" {}", name_of(event.reason));
  }
  return lines;
}

}  // namespace

std::string to_yaml(double value) { return fmt::format("{}", value); }
std::string to_yaml(Vec3 value) { return fmt::format("[{}, {}, {}]", value.x, value.y, value.z); }

std::string set(const std::string& path, double value) { return path + "=" + to_yaml(value); }
std::string set(const std::string& path, Vec3 value) { return path + "=" + to_yaml(value); }

std::string static_box(const std::string& name, Vec3 size, Vec3 position, Vec3 rotation) {
  return static_body(name, "box: " + to_yaml(size), position, rotation);
}

std::string static_mesh_box(const std::string& name, Vec3 size, Vec3 position, Vec3 rotation) {
  std::string mesh =
      "mesh: {triangles: [[0, 1, 3], [0, 3, 2], [4, 5, 7], [4, 7, 6], [0, 1, 5], [0, 5, 4], [2, 3, 7], "
      "[2, 7, 6], [0, 2, 6], [0, 6, 4], [1, 3, 7], [1, 7, 5]], vertices: [";
  for (const Vec3& corner : box_corners(size / 2)) mesh += to_yaml(corner) + ",";
  return static_body(name, mesh + "]}", position, rotation);
}

testing::Matcher<Vec3> is_near(Vec3 expected, double tolerance) {
  const auto distance = [expected](Vec3 actual) { return length(actual - expected); };
  return testing::ResultOf("distance from " + to_yaml(expected), distance, testing::Le(tolerance));
}

std::vector<std::string> event_lines(const Recording& run) { return lines_of(run, run.events); }

std::vector<std::string> event_lines(const Recording& run, EventType type) {
  return lines_of(run, run.events_of(type));
}

std::vector<std::string> failure_messages(const Recording& run) {
  std::vector<std::string> messages;
  for (const Failure& failure : run.findings.failures)
    messages.push_back(fmt::format("tick {}: {}", failure.tick, failure.message));
  return messages;
}

double greatest(const Recording& run, const std::string& name,
                const std::function<double(const State&)>& measure, double from) {
  double most = -infinity;
  for (Tick tick = run.scenario->world.ticks(from); tick <= run.last_tick(); ++tick)
    most = std::max(most, measure(run.at_tick(name, tick)));
  return most;
}

double wander(const Recording& run, const std::string& name, double from) {
  const Vec3 start = position(run, name, from);
  return greatest(
      run, name, [start](const State& state) { return length(state.pose.position - start); }, from);
}

Vec3 position(const Recording& run, const std::string& name) { return run.last(name).pose.position; }

Vec3 position(const Recording& run, const std::string& name, double seconds) {
  return run.at(name, seconds).pose.position;
}

Vec3 attitude(const Recording& run, const std::string& name) {
  return rotation_vector(run.last(name).pose.rotation) * degrees(1);
}

}  // namespace carrysim::test
