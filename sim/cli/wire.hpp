#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/tuple.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "explore/trial.hpp"

// Requests and results as bytes, between a command and its workers. Both are the same build.

namespace cereal {

// A plain parameter would match strings too.
template <class Archive, std::same_as<std::filesystem::path> Path>
void save(Archive& archive, const Path& path) {
  archive(path.generic_string());
}

template <class Archive, std::same_as<std::filesystem::path> Path>
void load(Archive& archive, Path& path) {
  std::string text;
  archive(text);
  path = text;
}

template <class Archive>
void save(Archive& archive, const carrysim::Location& where) {
  archive(where.file ? std::optional(*where.file) : std::nullopt, where.line, where.column);
}

template <class Archive>
void load(Archive& archive, carrysim::Location& where) {
  std::optional<std::string> file;
  archive(file, where.line, where.column);
  where.file = file ? carrysim::Location::of(*file).file : nullptr;
}

template <class Archive>
void save(Archive& archive, const carrysim::platform::Spool& bytes) {
  archive(bytes.whole());
}

template <class Archive>
void load(Archive& archive, carrysim::platform::Spool& bytes) {
  std::string whole;
  archive(whole);
  bytes = carrysim::platform::Spool(std::move(whole));
}

// A binding needs a name for every member, so a new member cannot be left behind unnoticed.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and names
#define CARRYSIM_WIRE(Type, ...)                            \
  template <class Archive>                                  \
  void serialize(Archive& archive, carrysim::Type& whole) { \
    auto& [__VA_ARGS__] = whole;                            \
    archive(__VA_ARGS__);                                   \
  }
// NOLINTEND(bugprone-macro-parentheses)

CARRYSIM_WIRE(Vec3, x, y, z)
CARRYSIM_WIRE(Quat, x, y, z, w)
CARRYSIM_WIRE(Pose, position, rotation)
CARRYSIM_WIRE(Motion, pose, velocity, angular_velocity)
CARRYSIM_WIRE(Node, kind, text, items, key, where, key_where)
CARRYSIM_WIRE(Diagnostic, where, message)
CARRYSIM_WIRE(suite::Case, file, name, golden, rival, is_broken_link, engine, golden_is_given)
CARRYSIM_WIRE(Failure, check, body, other, id, tick, value, limit, message, where, expected, engines)
CARRYSIM_WIRE(checks::Metrics, name, jitter, penetration, peak_penetration)
CARRYSIM_WIRE(checks::Feel, name, lag, sag, overshoot, settling_time, release_speed, drops, view_jitter)
CARRYSIM_WIRE(checks::Findings, failures, metrics, feel)
CARRYSIM_WIRE(trace::NamedEvent, tick, type, body, player, reason, step, other)
CARRYSIM_WIRE(judge::Run, tick_rate, ticks, timed_out, findings, events, last, trace, golden, death)
CARRYSIM_WIRE(dynamics::EngineBuild, name, version, precision)
CARRYSIM_WIRE(trace::SettingChange, path, golden, actual)
CARRYSIM_WIRE(trace::Difference, tick, body, field, how, golden, actual, size, tolerance)
CARRYSIM_WIRE(trace::EventChange, golden, actual)
CARRYSIM_WIRE(trace::MetricChange, body, metric, golden, actual, regressed)
CARRYSIM_WIRE(trace::Diff, verdict, tick_rate, revisions, defaults, builds, settings, renamed, added, removed,
              is_old_format, structure, first, worst, event, metrics)
CARRYSIM_WIRE(suite::Spread, low, median, high)
CARRYSIM_WIRE(suite::Departure, metric, unit, golden, actual)
CARRYSIM_WIRE(suite::Drift, obstacle, departures)
CARRYSIM_WIRE(suite::Replay, trace, readings, settings)
CARRYSIM_WIRE(suite::Outcome, source, engine, where, description, tags, is_control, keeps_golden, errors,
              warnings, run, golden, diff, drift, replay, artifact, skipped, seconds)
CARRYSIM_WIRE(explore::Signature, check, body, other, id, engines)
CARRYSIM_WIRE(explore::TrialFailure, signature, time, message, cause, sizes)
CARRYSIM_WIRE(explore::Trial, start, errors, failures, measures, closeness)
CARRYSIM_WIRE(explore::TrialOptions, body, checks, skips_overlaps, records_likeness, joins_engines)
#undef CARRYSIM_WIRE

}  // namespace cereal

namespace carrysim::cli::wire {

template <class... Values>
std::string pack(const Values&... values) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive archive(bytes);
  archive(values...);
  return std::move(bytes).str();
}

template <class... Values>
void unpack(const std::string& packed, Values&&... values) {
  std::istringstream bytes(packed);
  cereal::BinaryInputArchive archive(bytes);
  archive(values...);
}

}  // namespace carrysim::cli::wire
