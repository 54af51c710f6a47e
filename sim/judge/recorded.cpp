#include "judge/recorded.hpp"

#include <fmt/core.h>

#include "checks/findings.hpp"
#include "checks/shake.hpp"
#include "core/text.hpp"
#include "recording/footing.hpp"
#include "recording/snapshots.hpp"
#include "recording/vetting.hpp"
#include "recording/views.hpp"
#include "trace/writer.hpp"

namespace carrysim::judge {
namespace {

bool is_about_one_moment(const Failure& failure) {
  return failure.check == Check::tunneling || failure.check == Check::peak_penetration;
}

/// Stops at each row as well as at each tick. Ticks alone would cut the corners of a path, and so could
/// both miss a passage through a wall and make one up.
checks::Findings follow_rows(const Scene& scene, const std::vector<recording::Track>& tracks,
                             Tick last_tick) {
  if (last_tick < 0) return {};
  std::vector<double> moments;
  for (Tick tick = 0; tick <= last_tick; ++tick) moments.push_back(static_cast<double>(tick));
  for (const recording::Track& track : tracks) {
    for (const recording::Track::Key& key : track.keys) moments.push_back(key.tick);
  }
  std::ranges::sort(moments);
  moments.erase(std::unique(moments.begin(), moments.end()), moments.end());

  recording::RecordedSnapshots snapshots(scene, tracks);
  auto moment = moments.begin();
  const auto next = [&]() -> const Snapshot* {
    return moment != moments.end() && recording::tick_at_or_after(*moment) <= last_tick
               ? &snapshots.advance_to(*moment++)
               : nullptr;
  };
  return judge_snapshots(scene, next, {.only = {Check::tunneling, Check::penetration}}).findings;
}

/// Takes what happens in a single moment from `of_rows`, and what takes time from `findings`.
void merge(const Scene& scene, Tick last_tick, const checks::Findings& of_rows, checks::Findings& findings) {
  std::erase_if(findings.failures,
                [](const Failure& f) { return is_about_one_moment(f) || f.check == Check::expect_failure; });
  std::ranges::copy_if(of_rows.failures, std::back_inserter(findings.failures), is_about_one_moment);
  std::ranges::stable_sort(findings.failures, {}, &Failure::tick);
  for (std::size_t i = 0; i < of_rows.metrics.size(); ++i)
    findings.metrics[i].peak_penetration = of_rows.metrics[i].peak_penetration;
  apply_expected_failures(scene, last_tick, findings);
}

/// How far a body can seem to stray because the times of its rows are rounded.
double blur_of(const recording::Track& track, const recording::RecordingClock& clock, Tick tick) {
  const auto last = track.key_at(static_cast<double>(tick));
  const auto first = track.key_at(static_cast<double>(tick) - checks::shortest_shake * clock.tick_rate);
  if (first == last) return 0;
  return length(last->pose.position - first->pose.position) / (last->tick - first->tick) * clock.tick_rate *
         clock.precision;
}

void point_at_rows(const Scene& scene, const std::vector<recording::Track>& tracks,
                   const recording::MotionLog& log, Analysis& analysis) {
  for (Failure& failure : analysis.run.findings.failures) {
    const auto track = std::ranges::find(tracks, scene.find(failure.body), &recording::Track::id);
    if (track == tracks.end() || failure.check == Check::expect || failure.check == Check::expect_failure)
      continue;
    const auto tick = static_cast<double>(failure.tick);
    auto key = track->key_at(tick);
    if (key->tick <= tick - 1 && key + 1 != track->keys.end()) ++key;
    failure.where = {log.file.file, key->line, 1};
    const double blur = failure.check == Check::jitter ? blur_of(*track, analysis.clock, failure.tick) : 0;
    if (blur > failure.value.value_or(infinity) / 2) {
      analysis.warnings.push_back(
          {failure.where,
           fmt::format("times are rounded to {} s, which at this speed can look like a shake of {}; "
                       "write more decimals",
                       exact(analysis.clock.precision), format_length(blur))});
    }
  }
}

/// Keeps the metrics of feel that the rows bear out. They do not say why a hold ended.
void narrow_feel(const Scene& scene, const std::vector<recording::Track>& tracks,
                 const recording::MotionLog& log, Analysis& analysis) {
  std::vector<checks::Feel>& feels = analysis.run.findings.feel;
  for (checks::Feel& feel : feels) feel.drops = feel.release_speed = std::nullopt;
  for (const auto& [id, line] : held_without_point(tracks)) {
    const std::string& name = scene[id].name();
    if (const auto feel = std::ranges::find(feels, name, &checks::Feel::name); feel != feels.end()) {
      *feel = {.name = name, .view_jitter = feel->view_jitter};
      if (!feel->view_jitter) feels.erase(feel);
    }
    if (log.has_hold_points) {
      analysis.warnings.push_back(
          {{log.file.file, line, 1},
           quote(name) + " is held here with no hold point, so its feel is not measured"});
    }
  }
}

/// Adds the run to `analysis`. `scene` has been narrowed to the recording.
void judge_tracks(const Scene& scene, const std::vector<recording::Track>& tracks,
                  const recording::MotionLog& log, bool write_trace, recording::FootingWatch* footing,
                  Analysis& analysis) {
  const Scenario& scenario = scene.scenario();
  const std::vector<DrawnView> views = recording::drawn_views(log, analysis.clock, scene, tracks);
  const auto shows_a_hold = [](const DrawnView& view) { return view.held != no_entity; };
  if ((scenario.world.frames.rate || !log.drawn.empty()) && std::ranges::none_of(views, shows_a_hold)) {
    analysis.warnings.push_back(
        {log.file, "not judged: 'view_jitter' needs 'drawn' rows of a player, and a body that it carries"});
  }
  recording::RecordedSnapshots snapshots(scene, tracks, views);
  const Snapshot* snapshot = nullptr;
  bool is_sound = true;
  bool came_near = false;
  const auto next = [&, tick = Tick{0}]() mutable -> const Snapshot* {
    if (!is_sound || tick > scenario.last_tick()) return nullptr;
    return snapshot = &snapshots.advance_to(static_cast<double>(tick++));
  };
  const auto watch = [&](const Snapshot& now, const checks::Checker& /*checker*/) {
    is_sound = std::ranges::all_of(now.states, [](const State& state) { return is_finite(state); });
    came_near = came_near || (is_sound && is_anything_near(scene, tracks, now));
    if (is_sound && footing != nullptr) footing->observe(now);
  };
  // The trace is finished here, once the findings are complete.
  std::optional<trace::TraceWriter> writer;
  RunOptions options{.observers = {watch}};
  if (write_trace)
    options.observers.emplace_back([trace = &writer.emplace(scene)](
                                       const Snapshot& now, const checks::Checker&) { trace->observe(now); });
  Run& run = analysis.run = judge_snapshots(scene, next, options);
  merge(scene, run.ticks, follow_rows(scene, tracks, is_sound ? run.ticks : run.ticks - 1), run.findings);
  point_at_rows(scene, tracks, log, analysis);
  // A fast body can pass a wall and be far from it at every tick.
  if (!came_near && std::ranges::none_of(run.findings.failures, is_about_one_moment)) {
    analysis.warnings.push_back(
        {log.file, fmt::format("nothing recorded comes within {} m of a shape that it could hit; check --up, "
                               "--left-handed and --units",
                               recording::near_distance)});
  }
  narrow_feel(scene, tracks, log, analysis);
  run.final.clear();
  for (const recording::Track& track : tracks)
    run.final.emplace_back(scene[track.id].name(), scene[track.id].as_reported(snapshot->states[track.id]));
  if (writer) run.trace = writer->finish(*snapshot, run.findings);
}

/// A recording that passes may be the mirror image of one that fails. Throws InputError unless something
/// rules that out.
void refuse_unknown_hand(const Scene& scene, const std::vector<recording::Track>& tracks,
                         const recording::MotionLog& log, const recording::RecordingClock& clock) {
  if (log.conventions.left_handed || log.conventions.right_handed || do_starts_show_hand(log, scene, tracks))
    return;
  const recording::MotionLog image = mirrored(log);
  const std::vector<recording::Track> mirror_tracks = match_tracks(image, clock, scene);
  Analysis other{.clock = clock};
  judge_tracks(scene, mirror_tracks, image, false, nullptr, other);
  const std::vector<Failure>& failures = other.run.findings.failures;
  const auto failure = std::ranges::find(failures, false, &Failure::expected);
  if (failure == failures.end() || do_touches_show_hand(scene, tracks, mirror_tracks)) return;
  throw InputError(
      log.file, fmt::format("nothing shows whether the axes are left-handed, and if they are, it fails '{}'; "
                            "give --left-handed for Unity or Unreal, or --right-handed",
                            name_of(failure->check)));
}

}  // namespace

Analysis analyze(const recording::MotionLog& log, Scenario scenario, bool write_trace) {
  Analysis analysis{.clock = fit_clock(log, scenario.world.tick_rate)};
  const Scene scene(scenario);
  const std::vector<recording::Track> tracks = match_tracks(log, analysis.clock, scene);
  if (std::ranges::none_of(tracks,
                           [&](const recording::Track& track) { return scene[track.id].is_checked(); }))
    throw InputError(log.file,
                     "the recording has no dynamic body and no player, so there is nothing to judge");
  std::vector<Diagnostic> gaps = find_gaps(scenario, log, analysis.clock, tracks);
  analysis.warnings =
      narrow_to_recording(scenario, log, analysis.clock, tracks);  // The entities stay as they are.
  analysis.warnings.insert(analysis.warnings.begin(), log.warnings.begin(), log.warnings.end());

  refuse_other_conventions(log, scene, tracks);
  recording::FootingWatch footing(scene, tracks);
  judge_tracks(scene, tracks, log, write_trace, &footing, analysis);
  footing.finish(log);
  if (analysis.run.passed()) {
    if (!gaps.empty()) throw InputError(std::move(gaps));
    refuse_unknown_hand(scene, tracks, log, analysis.clock);
  }
  analysis.warnings.insert(analysis.warnings.end(), gaps.begin(), gaps.end());
  return analysis;
}

}  // namespace carrysim::judge
