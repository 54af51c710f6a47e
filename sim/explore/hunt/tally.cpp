#include "explore/hunt/tally.hpp"

namespace carrysim::explore {
namespace {

void add_to(Skips& skips, Skips more) {
  const Count count = skips.count + more.count;
  if (more.count > 0 && (skips.count == 0 || more.first < skips.first)) skips = std::move(more);
  skips.count = count;
}

void add_to(Summary& summary, const Summary& more) {
  if (more.count == 0) return;
  if (summary.count == 0 || std::pair(std::abs(more.worst), -more.worst_run) >
                                std::pair(std::abs(summary.worst), -summary.worst_run)) {
    summary.worst = more.worst;
    summary.worst_run = more.worst_run;
  }
  summary.count += more.count;
  summary.millionths += more.millionths;
}

void add_to(FailureGroup& found, FailureGroup more) {
  const Count runs = found.runs + more.runs;
  const Count steered_runs = found.steered_runs + more.steered_runs;
  if (found.runs + found.steered_runs == 0 || more.first < found.first) found = std::move(more);
  found.runs = runs;
  found.steered_runs = steered_runs;
}

}  // namespace

Rate::Rate(Count hits, Count runs) {
  if (runs == 0) return;
  constexpr double z = 1.959964;
  const auto n = static_cast<double>(runs);
  value = static_cast<double>(hits) / n;
  const double middle = (value + z * z / (2 * n)) / (1 + z * z / n);
  const double margin = z * std::sqrt(value * (1 - value) / n + z * z / (4 * n * n)) / (1 + z * z / n);
  low = hits == 0 ? 0 : middle - margin;
  high = hits == runs ? 1 : middle + margin;
}

Tally Tally::of(RunId id, const Trial& trial, const Node& document) {
  Tally tally;
  const bool steered = id.steered > 0;
  if (!trial.ran()) {
    Skips& skips = trial.start == Trial::Start::invalid ? tally.invalid : tally.overlapping;
    if (!steered) skips = {1, id.run, trial.errors.front().message};
    return tally;
  }
  for (const TrialFailure& failure : trial.failures)
    tally.groups[failure.signature] = {steered ? 0 : 1, steered ? 1 : 0, id, failure, document};
  (steered ? tally.steered : tally.runs) = 1;
  (steered ? tally.steered_failed : tally.failed) = trial.passed() ? 0 : 1;
  if (steered) return tally;

  for (const TrialFailure& failure : trial.failures) tally.failed_by_check[failure.signature.check] = 1;
  static const std::size_t drops = quantity_index("drops");
  tally.dropped = trial.measures[drops] > 0 ? 1 : 0;
  for (std::size_t i = 0; i < quantities.size(); ++i) {
    if (const std::optional<double> value = trial.measures[i])
      tally.summaries[i] = {
          1, std::llround(std::clamp(*value, -Summary::most_summed, Summary::most_summed) * 1e6), *value,
          id.run};
  }
  return tally;
}

void Tally::add(Tally other) {
  runs += other.runs;
  failed += other.failed;
  dropped += other.dropped;
  steered += other.steered;
  steered_failed += other.steered_failed;
  add_to(invalid, std::move(other.invalid));
  add_to(overlapping, std::move(other.overlapping));
  for (const auto& [check, count] : other.failed_by_check) failed_by_check[check] += count;
  for (auto& [signature, found] : other.groups) add_to(groups[signature], std::move(found));
  for (std::size_t i = 0; i < summaries.size(); ++i) add_to(summaries[i], other.summaries[i]);
}

}  // namespace carrysim::explore
