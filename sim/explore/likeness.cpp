#include "explore/likeness.hpp"

#include "core/text.hpp"

namespace carrysim::explore {
namespace {

constexpr double largest_ratio = 2;
constexpr double approach_seconds = 0.25;

/// The words of a message, which say what happened and why, without its figures.
std::string wording_of(const std::string& message) {
  std::string words = replaced(message, {{" mm", " m"}});
  std::erase_if(words, [](char c) { return (c >= '0' && c <= '9') || c == '.' || c == '-'; });
  return words;
}

/// "untouched", "held", or why it was last let go.
std::string_view handling_of(const std::string& name, Tick tick,
                             const std::vector<trace::NamedEvent>& events) {
  std::string_view handling = "untouched";
  for (const trace::NamedEvent& event : events) {
    if (name.empty() || event.body != name || event.tick >= tick) continue;
    if (event.type == name_of(EventType::picked_up)) handling = "held";
    if (event.type == name_of(EventType::dropped)) handling = event.reason;
  }
  return handling;
}

}  // namespace

void LikenessRecorder::observe(const Snapshot& snapshot) {
  if (snapshot.tick == 0) return;
  std::vector<float>& row = speeds_.emplace_back();
  for (const State& state : snapshot.states) row.push_back(static_cast<float>(length(state.velocity)));
}

double LikenessRecorder::speed_before(Tick tick, EntityId id) const {
  float fastest = 0;
  for (Tick at = std::max<Tick>(1, tick - scene_.world().ticks(approach_seconds));
       id != no_entity && at <= tick; ++at)
    fastest = std::max(fastest, speeds_.at(static_cast<std::size_t>(at - 1))[id]);
  return fastest;
}

void LikenessRecorder::describe(const Failure& failure, const judge::Run& run,
                                TrialFailure& described) const {
  const EntityId body = scene_.find(failure.body);
  const EntityId other = scene_.find(failure.other);
  // A model's message may name the run, and its failure has no size.
  if (failure.check == Check::model) return;
  described.cause = wording_of(failure.message);
  for (const std::string& name : {failure.body, failure.other})
    described.cause.append("\n").append(handling_of(name, failure.tick, run.events));

  if (failure.check == Check::tunneling) {
    described.sizes.push_back(std::max(speed_before(failure.tick, body), speed_before(failure.tick, other)));
  } else if (failure.value) {
    described.sizes.push_back(*failure.value);
  }
  // That value is from when the limit was first passed, and the failure may have grown since.
  const auto metrics = std::ranges::find(run.findings.metrics, failure.body, &checks::Metrics::name);
  for (const checks::MetricField& field : checks::metric_fields) {
    if (metrics != run.findings.metrics.end() && field.name == name_of(failure.check))
      described.sizes.push_back((*metrics).*field.value);
  }
}

bool is_alike(const TrialFailure& a, const TrialFailure& b) {
  const auto is_near = [](double x, double y) { return x <= largest_ratio * y && y <= largest_ratio * x; };
  return a.cause == b.cause && std::ranges::equal(a.sizes, b.sizes, is_near);
}

}  // namespace carrysim::explore
