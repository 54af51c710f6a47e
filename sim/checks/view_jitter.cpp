#include <fmt/core.h>

#include <utility>

#include "checks/detector.hpp"
#include "checks/shake_view.hpp"
#include "core/text.hpp"

namespace carrysim::checks {
namespace {

/// Frames are uneven, and the meters need even samples. With a whole number to a frame, even frames lose
/// nothing.
double sample_rate(const FrameSettings& frames) {
  const double rate = frames.rate.value_or(240);
  return rate * std::max(2.0, std::ceil(500 / rate));
}

/// Whether a player looks or steps to and fro. A load that lags behind that sways in the view, and rightly.
class CameraWave {
 public:
  explicit CameraWave(double rate)
      : meters_(4, {rate, true, widened(view_band)}), memory_(std::llround(rate * view_band.shortest)) {}

  void add(const Pose& before, const Pose& now) {
    constexpr double least_wave = 0.001;  // m, or radians.
    const Vec3 move = now.position - before.position;
    const Vec3 turn = rotation_vector(inverse(before.rotation) * now.rotation);
    const std::array moves{move.x, move.z, turn.x, (before.rotation * turn).y};
    --left_;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      meters_[i].add(moves[i]);
      if (meters_[i].at_most(least_wave) > least_wave) left_ = memory_;
    }
  }

  bool is_waving() const { return left_ > 0; }

 private:
  std::vector<ShakeMeter> meters_;
  Tick memory_;
  Tick left_ = 0;
};

/// The shake of one held body in one player's view, from the first frame that shows it.
class Picture {
 public:
  Picture(const Scene& scene, const DrawnView& first)
      : rate_(sample_rate(scene.world().frames)),
        samples_per_tick_(rate_ * scene.world().dt()),
        levers_(scene[first.held].solid.levers()),
        any_(rate_, view_band),
        buzz_(rate_, buzz_band),
        wave_(rate_),
        last_(sample_of(first)),
        taken_(last_) {}

  void add(const DrawnView& view) {
    const Sample next = sample_of(view);
    for (auto time = static_cast<Tick>(last_.time) + 1; time <= static_cast<Tick>(next.time); ++time) {
      const double share = (static_cast<double>(time) - last_.time) / (next.time - last_.time);
      take({0, interpolate(last_.camera, next.camera, share), interpolate(last_.body, next.body, share)});
    }
    last_ = next;
  }

  double shake_above(double floor) const {
    const double buzz = buzz_.shake_above(floor);
    return wave_.is_waving() ? buzz : std::max(buzz, any_.shake_above(floor));
  }

 private:
  struct Sample {
    double time;  ///< In samples.
    Pose camera;
    Pose body;  ///< In the camera's frame.
  };

  Sample sample_of(const DrawnView& view) const {
    return {view.time * samples_per_tick_, view.camera, inverse(view.camera) * view.held_pose};
  }

  void take(const Sample& sample) {
    any_.add(taken_.body, sample.body, levers_);
    buzz_.add(taken_.body, sample.body, levers_);
    wave_.add(taken_.camera, sample.camera);
    taken_ = sample;
  }

  double rate_;
  double samples_per_tick_;
  Vec3 levers_;
  ShakeView any_;
  ShakeView buzz_;
  CameraWave wave_;
  Sample last_;   ///< Of the last frame.
  Sample taken_;  ///< What the meters saw last.
};

/// Measures how much each held body shakes on its carrier's screen, however smoothly it moves in the world.
class ViewJitterCheck final : public Detector {
 public:
  explicit ViewJitterCheck(const Evidence& evidence)
      : Detector(evidence), holds_(scene_.size() - scene_.first_player()) {}

  void observe(const Snapshot& snapshot) override {
    for (const DrawnView& view : snapshot.views) {
      Hold& hold = holds_[view.player - scene_.first_player()];
      if (std::exchange(hold.body, view.held) != view.held || view.cut) hold.picture.reset();
      if (view.held == no_entity) continue;
      if (!hold.picture) hold.picture.emplace(scene_, view);
      hold.picture->add(view);
      judge(*hold.picture, view, snapshot.tick);
    }
  }

 private:
  struct Hold {
    EntityId body = no_entity;
    std::optional<Picture> picture;
  };

  void judge(const Picture& picture, const DrawnView& view, Tick tick) {
    double& worst = ledger_.view_jitters()[view.held];
    const double limit = LimitsAt(scene_, tick).view_jitter(view.held, view.player);
    const double shake = picture.shake_above(std::min(worst, limit));
    worst = std::max(worst, shake);
    if (shake <= limit || !ledger_.is_new(Check::view_jitter, view.held, view.player)) return;
    const std::string message =
        fmt::format("{} shakes by {} peak to peak in the view of {} (limit {})", scene_[view.held].name(),
                    format_length(shake), scene_[view.player].name(), format_length(limit));
    ledger_.add(
        view.held, view.player,
        {.check = Check::view_jitter, .tick = tick, .value = shake, .limit = limit, .message = message});
  }

  std::vector<Hold> holds_;  ///< One for each player.
};

}  // namespace

std::unique_ptr<Detector> detect_view_jitter(const Evidence& evidence) {
  const bool may_have_frames = evidence.scene.world().frames.rate || evidence.scene.scenario().is_recorded();
  return may_have_frames ? std::make_unique<ViewJitterCheck>(evidence) : nullptr;
}

}  // namespace carrysim::checks
