#include "suite/godot_starter.hpp"

#include <fmt/core.h>

#include <set>

#include "assets/godot/first_level.hpp"
#include "assets/store.hpp"
#include "core/text.hpp"
#include "judge/run.hpp"
#include "load/load.hpp"
#include "load/yaml/emit.hpp"

namespace carrysim::suite {
namespace {

constexpr const char* starter_heading = R"(# yaml-language-server: $schema=../carrysim.schema.json
#
#   carrysim inspect scenarios/first_carry.yaml   lists the level's bodies and markers
#   carrysim check     runs this, applies the physical checks, and compares the run with its golden
#   carrysim update    records a new golden, after a change that you meant
)";

// Lowercase, and so unlikely to be the name of a node.
constexpr const char* starter_player = "ann";
constexpr const char* starter_crate = "test_crate";

std::string flow_text(const std::string& text) {
  // Only within brackets does the emitter quote a comma.
  const std::string list = load::to_flow_yaml(Node::words({text}));
  return list.substr(1, list.size() - 2);
}

std::string flow_point(Vec3 p) {
  const auto centimeters = [](double meters) { return exact(std::round(meters * 100) / 100 + 0.0); };
  return fmt::format("[{}, {}, {}]", centimeters(p.x), centimeters(p.y), centimeters(p.z));
}

/// A player who starts below `start` fetches `load`.
struct Errand {
  Vec3 start;
  std::string marker;  ///< The name of `start`, if it has one.
  std::string load;
  std::string load_keys;
  double distance = 0;

  std::string text() const {
    return fmt::format(R"(description: Ann fetches a load and sets it down.
duration: {3}

bodies:
  {1}: {{{2}}}

players:
  ann:
    below: {0}
    script:
      - {{at: 0.5, walk_to: {1}}}
      - {{look_at: {1}, over: 0.4}}
      - {{grab: {1}}}
      - {{wait: 0.5}}
      - {{walk_to: {0}}}
      - {{wait: 0.5}}
      - {{drop: true}}

expect:
  - {{event: picked_up, body: {1}, count: 1}}
  - {{body: {1}, held: false, at: end}}
)",
                       marker.empty() ? flow_point(start) : flow_text(marker), flow_text(load), load_keys,
                       std::ceil(6 + 1.5 * distance));
  }
};

/// Tries errands until one passes.
class StarterWriter {
 public:
  StarterWriter(const assets::godot::FirstLevel& first, std::filesystem::path file,
                const load::Resources& resources)
      : file_(std::move(file)),
        resources_{.meshes = std::make_shared<assets::MeshStore>(), .project = resources.project},
        level_(resources_.meshes->level(first.file)),
        head_(head_for(first)),
        idle_(load::parse_scenario(head_ + "duration: 1\n", file_, {}, resources_)) {}

  std::string run() {
    constexpr int most_runs = 24;
    for (const Errand& errand : errands()) {
      if (runs_ == most_runs) break;
      try {
        if (const auto text = excused(head_ + errand.text(), {starter_player, errand.load})) return *text;
      } catch (const InputError&) {
        continue;  // There is no floor or no room there.
      }
    }
    const std::string idle =
        head_ +
        "# init found nowhere to carry a load. Add a player, with `below` and a script.\n"
        "description: The level is left to itself.\nduration: 2\n";
    return excused(idle, {}).value_or(idle);
  }

 private:
  std::string head_for(const assets::godot::FirstLevel& first) const {
    namespace fs = std::filesystem;
    // The scenario's folder may not exist yet.
    const fs::path from_project =
        fs::absolute(first.file)
            .lexically_normal()
            .lexically_relative(fs::absolute(file_).lexically_normal().parent_path());
    std::string head = starter_heading;
    if (!first.is_main_scene)
      head += "\n# The main scene has nothing to stand on, so this is the largest level.";
    head += "\ninclude: " + flow_text(from_project.generic_string()) + "\n";
    std::string skips;
    std::set<std::string> seen;
    for (const assets::godot::Omission& omission : level_.omissions) {
      // Skipping a file keeps what the scene adds below its instances.
      const std::string& name = omission.file.find('.') != std::string::npos ? omission.file : omission.node;
      if (omission.is_fault && seen.insert(name).second) skips += "  - " + flow_text(name) + "\n";
    }
    if (!skips.empty())
      head += "# These cannot be read, and so are not solid here. `inspect` says why.\nskip:\n" + skips;
    return head + "\n";
  }

