#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "support/recording.hpp"

// What tests of the mechanics use to set up a run and to read it.
namespace carrysim::test {

using testing::ElementsAre;
using testing::IsEmpty;

inline constexpr double default_gravity = 9.8;
inline constexpr double default_dt = 1.0 / 60;

/// An override that adds a wide floor whose top is at Y = 0.
inline constexpr const char* with_floor =
    "bodies.floor={type: static, box: [200, 1, 200], position: [0, -0.5, 0]}";

/// As YAML, without rounding.
std::string to_yaml(double value);
std::string to_yaml(Vec3 value);

/// Overrides.
std::string set(const std::string& path, double value);
std::string set(const std::string& path, Vec3 value);
std::string static_box(const std::string& name, Vec3 size, Vec3 position, Vec3 rotation = {});
std::string static_mesh_box(const std::string& name, Vec3 size, Vec3 position, Vec3 rotation = {});

/// The tolerance of a closed form: `in_doubles`, or on Jolt what single precision leaves of it.
inline double rounding(double in_doubles) { return on_jolt() ? 1e-4 : in_doubles; }

/// The tolerance of a resting height, which on Jolt is wider by its slop.
inline double with_slop(double tolerance) {
  return tolerance + (on_jolt() ? JoltSettings().penetration_slop : 0);
}

/// For what our own contacts and joints promise on Bullet, and Jolt does its own way.
#define SKIP_ON_JOLT(why) \
  if (on_jolt()) GTEST_SKIP() << (why)

testing::Matcher<Vec3> is_near(Vec3 expected, double tolerance = rounding(1e-9));

/// Each event as "tick type [body] [player] [reason]".
std::vector<std::string> event_lines(const Recording& run);
std::vector<std::string> event_lines(const Recording& run, EventType type);

/// The message of each failed check.
std::vector<std::string> failure_messages(const Recording& run);

/// The greatest `measure` of one body or player, from `from` seconds to the end.
double greatest(const Recording& run, const std::string& name,
                const std::function<double(const State&)>& measure, double from = 0);

/// The farthest that it gets from where it was at `from` seconds.
double wander(const Recording& run, const std::string& name, double from = 0);

/// Where its origin is: at the end, or at a time.
Vec3 position(const Recording& run, const std::string& name);
Vec3 position(const Recording& run, const std::string& name, double seconds);

/// Its rotation vector at the end, in degrees.
Vec3 attitude(const Recording& run, const std::string& name);

/// How far, in meters, a body that starts at rest falls in `ticks` steps of `dt`.
constexpr double free_fall(double ticks, double dt = default_dt) {
  return default_gravity * dt * dt * ticks * (ticks + 1) / 2;
}

}  // namespace carrysim::test
