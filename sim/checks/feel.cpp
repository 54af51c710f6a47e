#include "checks/feel.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace carrysim::checks {
namespace {

constexpr double resting_speed = 0.01;   // m/s. A slower hold point is at rest.
constexpr double settled_within = 0.01;  // m from where the grip ends up.
constexpr double shortest_rest = 0.25;   // s. A shorter one is a pause between moves.
constexpr double ample_rest = 2;         // s. A body that does not settle in this long may never.

/// By size, since a body that runs ahead of the hand has a lag below zero.
void keep_worst(std::optional<double>& worst, double value) {
  if (!worst || std::abs(value) > std::abs(*worst)) worst = value;
}

bool is_deliberate(Reason reason) {
  return reason == Reason::drop || reason == Reason::thrown || reason == Reason::carrier_removed ||
         reason == Reason::body_removed;
}

}  // namespace

std::string format_quantity(double value, std::string_view unit) {
  if (unit == "m") return format_length(value);
  return unit.empty() ? fmt::format("{:.4g}", value) : fmt::format("{:.2f} {}", value, unit);
}

void FeelMeter::observe(const Snapshot& snapshot) {
  for (; events_seen_ < snapshot.events.size(); ++events_seen_) {
    if (const Event& event = snapshot.events[events_seen_];
        event.type == EventType::released && event.tick >= since_)
      note_release(snapshot, event);
  }
  for (EntityId id = scene_.first_player(); id < scene_.size(); ++id) {
    const State& player = snapshot.states[id];
    Hold& hold = holds_[id - scene_.first_player()];
    if (hold.body != player.holding || player.warped) {
      end_hold(hold);
      hold.body = player.holding;
      hold.hold_point = player.hold_point;
    }
    if (hold.body == no_entity) continue;
    const State& body = snapshot.states[hold.body];
    follow(hold, player.hold_point, body.pose * scene_[hold.body].grip_of(scene_[id].player->carry));
  }
}

void FeelMeter::follow(Hold& hold, Vec3 hold_point, Vec3 grip) {
  const Vec3 step = hold_point - hold.hold_point;
  if (const double size = length(step); size > resting_speed * scene_.world().dt()) {
    end_rest(hold);
    hold.way += size;
    hold.trail += dot(hold_point - grip, step);
  }
  hold.hold_point = hold_point;
  hold.rest.push_back(grip);
}

void FeelMeter::note_release(const Snapshot& snapshot, const Event& event) {
  if (event.player == no_entity || event.body == no_entity) return;
  Hold& hold = holds_[event.player - scene_.first_player()];
  Feel& feel = record_of(event.body).feel;
  if (!is_deliberate(event.reason)) feel.drops = feel.drops.value_or(0) + 1;
  if (const State& body = snapshot.states[event.body];
      body.present && !body.held() && event.reason != Reason::thrown)
    keep_worst(feel.release_speed, length(body.velocity));
  end_hold(hold);
}

void FeelMeter::end_rest(Hold& hold) {
  const double dt = scene_.world().dt();
  const std::vector<Vec3>& path = hold.rest;
  if (const double duration = static_cast<double>(path.size()) * dt; duration > shortest_rest) {
    const Vec3 end = path.back();
    const Vec3 approach = normalized(end - path.front());
    double overshoot = 0;
    double settling_time = 0;
    for (std::size_t i = 0; i < path.size(); ++i) {
      overshoot = std::max(overshoot, dot(path[i] - end, approach));
      if (length(path[i] - end) > settled_within) settling_time = static_cast<double>(i + 1) * dt;
    }
    // Unless it has settled, we do not know where it will rest, but only that it takes at least this long.
    const bool settled = duration - settling_time > shortest_rest;
    Record& record = record_of(hold.body);
    keep_worst(record.feel.settling_time, settled ? settling_time : duration);
    if (settled) {
      keep_worst(record.feel.overshoot, overshoot);
      keep_worst(record.feel.sag, std::max(hold.hold_point.y - end.y, 0.0));
    } else if (duration > ample_rest) {
      record.is_restless = true;
    }
  }
  hold.rest.clear();
}

void FeelMeter::end_hold(Hold& hold) {
  if (hold.body == no_entity) return;
  end_rest(hold);
  Feel& feel = record_of(hold.body).feel;
  if (hold.way > 0) keep_worst(feel.lag, hold.trail / hold.way);
  hold = {};
}

FeelMeter::Record& FeelMeter::record_of(EntityId body) {
  const auto [entry, is_new] = records_.try_emplace(body);
  if (is_new) entry->second.feel = {.name = scene_[body].name(), .drops = 0};
  return entry->second;
}

std::vector<Feel> FeelMeter::finish() {
  for (Hold& hold : holds_) end_hold(hold);
  std::vector<Feel> feels;
  for (auto& [body, record] : records_) {
    // A calmer rest must not stand in for the one that never ended.
    if (record.is_restless) record.feel.overshoot = record.feel.sag = std::nullopt;
    feels.push_back(std::move(record.feel));
  }
  std::ranges::sort(feels, {}, &Feel::name);
  return feels;
}

}  // namespace carrysim::checks
