#include "recording/clock.hpp"

#include <fmt/core.h>

#include <numeric>

namespace carrysim::recording {
namespace {

constexpr double fastest_rate = 10'000;  // Hz, as for a scenario.
constexpr std::size_t few_rows = 10;

/// Every distinct time, rising.
std::vector<double> moments_of(const MotionLog& log) {
  std::vector<double> times;
  for (const BodyLog& body : log.bodies) {
    for (const Sample& sample : body.samples) times.push_back(sample.time);
  }
  std::ranges::sort(times);
  times.erase(std::unique(times.begin(), times.end()), times.end());
  return times;
}

/// The steps between the rows of each body, rising.
std::vector<double> steps_of(const MotionLog& log) {
  std::vector<double> steps;
  for (const BodyLog& body : log.bodies) {
    for (std::size_t i = 1; i < body.samples.size(); ++i)
      steps.push_back(body.samples[i].time - body.samples[i - 1].time);
  }
  std::ranges::sort(steps);
  return steps;
}

int line_at(const MotionLog& log, double time) {
  for (const BodyLog& body : log.bodies) {
    const auto found = std::ranges::find(body.samples, time, &Sample::time);
    if (found != body.samples.end()) return found->line;
  }
  return 1;
}

/// One wrong time would have every tick up to it judged.
void refuse_long_gap(const MotionLog& log, const std::vector<double>& times, double usual_step) {
  const double longest = std::max(60.0, 1000 * usual_step);  // s.
  const auto gap = std::ranges::adjacent_find(times, [&](double a, double b) { return b - a > longest; });
  if (gap == times.end()) return;
  throw InputError({log.file.file, line_at(log, gap[1]), 1},
                   fmt::format("time jumps by {:.6g} s from line {}, where rows are usually {:.3g} s apart; "
                               "correct the time, or split the recording here",
                               gap[1] - gap[0], line_at(log, gap[0]), usual_step));
}

/// The value of the last digit that any of the times uses.
double last_digit(const std::vector<double>& times) {
  double scale = 1;
  const auto is_whole = [&](double time) {
    return std::abs(time - std::round(time * scale) / scale) < 1e-9 + 1e-15 * std::abs(time);
  };
  while (scale < 1e6 && !std::ranges::all_of(times, is_whole)) scale *= 10;
  return 1 / scale;
}

/// Whether each time could be a step of its own at `rate`, rounded to `digit`.
bool fits(const std::vector<double>& times, double rate, double digit) {
  if (!(rate > 0 && rate <= fastest_rate)) return false;
  double early = 0;
  double late = 0;
  double last_step = -1;
  for (const double time : times) {
    const double steps = (time - times.front()) * rate;
    if (std::round(steps) == last_step) return false;
    last_step = std::round(steps);
    early = std::min(early, steps - last_step);
    late = std::max(late, steps - last_step);
  }
  // Engines keep time in single precision, which has seven digits.
  const double rounding = digit + 2e-7 * std::min(times.back(), 1e4);
  return late - early <= std::min(rounding * rate, 0.45) + 0.005;
}

/// The rate at which the rows were written, or 0 if there is none.
double even_rate(const std::vector<double>& times, const std::vector<double>& steps, double scenario_rate) {
  const double span = times.back() - times.front();
  const double median = steps[steps.size() / 2];
  const auto first = std::ranges::lower_bound(steps, 0.7 * median);
  const auto last = std::ranges::upper_bound(steps, 1.3 * median);
  const double without_gaps = static_cast<double>(times.size() - 1) / span;
  const double usual = static_cast<double>(last - first) / std::accumulate(first, last, 0.0);
  // A few rows fit some rate by chance, so theirs are taken as exact.
  const double digit = times.size() > few_rows ? last_digit(times) : 1e-6;
  for (const double rate :
       {std::round(without_gaps), std::round(usual), without_gaps, std::round(usual * span) / span}) {
    if (fits(times, rate, digit)) return rate;
  }
  return fits(times, scenario_rate, std::min(digit, 0.001)) ? scenario_rate : 0;
}

}  // namespace

double RecordingClock::ticks_at(double time) const {
  return own_rate > 0 ? std::round(std::round((time - start) * own_rate) * (tick_rate / own_rate))
                      : (time - start) * tick_rate;
}

RecordingClock fit_clock(const MotionLog& log, double scenario_rate) {
  const std::vector<double> times = moments_of(log);
  const std::vector<double> steps = steps_of(log);
  if (steps.empty())
    throw InputError(log.file, "no body has more than one row, so there is no motion to judge");
  refuse_long_gap(log, times, steps[(steps.size() - 1) / 2]);
  const double median = steps[steps.size() / 2];
  if (median >= 1 && times.size() > few_rows) {
    throw InputError(log.file,
                     fmt::format("rows are {:.4g} s apart; 'time' must be in seconds, not frames, or be "
                                 "headed 'time (ms)'",
                                 median));
  }
  RecordingClock clock{times.front(), 0, even_rate(times, steps, scenario_rate)};
  if (clock.own_rate > 0) {
    const double ratio = scenario_rate / clock.own_rate;
    const bool divides = ratio >= 1 && std::abs(ratio - std::round(ratio)) < 1e-9;
    // A few ticks a second are too few to tell how long an overlap lasts.
    clock.tick_rate = divides ? scenario_rate : clock.own_rate * std::ceil(20 / clock.own_rate);
  } else {
    clock.precision = last_digit(times);
    clock.tick_rate = 4 * scenario_rate;
    while (clock.tick_rate * median < 3 && clock.tick_rate < fastest_rate) clock.tick_rate *= 2;
    clock.tick_rate = std::min(clock.tick_rate, fastest_rate);
  }
  return clock;
}

}  // namespace carrysim::recording
