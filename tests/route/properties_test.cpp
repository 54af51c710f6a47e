#include <set>

#include "route/walking.hpp"
#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

/// A level whose parts are all turned and moved alike, so that they meet the voxels at any angle.
class AnyLevel {
 public:
  AnyLevel() {
    make_ = any_bool() ? static_mesh_box : static_box;
    yaw_ = any_bool() ? any_number(0, 360) : 0;
    shift_ = horizontal(any_vector(20));
    overrides.push_back(set("world.tick_rate", any_of({20, 30, 60})));
  }

  Vec3 at(Vec3 local) const { return shift_ + from_euler(up * yaw_) * local; }

  void add(Vec3 size, Vec3 position, double tilt = 0) {
    overrides.push_back(
        make_("part" + std::to_string(overrides.size()), size, at(position), {tilt, yaw_, 0}));
  }

  /// Whether Ann arrives. If she does not, she must have said at once that there is no route.
  bool connects(Vec3 from, Vec3 to, double seconds) {
    overrides.push_back(set("players.ann.position", at(from)));
    const Recording run = walk_through(overrides, "[{walk_to: " + to_yaml(at(to)) + ", speed: 3}]", seconds);
    RC_LOG() << testing::PrintToString(failure_messages(run)) << " " << to_yaml(at(to)) << " "
             << testing::PrintToString(overrides);
    if (step_failures(run).empty()) {
      RC_ASSERT(length(position(run, "ann") - at(to)) < 0.002);
      return true;
    }
    RC_ASSERT(step_failures(run) == std::vector<std::string>{"no_route"});
    RC_ASSERT(distance_walked(run) == 0.0);
    return false;
  }

  Overrides overrides;

 private:
  decltype(&static_box) make_;
  double yaw_;
  Vec3 shift_;
};

constexpr double room_size = 3.5;

/// A wall between two rooms, or on the outside if it has no door.
void add_wall(AnyLevel& level, Vec3 middle, Vec3 along, double door) {
  const double thickness = any_number(0.02, 0.3);
  const double offset = any_number(-0.7, 0.7);
  for (const double side : {-1, 1}) {
    const double inner = offset + side * door / 2;
    const double outer = side * room_size / 2;
    level.add(along * std::abs(outer - inner) + abs(cross(along, up)) * thickness + up * 3,
              middle + along * ((inner + outer) / 2) + up * 1.5);
  }
}

/// From room 0.
std::set<int> rooms_reached(const std::vector<std::pair<int, int>>& joined) {
  std::set<int> reached{0};
  for (std::size_t round = 0; round < joined.size(); ++round) {
    for (const auto& [a, b] : joined) {
      if (reached.contains(a) || reached.contains(b)) reached.insert({a, b});
    }
  }
  return reached;
}

TEST(RouteProperty, ExistsExactlyIfWideEnoughDoorsJoinTheRooms) {
  expect_always([] {
    constexpr int across = 3;
    constexpr int deep = 2;
    AnyLevel level;
    const double radius = any_number(0.25, 0.45);
    level.overrides.push_back(set("players.ann.radius", radius));
    const auto middle_of = [](int x, int z) { return Vec3{x * room_size, 0, z * room_size}; };
    std::vector<std::pair<int, int>> joined;
    const auto divide = [&](int x, int z, int other_x, int other_z) {
      const bool is_inner = x >= 0 && z >= 0 && other_x < across && other_z < deep;
      const bool is_wide = is_inner && any_int(0, 9) < 6;
      const double door = is_wide    ? radius * any_number(2.5, 3.5)
                          : is_inner ? radius * any_number(0, 1.95)
                                     : 0;
      add_wall(level, (middle_of(x, z) + middle_of(other_x, other_z)) / 2, unit_axis(x == other_x ? 0 : 2),
               door);
      if (is_wide) joined.emplace_back(z * across + x, other_z * across + other_x);
    };
    for (int x = -1; x < across; ++x) {
      for (int z = -1; z < deep; ++z) {
        if (z >= 0) divide(x, z, x + 1, z);
        if (x >= 0) divide(x, z, x, z + 1);
      }
    }
    const int goal = any_int(1, across * deep - 1);
    const Vec3 from = horizontal(any_vector(0.9));
    const Vec3 to = middle_of(goal % across, goal / across) + horizontal(any_vector(0.9));
    RC_ASSERT(level.connects(from, to, 20) == rooms_reached(joined).contains(goal));
  });
}

TEST(RouteProperty, ClimbsStairsExactlyIfNoStepIsTooHigh) {
  expect_always([] {
    AnyLevel level;
    const double step_height = any_number(0.15, 0.45);
    level.overrides.push_back(set("players.ann.step_height", step_height));
    const bool is_low = any_int(0, 3) > 0;
    const double rise = is_low ? any_number(0.1, step_height) : step_height + any_number(0.03, 0.2);
    const double tread = std::max(rise, 0.25) * any_number(1.1, 2);
    const double width = any_number(1.2, 2.5);
    const int steps = any_int(6, 12);
    for (int i = 1; i < steps; ++i) level.add({width, i * rise, tread}, {0, i * rise / 2, (0.5 - i) * tread});
    const Vec3 landing{0, steps * rise, (1 - steps) * tread - 2};
    level.add({4, 0.1, 4}, landing - up * 0.05);
    const Vec3 below{any_number(3, 5), 0, any_number(-6, 2)};
    RC_ASSERT((any_bool() ? level.connects(below, landing, 12) : level.connects(landing, below, 12)) ==
              is_low);
  });
}

TEST(RouteProperty, ClimbsARampExactlyIfItIsNoSteeperThanAFloor) {
  expect_always([] {
    AnyLevel level;
    const bool is_gentle = any_bool();
    const double slope = is_gentle ? any_number(15, 44) : any_number(46, 80);
    const Quat tilt = from_euler({slope, 0, 0});
    const double rise = any_number(1, 3);
    const Vec3 along = tilt * Vec3{0, 0, -1};
    const Vec3 top = along * (rise / along.y);
    level.add({2, 0.1, length(top)}, top / 2 - tilt * up * 0.05, slope);
    const Vec3 landing = top + Vec3{0, 0, -2};
    level.add({4, 0.1, 4}, landing - up * 0.05);
    RC_ASSERT(level.connects({any_number(3, 5), 0, any_number(-6, 2)}, landing, 15) == is_gentle);
  });
}

}  // namespace
}  // namespace carrysim::test
