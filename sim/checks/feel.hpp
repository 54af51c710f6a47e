#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace carrysim::checks {

/// How it felt to carry a body: the worst of its holds. A value is empty if nothing in the run showed it.
struct Feel {
  std::string name;
  std::optional<double> lag;            ///< m behind a moving hold point, averaged over its way.
  std::optional<double> sag;            ///< m below a resting one.
  std::optional<double> overshoot;      ///< m past the place where it comes to rest.
  std::optional<double> settling_time;  ///< s from when the hold point stops.
  std::optional<double> release_speed;  ///< m/s at the tick after it is let go, unless thrown.
  std::optional<double> drops;          ///< How often a hold broke by itself.
  std::optional<double> view_jitter;    ///< m, as its check measures it.
};

struct FeelField {
  const char* name;
  const char* unit;
  std::optional<double> Feel::*value;
  std::optional<Range> FeelBounds::*bounds;
  const char* needs;  ///< What must happen for it to be measured.
};

inline constexpr std::array<FeelField, 7> feel_fields{
    {{"lag", "m", &Feel::lag, &FeelBounds::lag, "a hold point that moves"},
     {"sag", "m", &Feel::sag, &FeelBounds::sag, "a body that settles under a still hand"},
     {"overshoot", "m", &Feel::overshoot, &FeelBounds::overshoot, "a body that settles under a still hand"},
     {"settling_time", "s", &Feel::settling_time, &FeelBounds::settling_time, "a hand that keeps still"},
     {"release_speed", "m/s", &Feel::release_speed, &FeelBounds::release_speed, "a release that is no throw"},
     {"drops", "", &Feel::drops, &FeelBounds::drops, "a hold"},
     {"view_jitter", "m", &Feel::view_jitter, &FeelBounds::view_jitter, "a hold in drawn frames"}}};

/// "23 mm", "0.45 s", "2".
std::string format_quantity(double value, std::string_view unit);

/// Follows each player's grip and hold point. It measures, and never fails a run.
class FeelMeter {
 public:
  /// It ignores what was released before the tick `since`.
  explicit FeelMeter(const Scene& scene, Tick since = 0)
      : scene_(scene), since_(since), holds_(scene.size() - scene.first_player()) {}

  void observe(const Snapshot& snapshot);
  void note_view_jitter(EntityId body, double shake) { record_of(body).feel.view_jitter = shake; }

  /// One for each body that was held, in name order.
  std::vector<Feel> finish();

 private:
  struct Hold {
    EntityId body = no_entity;
    Vec3 hold_point;
    double way = 0;          ///< How far the hold point has moved.
    double trail = 0;        ///< The grip's distance behind it, summed over that way.
    std::vector<Vec3> rest;  ///< Where the grip has been since the hold point last moved.
  };

  struct Record {
    Feel feel;
    bool is_restless = false;
  };

  void follow(Hold& hold, Vec3 hold_point, Vec3 grip);
  void note_release(const Snapshot& snapshot, const Event& event);
  void end_rest(Hold& hold);
  void end_hold(Hold& hold);
  Record& record_of(EntityId body);

  const Scene& scene_;
  Tick since_;
  std::vector<Hold> holds_;  ///< One for each player.
  std::map<EntityId, Record> records_;
  std::size_t events_seen_ = 0;
};

}  // namespace carrysim::checks
