#include <fmt/core.h>

#include "core/text.hpp"
#include "recording/vetting.hpp"
#include "scenario/caps.hpp"

namespace carrysim::recording {
namespace {

constexpr std::size_t most_named = 5;

/// Why the rows cannot show whether it holds; empty if they can.
std::string what_is_lacking(const Expectation& expectation, bool names_carriers, bool has_hold_points) {
  const Condition& c = expectation.condition;
  const FeelBounds& feel = expectation.feel;
  if ((c.event && !c.is_about_contact()) || feel.drops || feel.release_speed)
    return "a recording has no events but those of contact";
  for (const auto& [key, is_asked] : {std::pair{"frozen", c.frozen.has_value()},
                                      {"asleep", c.asleep.has_value()},
                                      {"grounded", c.grounded.has_value()},
                                      {"crouched", c.crouched.has_value()},
                                      {"blocked", c.blocked.has_value()},
                                      {"standing_on", static_cast<bool>(c.standing_on)}}) {
    if (is_asked) return fmt::format("a recording does not say '{}'", key);
  }
  if ((c.held.has_value() || c.carriers || c.hold_point_distance || feel.any()) && !names_carriers)
    return "the recording has no 'carrier' column";
  return (c.hold_point_distance || feel.any()) && !has_hold_points ? "the recording lacks hold points" : "";
}

/// The timeline is not played, but `launch` and `joint` must know what the game did on purpose.
bool excuses_motion(const Incident& entry) {
  return std::holds_alternative<incident::Impulse>(entry.action) ||
         std::holds_alternative<incident::Damage>(entry.action) ||
         std::holds_alternative<incident::Detach>(entry.action);
}

bool has_rotations(const MotionLog& log) {
  return std::ranges::any_of(log.bodies, [](const BodyLog& body) {
    return std::ranges::any_of(body.samples, [](const Sample& row) { return row.rotation.has_value(); });
  });
}

std::vector<Diagnostic> unrecorded(const Scenario& scenario, const std::vector<Track>& tracks) {
  std::vector<std::string> names;
  for (EntityId id = 0; id < scenario.bodies.size(); ++id) {
    if (scenario.bodies[id].type == BodyType::dynamic &&
        !std::ranges::binary_search(tracks, id, {}, &Track::id))
      names.push_back(quote(scenario.bodies[id].name));
  }
  if (names.empty()) return {};
  if (const std::size_t count = names.size(); count > most_named) {
    names.resize(most_named - 1);
    names.push_back(fmt::format("{} more", count - names.size()));
  }
  return {{scenario.where, "not judged: the recording has no rows for " + either_of(names)}};
}

void warn_of_early_ends(const Scenario& scenario, const MotionLog& log, const std::vector<Track>& tracks,
                        std::vector<Diagnostic>& warnings) {
  std::size_t count = 0;
  for (const Track& track : tracks) {
    if (track.id >= scenario.bodies.size() || scenario.bodies[track.id].type != BodyType::dynamic) continue;
    if (!track.ends_early(scenario) || ++count > most_named) continue;
    const Track::Key& last = track.keys.back();
    warnings.push_back(
        {{log.file.file, last.line, 1},
         fmt::format("not judged: the rows of {} stop at {:.2f} s of {:.2f} s, and it is absent from then on",
                     quote(scenario.bodies[track.id].name), last.tick / scenario.world.tick_rate,
                     scenario.duration)});
  }
  if (count > most_named)
    warnings.push_back(
        {log.file, fmt::format("not judged: the rows of {} more stop early", count - most_named)});
}

/// A recording that stops early must not pass for want of a look.
void fit_expectations_to_length(Scenario& scenario, const MotionLog& log) {
  for (Expectation& expectation : scenario.expect) {
    const Span span = expectation.during.value_or(Span{expectation.at.value_or(0), 0});
    for (const double time : {span.from, span.to}) {
      if (!std::isfinite(time) || time <= scenario.duration + 0.1) continue;
      throw InputError(expectation.where, fmt::format("this looks at {} s, but {} is only {:.4g} s long",
                                                      exact(time), *log.file.file, scenario.duration));
    }
    if (expectation.at) expectation.at = std::min(*expectation.at, scenario.duration);
    if (expectation.during)
      expectation.during = {std::min(span.from, scenario.duration), std::min(span.to, scenario.duration)};
  }
}

}  // namespace

std::vector<Diagnostic> narrow_to_recording(Scenario& scenario, const MotionLog& log,
                                            const RecordingClock& clock, const std::vector<Track>& tracks) {
  double last = 1;
  for (const Track& track : tracks) last = std::max(last, std::ceil(track.keys.back().tick - 1e-9));
  if (last > caps::physics_steps) {
    throw InputError(log.file,
                     fmt::format("the recording spans {:.6g} s, which is more than the limit of {:.0f} ticks",
                                 last / clock.tick_rate, caps::physics_steps));
  }
  scenario.world.tick_rate = clock.tick_rate;
  scenario.world.substeps = 1;
  scenario.duration = last / clock.tick_rate;
  scenario.source = log.names_carriers ? Source::recording : Source::recording_without_carriers;
  std::erase_if(scenario.timeline, [&](const Incident& entry) {
    return entry.at > scenario.duration || !excuses_motion(entry);
  });
  scenario.trace = {};
  for (Player& player : scenario.players) player.script.clear();
  // A body that is held still would seem to rest on nothing.
  if (!log.names_carriers) scenario.limits.push_back({.floating = false});

  std::vector<Diagnostic> warnings = unrecorded(scenario, tracks);
  warn_of_early_ends(scenario, log, tracks, warnings);
  if (!scenario.joints.empty() && !has_rotations(log)) {
    scenario.limits.push_back({.joint = infinity});
    warnings.push_back({scenario.joints.front().where, "not judged: joints need the recording's rotations"});
  }
  for (EntityId id = 0; id < scenario.bodies.size(); ++id) {
    const Body& door = scenario.bodies[id];
    if (door.when_blocked == WhenBlocked::stop && !std::ranges::binary_search(tracks, id, {}, &Track::id))
      warnings.push_back({door.where, "the recording has no rows for " + quote(door.name) +
                                          ", so it is taken never to stop"});
  }
  const bool has_hold_points = log.has_hold_points && held_without_point(tracks).empty();
  const auto is_missing = [&](EntityId id) {
    return (id >= scenario.bodies.size() || scenario.bodies[id].type == BodyType::dynamic) &&
           !std::ranges::binary_search(tracks, id, {}, &Track::id);
  };
  std::erase_if(scenario.expect, [&](const Expectation& expectation) {
    const Condition& c = expectation.condition;
    std::string why = what_is_lacking(expectation, log.names_carriers, has_hold_points);
    for (const Ref* ref : {&c.body, &c.player, &c.relative_to, &c.touching, &c.other}) {
      if (std::ranges::any_of(ref->ids, is_missing))
        why = "the recording has no rows for " + quote(ref->name);
    }
    if (!why.empty()) warnings.push_back({expectation.where, "not judged: " + why});
    return !why.empty();
  });
  fit_expectations_to_length(scenario, log);

  const auto cannot_occur = [&](const FailurePattern& pattern) {
    const bool lost_its_expectation =
        !pattern.id.empty() &&
        std::ranges::find(scenario.expect, pattern.id, &Expectation::id) == scenario.expect.end();
    return lost_its_expectation || pattern.check == Check::script ||
           (pattern.check == Check::view_jitter && log.drawn.empty()) ||
           (pattern.check == Check::floating && !log.names_carriers);
  };
  for (const FailurePattern& pattern : scenario.expect_failure) {
    if (cannot_occur(pattern))
      warnings.push_back({pattern.where, "not judged: a recording cannot fail in this way"});
  }
  std::erase_if(scenario.expect_failure, cannot_occur);
  std::erase_if(scenario.allow_failure, cannot_occur);
  return warnings;
}

}  // namespace carrysim::recording
