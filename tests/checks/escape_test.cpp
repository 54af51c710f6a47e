// The tunneling check against a truth of its own: is the body outside a closed room?

#include <fmt/core.h>

#include <cstdlib>
#include <iostream>

#include "core/portable.hpp"
#include "core/random.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

/// The inside of every room, whose floor is at Y = 0.
constexpr Aabb room{{-2, 0, -2}, {2, 3, 2}};

std::string text_of(Vec3 v) { return fmt::format("[{:.5f}, {:.5f}, {:.5f}]", v.x, v.y, v.z); }

/// Draws a room, a prop in it, and a way to abuse that.
class HostileRun {
 public:
  HostileRun(std::uint64_t seed, std::uint64_t index) : random_(seed, "escape " + std::to_string(index)) {
    yaml_ = fmt::format("duration: 1.5\nworld: {{tick_rate: {}}}\nbodies:\n", one_of({30, 50, 60, 120}));
    add_room();
    add_prop();
    random_.index(4) == 0 ? fling() : carry();
  }

  const std::string& yaml() const { return yaml_; }

  /// The room with its walls.
  Aabb outside() const { return grown(room, wall_thickness_); }

 private:
  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[random_.index(choices.size())];
  }

  double spread(double low, double high) { return low * portable::pow(high / low, random_.uniform(0, 1)); }

  Vec3 within(double size) {
    return {random_.uniform(-size, size), random_.uniform(-size, size), random_.uniform(-size, size)};
  }

  void add_room() {
    switch (random_.index(4)) {
      case 0: return add_walls(spread(0.1, 0.5));
      case 1: return add_walls(spread(0.005, 0.05));
      case 2: return add_mesh(1);
      default: return add_mesh(one_of({2, 3, 5}));
    }
  }

  /// Boxes that either overlap at the corners or are butted together.
  void add_walls(double thickness) {
    wall_thickness_ = thickness;
    const bool butted = random_.index(2) == 0;
    for (int axis = 0; axis < 3; ++axis) {
      Vec3 size = outside().half() * 2;
      for (int earlier = 0; butted && earlier < axis; ++earlier) size[earlier] -= 2 * thickness;
      size[axis] = thickness;
      for (const int side : {-1, 1}) {
        const Vec3 at = room.center() + unit_axis(axis) * (side * (room.half()[axis] + thickness / 2));
        yaml_ += fmt::format("  wall{}{}: {{type: static, box: {}, position: {}}}\n", axis, side + 1,
                             text_of(size), text_of(at));
      }
    }
  }

  void add_mesh(int cuts) {
    std::string vertices;
    std::string triangles;
    int count = 0;
    for (int face = 0; face < 6; ++face) {
      const auto corner = [&](int i, int j) {
        Vec3 unit = unit_axis(face % 3) * (face < 3 ? -1 : 1);
        unit[(face + 1) % 3] = 2.0 * i / cuts - 1;
        unit[(face + 2) % 3] = 2.0 * j / cuts - 1;
        return text_of(room.center() + scaled(unit, room.half())) + ", ";
      };
      for (int cell = 0; cell < cuts * cuts; ++cell, count += 4) {
        const int i = cell / cuts;
        const int j = cell % cuts;
        vertices += corner(i, j) + corner(i + 1, j) + corner(i + 1, j + 1) + corner(i, j + 1);
        triangles +=
            fmt::format("[{0}, {1}, {2}], [{0}, {2}, {3}], ", count, count + 1, count + 2, count + 3);
      }
    }
    yaml_ += fmt::format("  room: {{type: static, mesh: {{vertices: [{}], triangles: [{}]}}}}\n", vertices,
                         triangles);
  }

  std::string draw_shape() {
    const double size = spread(0.02, 1.2);
    const double thin = std::max(0.004, size * spread(0.03, 1));
    const double middle = random_.uniform(thin, size);
    switch (random_.index(7)) {
      case 0: return "box: " + text_of({size, thin, middle});
      case 1: return fmt::format("sphere: {:.5f}", size / 2);
      case 2: return fmt::format("capsule: {{radius: {:.5f}, height: {:.5f}}}", thin / 2.1, size);
      case 3:
        return fmt::format("cylinder: {{radius: {:.5f}, height: {:.5f}}}", middle / 2, one_of({thin, size}));
      case 4: return draw_hull(Vec3{size, thin, middle} / 2);
      case 5: return draw_stool(size, std::max(0.004, size / 12));
      default:
        return fmt::format("compound: [{{box: {}}}, {{sphere: {:.5f}, position: {}}}]",
                           text_of({size, thin / 2, thin / 2}), middle / 4, text_of({size / 2, 0, 0}));
    }
  }

  /// Askew in its own frame, so that its bounds say little about its thickness.
  std::string draw_hull(Vec3 half) {
    const Quat skew = from_euler(within(180));
    std::string points;
    for (const Vec3 corner : box_corners(half))
      points += text_of(skew * (corner * random_.uniform(0.5, 1))) + ", ";
    return "hull: [" + points + "]";
  }

  static std::string draw_stool(double size, double thin) {
    std::string parts = fmt::format("{{box: {}}}", text_of({size * 0.7, thin, size * 0.7}));
    for (const Vec3 corner : box_corners({size * 0.25, 1, size * 0.25})) {
      if (corner.y > 0) continue;
      parts += fmt::format(", {{box: {}, position: {}}}", text_of({thin, size * 0.6, thin}),
                           text_of({corner.x, -size * 0.3 - thin / 2, corner.z}));
    }
    return "compound: [" + parts + "]";
  }

  void add_prop() {
    yaml_ += "  prop:\n    " + draw_shape() + "\n    position: [0, 1.5, -0.6]\n    carryable: true\n";
    yaml_ += fmt::format("    mass: {:.4f}\n", spread(0.02, 40));
    yaml_ += fmt::format("    rotation: {}\n", text_of(within(180)));
    yaml_ += fmt::format("    restitution: {}\n", one_of({0.0, 0.0, 0.5}));
    yaml_ += fmt::format("    ccd: {}\n", one_of({"false", "false", "true"}));
  }

  void fling() {
    const double speed = spread(3, 60);
    yaml_ += "    velocity: " + text_of(random_.direction() * speed) + "\n";
    yaml_ += "    angular_velocity: " + text_of(within(900)) + "\n";
  }

  void carry() {
    yaml_ += fmt::format(
        "players:\n  ann:\n    position: [0, 0, 0.9]\n    carry:\n      model: {}\n",
        one_of({"force_spring", "velocity_spring", "raycast", "spring_raycast", "teleport", "guarded"}));
    yaml_ += fmt::format("      orientation: {}\n    script:\n      - {{grab: prop}}\n",
                         one_of({"free", "keep", "follow_view"}));
    for (std::size_t moves = 1 + random_.index(3); moves > 0; --moves)
      yaml_ += "      - " + draw_move() + "\n";
    const std::size_t ending = random_.index(3);
    if (ending == 0) yaml_ += "      - {drop: true}\n";
    if (ending == 1) yaml_ += fmt::format("      - {{throw: {:.3f}}}\n", spread(3, 40));
  }

  std::string draw_move() {
    const Vec3 draw = within(1);
    const double time = random_.uniform(0, 0.3);
    switch (random_.index(3)) {
      case 0:
        return fmt::format("{{look: {{yaw: {:.2f}, pitch: {:.2f}}}, over: {:.3f}}}", 180 * draw.x,
                           70 * draw.y, time);
      case 1: return fmt::format("{{hold_distance: {:.3f}, over: {:.3f}}}", 2.2 + draw.x, time);
      default:
        return fmt::format("{{walk: [{:.3f}, {:.3f}], for: {:.3f}}}", 6 * draw.x, 6 * draw.z, time + 0.05);
    }
  }

  Random random_;
  std::string yaml_;
  double wall_thickness_ = 0;
};

