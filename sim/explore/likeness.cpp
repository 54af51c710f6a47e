#include "explore/likeness.hpp"

#include "core/text.hpp"

namespace carrysim {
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
std::string_view handling_of(EntityId id, Tick tick, const std::vector<Event>& events) {
  std::string_view handling = "untouched";
  for (const Event& event : events) {
    if (id == no_entity || event.body != id || event.tick >= tick) continue;
    if (event.type == EventType::picked_up) handling = "held";
    if (event.type == EventType::dropped) handling = name_of(event.reason);
  }
  return handling;
}

}  // namespace

void FaultStudy::observe(const Frame& frame) {
  std::vector<float>& row = speeds_.emplace_back();
  for (const State& state : frame.states) row.push_back(static_cast<float>(length(state.velocity)));
}

double FaultStudy::speed_before(Tick tick, EntityId id) const {
  float fastest = 0;
  for (Tick at = std::max<Tick>(1, tick - scene_.world().ticks(approach_seconds));
       id != no_entity && at <= tick; ++at)
    fastest = std::max(fastest, speeds_.at(static_cast<std::size_t>(at - 1))[id]);
  return fastest;
}

void FaultStudy::describe(const Failure& failure, const Findings& findings, const std::vector<Event>& events,
                          Fault& fault) const {
  const EntityId body = scene_.find(failure.body);
  const EntityId other = scene_.find(failure.other);
  // A model's message may name the run, and its fault has no size.
  if (failure.check == Check::model) return;
  fault.cause = wording_of(failure.message);
  for (const EntityId id : {body, other})
    fault.cause.append("\n").append(handling_of(id, failure.tick, events));

  if (failure.check == Check::tunneling) {
    fault.sizes.push_back(std::max(speed_before(failure.tick, body), speed_before(failure.tick, other)));
  } else if (failure.value) {
    fault.sizes.push_back(*failure.value);
  }
  // That value is from when the limit was first passed, and the failure may have grown since.
  const auto metrics = std::ranges::find(findings.metrics, failure.body, &Metrics::name);
  for (const MetricField& field : metric_fields) {
    if (metrics != findings.metrics.end() && field.name == name_of(failure.check))
      fault.sizes.push_back((*metrics).*field.value);
  }
}

bool is_alike(const Fault& a, const Fault& b) {
  const auto is_near = [](double x, double y) { return x <= largest_ratio * y && y <= largest_ratio * x; };
  return a.cause == b.cause && std::ranges::equal(a.sizes, b.sizes, is_near);
}

}  // namespace carrysim
