#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"
#include "scenario/check_table.hpp"
#include "scenario/engines.hpp"
#include "scenario/ref.hpp"

// What a scenario demands of its run: limits, expectations and the failures that a control must show.
namespace carrysim::inline scenario {

enum class EventType {
  grabbed,
  released,
  picked_up,
  dropped,
  grab_failed,
  thrown,
  blocked,
  unblocked,
  jumped,
  landed,
  frozen,
  unfrozen,
  damaged,
  detached,
  spawned,
  removed,
  teleported,
  step_failed,
  touched,
  parted,
  stalled,
  resumed
};

inline constexpr std::array<std::string_view, 22> event_names{
    "grabbed",    "released",    "picked_up", "dropped",  "grab_failed", "thrown",   "blocked", "unblocked",
    "jumped",     "landed",      "frozen",    "unfrozen", "damaged",     "detached", "spawned", "removed",
    "teleported", "step_failed", "touched",   "parted",   "stalled",     "resumed"};

enum class Reason {
  none,
  drop,
  thrown,
  leash_break,
  too_far,
  carrier_removed,
  body_removed,
  nothing_in_range,
  out_of_range,
  not_carryable,
  absent,
  hands_full,
  max_carriers,
  grab,
  damage,
  yank,
  impulse,
  teleport,
  joint,
  unsupported,
  impact,
  load,
  timeout,
  grab_refused,
  not_begun,
  unfinished,
  snagged,
  stood_on,
  model,
  behind_wall,
  no_route,
  no_footing,
  overload
};

inline constexpr std::array<std::string_view, 33> reason_names{"none",         "drop",
                                                               "throw",        "leash_break",
                                                               "too_far",      "carrier_removed",
                                                               "body_removed", "nothing_in_range",
                                                               "out_of_range", "not_carryable",
                                                               "absent",       "hands_full",
                                                               "max_carriers", "grab",
                                                               "damage",       "yank",
                                                               "impulse",      "teleport",
                                                               "joint",        "unsupported",
                                                               "impact",       "load",
                                                               "timeout",      "grab_refused",
                                                               "not_begun",    "unfinished",
                                                               "snagged",      "stood_on",
                                                               "model",        "behind_wall",
                                                               "no_route",     "no_footing",
                                                               "overload"};

constexpr std::string_view name_of(Check check) { return check_names[static_cast<std::size_t>(check)]; }
constexpr std::string_view name_of(EventType type) { return event_names[static_cast<std::size_t>(type)]; }
constexpr std::string_view name_of(Reason reason) { return reason_names[static_cast<std::size_t>(reason)]; }

/// Seconds, both ends included. Infinity stands for the end of the run.
struct Span {
  double from = 0;
  double to = infinity;
};

struct PenetrationLimit {
  double depth = 0.02;    ///< m. Infinite when the check is off.
  double duration = 0.2;  ///< s.
};

struct PenetrationRule {
  std::optional<double> depth;
  std::optional<double> duration;
};

/// Changes some limits and leaves the rest. A limit that is `off` is infinite.
struct LimitRule {
  std::optional<Span> during;
  std::optional<bool> tunneling;
  PenetrationRule penetration;
  std::optional<double> peak_penetration;
  std::optional<double> jitter;
  std::optional<double> view_jitter;
  std::optional<bool> floating;
  std::optional<double> launch;
  std::optional<bool> lost;
  std::optional<double> joint;
  std::optional<double> joint_angle;
  std::optional<bool> script;
  Location where;
};

/// Later rules win.
using Limits = std::vector<LimitRule>;

/// Both ends included.
struct Range {
  double min = -infinity;
  double max = infinity;

  bool contains(double value) const { return value >= min && value <= max; }
};

/// Facts about a body or a player, all of which must hold; or an event and its count.
struct Condition {
  Ref body;
  Ref player;
  Ref relative_to;
  std::optional<Aabb> inside;
  std::optional<Range> height;
  std::optional<Range> bottom;
  std::optional<Range> speed;
  std::optional<Range> spin;
  std::optional<Range> displacement;
  std::optional<Range> turned;
  std::optional<Range> hold_point_distance;
  std::optional<Range> carriers;
  std::optional<bool> held;
  std::optional<bool> frozen;
  std::optional<bool> asleep;
  std::optional<bool> grounded;
  std::optional<bool> blocked;
  Ref standing_on;
  Ref touching;
  std::optional<Range> impact;
  Ref other;
  std::optional<EventType> event;
  std::optional<Reason> reason;
  std::optional<Range> count;
  std::optional<Range> tilt;
  std::optional<bool> crouched;

  bool negated = false;  ///< It stood under `not`.
  std::string wording;   ///< What `not` denies, for messages.

  bool is_about_contact() const { return event == EventType::touched || event == EventType::parted; }
};

/// Bounds on the metrics of feel.
struct FeelBounds {
  std::optional<Range> lag;
  std::optional<Range> sag;
  std::optional<Range> overshoot;
  std::optional<Range> settling_time;
  std::optional<Range> release_speed;
  std::optional<Range> drops;
  std::optional<Range> view_jitter;

  bool any() const {
    return lag || sag || overshoot || settling_time || release_speed || drops || view_jitter;
  }
};

struct Expectation {
  std::string id;
  Condition condition;
  FeelBounds feel;           ///< Of `condition.body`, in place of facts.
  std::optional<double> at;  ///< s. Infinity is the end.
  std::optional<Span> during;
  std::optional<bool> always;
  std::optional<bool> eventually;
  Location where;
};

struct Failure {
  Check check = Check::finite;
  std::string body;   ///< A body or a player. Empty if the failure is about none.
  std::string other;  ///< What it passed through, overlaps, hangs from or let go of.
  std::string id;     ///< Of an expectation.
  Tick tick = 0;
  std::optional<double> value;  ///< Where there is a limit, and in its unit.
  std::optional<double> limit;
  std::string message;
  Location where;
  bool expected = false;            ///< Listed under `expect_failure` or `allow_failure`.
  std::vector<EngineName> engines;  ///< Those on which it happens, if several were run.
};

/// An entry of `expect_failure` or `allow_failure`.
struct FailurePattern {
  Check check = Check::finite;
  Ref body;
  Ref other;
  std::string id;
  Location where;
};

}  // namespace carrysim::inline scenario
