#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "recording/vetting.hpp"

namespace carrysim::recording {
namespace {

class GapFinder {
 public:
  GapFinder(const Scenario& scenario, const MotionLog& log, const RecordingClock& clock,
            const std::vector<Track>& tracks)
      : scenario_(scenario), log_(log), clock_(clock), tracks_(tracks) {
    for (const Track& track : tracks) length_ = std::max(length_, end_of(track));
    for (const Recorded& entry : scenario.recorded) {
      if (entry.optional) settled_.insert(entry.id);
    }
    for (const Incident& entry : scenario.timeline) {
      if (const auto* remove = std::get_if<incident::Remove>(&entry.action))
        leaving_.insert(remove->target.ids.begin(), remove->target.ids.end());
    }
  }

  std::vector<Diagnostic> find() {
    if (length_ + end_grace + 1e-9 < scenario_.duration) {
      gaps_.push_back(
          {log_.file, fmt::format("the recording ends at {:.4g} s, and the scenario's 'duration' is "
                                  "{} s; record it to the end, or shorten 'duration'",
                                  length_, exact(scenario_.duration))});
    }
    for (const Expectation& expectation : scenario_.expect) {
      const Condition& c = expectation.condition;
      for (const Ref* ref : {&c.body, &c.player, &c.relative_to, &c.touching})
        need_all(*ref, expectation.where, "this expectation");
    }
    for (const Player& player : scenario_.players) need_grabbed(player.script);
    need_carriers();
    return std::move(gaps_);
  }

 private:
  double end_of(const Track& track) const { return track.keys.back().tick / clock_.tick_rate; }
  bool is_body(EntityId id) const { return id < scenario_.bodies.size(); }
  const Player& player_of(EntityId id) const { return scenario_.players[id - scenario_.bodies.size()]; }

  /// False if it lacks rows.
  bool need(EntityId id, const Location& where, const char* needer) {
    if (is_body(id) && scenario_.bodies[id].type != BodyType::dynamic) return true;
    if (!settled_.insert(id).second) return true;
    const Track* track = find_track(tracks_, id);
    if (track != nullptr && (end_of(*track) + end_grace + 1e-9 >= length_ || leaving_.contains(id)))
      return true;
    const std::string name = quote(is_body(id) ? scenario_.bodies[id].name : player_of(id).name);
    const std::string lack =
        track == nullptr ? "has no rows for it"
                         : fmt::format("has none for it after {:.2f} s of {:.2f} s", end_of(*track), length_);
    gaps_.push_back({where, fmt::format("{} needs rows for {}, and the recording {}; record it, or give it "
                                        "'optional: true' under 'recorded'",
                                        needer, name, lack)});
    return false;
  }

  /// One missing piece speaks for a pile.
  void need_all(const Ref& ref, const Location& where, const char* needer) {
    for (const EntityId id : ref.ids) {
      if (!need(id, where, needer)) return;
    }
  }

  void need_grabbed(const std::vector<Step>& steps) {
    const auto is_carryable = [&](const Track& track) {
      return is_body(track.id) && scenario_.bodies[track.id].carryable;
    };
    for (const Step& step : steps) {
      need_grabbed(step.steps);
      const auto* grab = std::get_if<action::Grab>(&step.action);
      if (grab == nullptr || step.may_fail) continue;
      need_all(grab->body, step.where, "this grab");
      if (!grab->body.ids.empty() || std::ranges::any_of(tracks_, is_carryable)) continue;
      for (EntityId id = 0; is_body(id); ++id) {
        if (scenario_.bodies[id].carryable && !need(id, step.where, "this grab")) break;
      }
    }
  }

  void need_carriers() {
    for (const Track& track : tracks_) {
      for (const Track::Key& key : track.keys) {
        for (const Track::Hold& hold : key.holds) {
          if (!player_of(hold.player).bodiless && find_track(tracks_, hold.player) == nullptr)
            need(hold.player, {log_.file.file, key.line, 1}, "this carry");
        }
      }
    }
  }

  const Scenario& scenario_;
  const MotionLog& log_;
  const RecordingClock& clock_;
  const std::vector<Track>& tracks_;
  double length_ = 0;           ///< s.
  std::set<EntityId> settled_;  ///< Optional, or already looked at.
  std::set<EntityId> leaving_;  ///< The timeline removes them.
  std::vector<Diagnostic> gaps_;
};

}  // namespace

std::vector<Diagnostic> find_gaps(const Scenario& scenario, const MotionLog& log, const RecordingClock& clock,
                                  const std::vector<Track>& tracks) {
  return GapFinder(scenario, log, clock, tracks).find();
}

}  // namespace carrysim::recording