  /// Where characters stand, players first; then markers, and the tops of the widest static bodies.
  std::vector<Errand> starts() const {
    constexpr std::size_t of_each_kind = 4;
    std::vector<Marker> markers = idle_.markers;
    std::ranges::stable_sort(markers, {}, [&](const Marker& marker) {
      return std::pair(lowercase(marker.name).find("player") == std::string::npos ||
                           std::ranges::count(level_.characters, marker.name) == 0,
                       std::ranges::count(marker.name, '/'));
    });
    std::vector<Errand> found;
    for (std::size_t i = 0; i < std::min(markers.size(), of_each_kind); ++i)
      found.push_back({markers[i].position, markers[i].name});

    std::vector<Aabb> floors;
    for (const Body& body : idle_.bodies) {
      if (body.type == BodyType::fixed) floors.push_back(bounds_of(body.shape, body.start()));
    }
    std::ranges::stable_sort(floors, std::greater(),
                             [](const Aabb& box) { return box.half().x * box.half().z; });
    for (std::size_t i = 0; i < std::min(floors.size(), of_each_kind); ++i)
      found.push_back({(floors[i].low + floors[i].high) / 2 + up * (floors[i].half().y + 0.5)});
    return found;
  }

  /// The level's own props that are small, loose and near, nearest first.
  std::vector<const Body*> props_near(Vec3 start) const {
    constexpr std::size_t most_props = 3;
    std::vector<const Body*> props;
    for (const Body& body : idle_.bodies) {
      const bool is_jointed = std::ranges::any_of(idle_.joints, [&](const Joint& joint) {
        return joint.body.name == body.name || joint.other.name == body.name;
      });
      if (body.type == BodyType::dynamic && !is_jointed && body.mass <= 30 &&
          length(bounds_of(body.shape).half()) < 0.9 && length(body.position - start) < 15)
        props.push_back(&body);
    }
    std::ranges::stable_sort(props, {}, [&](const Body* body) { return length(body->position - start); });
    props.resize(std::min(props.size(), most_props));
    return props;
  }

  std::vector<Errand> errands() const {
    std::vector<Errand> found;
    for (const auto& start : starts()) {
      for (const Body* prop : props_near(start.start))
        found.push_back(
            {start.start, start.marker, prop->name, "carryable: true", length(prop->position - start.start)});
      for (const double distance : {3.0, 1.0}) {
        for (const Vec3 way : {Vec3{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}}) {
          found.push_back({start.start, start.marker, starter_crate,
                           "box: [0.4, 0.4, 0.4], mass: 5, carryable: true, below: " +
                               flow_point(start.start + way * distance + up * 0.5),
                           distance});
        }
      }
    }
    return found;
  }

  /// `text` with what the level does wrong by itself allowed. Nothing if one of `actors` has a part in a
  /// failure.
  std::optional<std::string> excused(const std::string& text, const std::set<std::string>& actors) {
    const Scenario scenario = load::parse_scenario(text, file_, {}, resources_);
    ++runs_;
    const judge::Run run = judge::run_scene(Scene(scenario));
    std::set<std::string> allowed;
    for (const Failure& failure : run.findings.failures) {
      if (failure.body.empty() || actors.contains(failure.body) || actors.contains(failure.other))
        return std::nullopt;
      allowed.insert(fmt::format("  - {{check: {}, body: {}}}\n",
                                 check_names[static_cast<std::size_t>(failure.check)],
                                 flow_text(failure.body)));
    }
    if (allowed.empty()) return text;
    return text +
           "\n# The level has these faults by itself. Delete a line, and `check` describes "
           "it.\nallow_failure:\n" +
           join({allowed.begin(), allowed.end()}, "");
  }

  std::filesystem::path file_;
  load::Resources resources_;
  const assets::godot::Level& level_;
  std::string head_;
  Scenario idle_;
  int runs_ = 0;
};

}  // namespace

std::optional<std::string> godot_starter(const std::filesystem::path& folder,
                                         const std::filesystem::path& file,
                                         const load::Resources& resources) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(folder / "project.godot", ignored))
    return std::nullopt;
  const assets::godot::FirstLevel first = assets::godot::first_level((folder / ".").lexically_normal());
  if (first.file.empty()) return std::nullopt;
  return StarterWriter(first, file, resources).run();
}

}  // namespace carrysim::suite