/// The truth. The prop has escaped if all of it was ever beyond a wall, or if its center is at the end.
bool has_escaped(const Recording& run, const Aabb& outside) {
  const EntityId prop = run.id("prop");
  const Solid& solid = (*run.scene)[prop].solid;
  for (Tick tick = 0; tick <= run.last_tick(); ++tick) {
    const Pose& pose = run.states[static_cast<std::size_t>(tick)][prop].pose;
    const Vec3 offset = pose.position - outside.center();
    for (int axis = 0; axis < 3; ++axis) {
      const double beyond = std::abs(offset[axis]) - outside.half()[axis];
      const Vec3 inward = unit_axis(axis) * (offset[axis] < 0 ? 1 : -1);
      if (beyond > 0 && (tick == run.last_tick() || beyond > solid.extent(pose.rotation, inward)))
        return true;
    }
  }
  return false;
}

bool has_alarm(const Recording& run) {
  return std::ranges::any_of(run.findings.failures, [](const Failure& failure) {
    return failure.check == Check::tunneling && failure.body == "prop" && failure.other != "ann";
  });
}

std::uint64_t from_environment(const char* name, std::uint64_t fallback) {
  const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no other thread runs
  return text != nullptr ? std::stoull(text) : fallback;
}

TEST(Escapes, NoneGoesUnreportedAndFewAlarmsAreFalse) {
  const std::uint64_t runs = from_environment("CARRYSIM_TRIALS", 300);
  const std::uint64_t seed = from_environment("CARRYSIM_SEED", 1);
  std::uint64_t escapes = 0;
  std::uint64_t alarms = 0;
  std::uint64_t false_alarms = 0;
  std::string false_cases;
  for (std::uint64_t index = 0; index < runs; ++index) {
    const HostileRun hostile(seed, index);
    const Recording run = simulate(hostile.yaml());
    const bool escaped = has_escaped(run, hostile.outside());
    const bool alarm = has_alarm(run);
    EXPECT_TRUE(alarm || !escaped) << "# missed " << index << "\n" << hostile.yaml();
    escapes += escaped ? 1 : 0;
    alarms += alarm ? 1 : 0;
    if (!alarm || escaped) continue;
    ++false_alarms;
    false_cases += fmt::format("# false {}\n{}\n", index, hostile.yaml());
  }
  std::cout << fmt::format("{} runs, {} escapes, {} tunneling alarms, {} of them false\n", runs, escapes,
                           alarms, false_alarms);
  RecordProperty("false_alarms", false_cases);  // For --gtest_output.
  EXPECT_GT(escapes, runs / 10) << "the runs are not hostile enough to prove anything";
  // Rounded up, since a short trial has too few alarms to tell 1% from none.
  EXPECT_LE(false_alarms, (alarms + 99) / 100 - (alarms >= 1000 ? 1 : 0)) << false_cases;
}

}  // namespace
}  // namespace carrysim::test
