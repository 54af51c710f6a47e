#include <cstdlib>

#include "load/load.hpp"
#include "support/motion.hpp"
#include "trials/prop_draws.hpp"

// CARRYSIM_TRIALS and CARRYSIM_SEED choose other draws; scripts/prop-trial sets them.
namespace carrysim::test {
namespace {

std::uint64_t from_environment(const char* name, std::uint64_t otherwise) {
  const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return text != nullptr ? std::stoull(text) : otherwise;
}

/// `judge` returns what is wrong with a run, besides what the checks found.
void expect_sound(const char* kind, const std::function<std::string(PropDraws&)>& draw,
                  const std::function<std::string(const Recording&)>& judge) {
  const std::uint64_t trials = from_environment("CARRYSIM_TRIALS", 200);
  std::uint64_t failures = 0;
  for (std::uint64_t i = 0; i < trials; ++i) {
    PropDraws draws(from_environment("CARRYSIM_SEED", 1), fmt::format("{} {}", kind, i));
    const std::string rate =
        fmt::format("world: {{tick_rate: {}{}}}\n", draws.tick_rate(), on_jolt() ? ", engine: jolt" : "");
    const std::string yaml = rate + draw(draws);
    const Recording run = simulate(yaml);
    const std::string wrong = fmt::format("{}{}", fmt::join(failure_messages(run), "; "), judge(run));
    if (wrong.empty()) continue;
    ++failures;
    ADD_FAILURE() << "# " << kind << " " << i << ": " << wrong << "\n" << yaml;
  }
  fmt::print("{}: {} of {} fail\n", kind, failures, trials);
}

/// The farthest that any point of a body gets from where it began.
double farthest_move(const Recording& run, const std::string& name) {
  const Pose start = run.at_tick(name, 0).pose;
  const double radius = (*run.scene)[run.id(name)].solid.radius();
  return greatest(run, name, [&](const State& state) {
    return length(state.pose.position - start.position) +
           radius * angle_between(start.rotation, state.pose.rotation);
  });
}

double energy_of(const Recording& run, const std::string& name, Tick tick) {
  const State& state = run.at_tick(name, tick);
  const MassProperties& mass = (*run.scene)[run.id(name)].mass;
  return mass.mass * (default_gravity * state.pose.position.y + dot(state.velocity, state.velocity) / 2) +
         dot(state.angular_velocity, mass.momentum_of(state.pose.rotation, state.angular_velocity)) / 2;
}

/// Judged by height alone: the level's top is at 0, and no prop here has time to roll off a table.
std::string if_sunk(const Recording& run) {
  const Pose& end = run.last("prop").pose;
  const double bottom = end.position.y - (*run.scene)[run.id("prop")].solid.extent(end.rotation, -up);
  const bool is_over_level = std::max(std::abs(end.position.x), std::abs(end.position.z)) < 5;
  return is_over_level && bottom < -with_slop(0.006) ? fmt::format(" it ends {} m deep", -bottom) : "";
}

TEST(OrdinaryProps, LieStillAndFallAsleep) {
  const auto draw = [](PropDraws& draws) {
    std::string yaml = "duration: 2\nbodies:\n" + draws.level();
    Vec3 place;
    const DrawnProp prop = draws.prop();
    if (draws.number(0, 1) < 0.4) {
      DrawnProp pedestal = draws.pedestal();
      while (pedestal.top_width < std::min(prop.stance, 1.0)) pedestal = draws.pedestal();
      if (pedestal.top_width >= prop.stance) {
        yaml += "  pedestal: " + pedestal.standing_at({}) + "\n";
        place.y = pedestal.height;
      }
    }
    // A rock's or a mug's weight is off its origin, and so maybe off a small pedestal.
    const Scenario alone =
        parse_scenario("duration: 1\nbodies: {prop: " + prop.standing_at({}) + "}", "prop.yaml");
    place -= horizontal(from_euler(prop.rotation) * mass_properties(alone.bodies[0]).center);
    return yaml + "  prop: " + prop.standing_at(place, ", carryable: true") + "\n";
  };
  expect_sound("resting", draw, [](const Recording& run) -> std::string {
    if (const double moved = farthest_move(run, "prop"); moved > with_slop(0.002))
      return fmt::format(" it moves {} m", moved);
    return run.last("prop").asleep ? "" : " it stays awake";
  });
}

TEST(OrdinaryProps, LandFromAMeterWithCcd) {
  const auto draw = [](PropDraws& draws) {
    std::string yaml = "duration: 3\nbodies:\n" + draws.level();
    double top = 0;
    if (draws.number(0, 1) < 0.3) {
      const DrawnProp pedestal = draws.pedestal();
      yaml += "  pedestal: " + pedestal.standing_at({}, ", ccd: true") + "\n";
      top = pedestal.height;
    }
    const DrawnProp prop = draws.prop();
    const bool is_flat = draws.number(0, 1) < 0.3;
    return yaml + "  prop: " +
           (is_flat ? prop.standing_at(up * (top + 1), ", ccd: true")
                    : prop.at(up * (top + 1 + prop.radius), draws.angles(), ", ccd: true")) +
           "\n";
  };
  expect_sound("dropped", draw, [](const Recording& run) -> std::string {
    const bool has_pedestal = run.scene->find("pedestal") != no_entity;
    const auto energy = [&](Tick tick) {
      return energy_of(run, "prop", tick) + (has_pedestal ? energy_of(run, "pedestal", tick) : 0);
    };
    for (Tick tick = 1; tick <= run.last_tick(); ++tick) {
      if (energy(tick) > 1.01 * energy(0)) return fmt::format(" it has gained energy by tick {}", tick);
    }
    return if_sunk(run);
  });
}

TEST(OrdinaryProps, AreCarriedAndSetDown) {
  const auto draw = [](PropDraws& draws) {
    const std::string level = draws.level();
    const DrawnProp prop = draws.prop();
    const double distance = std::max(1.5, prop.radius + 0.5);
    return fmt::format(R"(duration: 9.5
bodies:
{}  prop: {}
players:
  ann:
    position: [0, 0, {}]
    interaction_range: 4
    script:
      - {{at: 0.2, grab: prop}}
      - {{at: 1, walk: [1, -1], for: 1.5}}
      - {{look: {{yaw: {}}}, over: 1}}
      - {{hold_distance: 2, over: 1, background: true}}
      - {{look: {{pitch: -50}}, over: 3}}
      - {{at: 7, drop: true}}
)",
                       level, prop.standing_at({}, ", carryable: true"), to_yaml(distance),
                       to_yaml(draws.number(-120, 120)));
  };
  expect_sound("carried", draw, if_sunk);
}

TEST(OrdinaryProps, StayInAClosedRoomAtAnySpeedWithCcd) {
  const auto draw = [](PropDraws& draws) {
    const DrawnProp prop = draws.prop();
    const Vec3 velocity = normalized(draws.angles()) * draws.magnitude(5, 100);
    const Vec3 spin = draws.angles() * 10;
    return "duration: 1\nlimits: {jitter: off}\nbodies:\n" + draws.room() + "  prop: " +
           prop.at(
               {}, draws.angles(),
               fmt::format(", ccd: true, restitution: {}, velocity: {}, angular_velocity: {}",
                           to_yaml(std::max(0.0, draws.number(-1, 0.8))), to_yaml(velocity), to_yaml(spin))) +
           "\n";
  };
  expect_sound("hurled", draw, [](const Recording& run) -> std::string {
    const Vec3 end = abs(position(run, "prop"));
    return std::max({end.x, end.y, end.z}) < 3 ? "" : " it is outside";
  });
}

}  // namespace
}  // namespace carrysim::test
