#include "core/json_text.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "trace/playback.hpp"
#include "trace/roster.hpp"

namespace carrysim::trace {
namespace {

/// Both values blew up, or neither did and they are equal.
bool same(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }
bool same(Vec3 a, Vec3 b) { return same(a.x, b.x) && same(a.y, b.y) && same(a.z, b.z); }
bool same(Quat a, Quat b) {
  return (same(a.vector(), b.vector()) && same(a.w, b.w)) || (a.vector() == -b.vector() && a.w == -b.w);
}
bool same(const std::optional<Vec3>& a, const std::optional<Vec3>& b) {
  return a && b ? same(*a, *b) : !a && !b;
}
template <class T>
bool same(const T& a, const T& b) {
  return a == b;
}

class FrameComparer {
 public:
  FrameComparer(const std::vector<std::string>& names, const Tolerance& tolerance, const Grain& golden,
                const Grain& actual, Diff& diff)
      : names_(names),
        tolerance_(tolerance),
        grains_{golden, actual},
        grains_differ_(golden != actual),
        diff_(diff) {}

  bool differs() const { return differs_; }
  std::optional<Difference> worst() const { return worst_ ? std::optional(worst_()) : std::nullopt; }

  void compare(Tick tick, EntityId id, const State& golden, const State& actual) {
    for_each_field(
        [&](const Field& field, const auto& a, const auto& b) {
          if (same(a, b)) return;
          const double size = distance(field, a, b);
          if (grains_differ_ && field.measure != Measure::exact && size <= rounding_of(field.measure)) return;
          differs_ = true;
          if (field.measure == Measure::explanation) return;
          const double allowed = tolerance_for(field.measure);
          const bool is_first =
              !diff_.first && (field.measure == Measure::exact || !(size <= allowed + 1e-12));
          const double weight = field.always_written ? weight_of(field.measure, size) : 0;
          if (is_first) diff_.first = difference(tick, id, field, a, b, size);
          if (weight <= worst_weight_) return;
          // Worked out only at the end, since a run that departs is farther off on most ticks.
          worst_ = [=, this] { return difference(tick, id, field, a, b, size); };
          worst_weight_ = weight;
        },
        golden, actual);
  }

 private:
  template <class T>
  Difference difference(Tick tick, EntityId id, const Field& field, const T& golden, const T& actual,
                        double size) const {
    Difference found{tick, names_[id], field.name, field.measure, {}, {}, size, tolerance_for(field.measure)};
    show(found, golden, actual);
    return found;
  }

  /// The most by which one value can differ between the two grains.
  double rounding_of(Measure measure) const {
    const double unit = 1 / grains_[0].scale(measure) + 1 / grains_[1].scale(measure);
    return measure == Measure::rotation ? degrees(2 * unit) : measure == Measure::spin ? degrees(unit) : unit;
  }

  /// A velocity may differ by as much as moves a body by its tolerance in one tick.
  double tolerance_for(Measure measure) const {
    switch (measure) {
      case Measure::position: return tolerance_.position;
      case Measure::rotation:
      case Measure::angle: return tolerance_.rotation;
      case Measure::velocity: return tolerance_.position * diff_.tick_rate;
      case Measure::spin: return tolerance_.rotation * diff_.tick_rate;
      default: return 0;
    }
  }

  /// Ranks a turn by how far it moves the corner of a crate, so that it can be weighed against a shift.
  static double weight_of(Measure measure, double size) {
    if (std::isnan(size)) return infinity;
    return measure == Measure::position ? size : measure == Measure::rotation ? radians(size) * 0.25 : 0;
  }

  template <class T>
  static double distance(const Field& field, const T& a, const T& b) {
    if constexpr (std::is_same_v<T, Vec3>)
      return field.measure == Measure::spin ? degrees(length(a - b)) : length(a - b);
    if constexpr (std::is_same_v<T, Quat>) return degrees(angle_between(a, b));
    if constexpr (std::is_same_v<T, double>) return std::abs(a - b);
    if constexpr (std::is_same_v<T, std::optional<Vec3>>) return a && b ? length(*a - *b) : infinity;
    return 0;
  }

  static void show(Difference& difference, Vec3 golden, Vec3 actual) {
    const Vec3 gap = abs(golden - actual);
    const int axis = std::ranges::max(std::array{0, 1, 2}, {}, [&](int i) { return gap[i]; });
    difference.field += {'.', static_cast<char>('x' + axis)};
    difference.golden = Node::number(rounded(golden[axis]));
    difference.actual = Node::number(rounded(actual[axis]));
  }

  template <class T>
  void show(Difference& difference, const T& golden, const T& actual) const {
    const auto to_node = Overloaded{
        [](bool value) { return Node::boolean(value); },
        [](double value) { return Node::number(value); },
        [](Quat q) {
          return Node::list({Node::number(rounded(q.x)), Node::number(rounded(q.y)),
                             Node::number(rounded(q.z)), Node::number(rounded(q.w))});
        },
        [](const std::optional<Vec3>& v) { return v ? Node::vector(*v) : Node(); },
        [](LeashZone zone) {
          return Node::of(std::string(leash_zone_names[static_cast<std::size_t>(zone)]));
        },
        [&](EntityId id) { return id == no_entity ? Node() : Node::of(names_[id]); },
        [&](const std::vector<EntityId>& ids) {
          Node list = Node::list();
          for (const EntityId id : ids) list.items.push_back(Node::of(names_[id]));
          return list;
        },
    };
    difference.golden = to_node(golden);
    difference.actual = to_node(actual);
  }

  const std::vector<std::string>& names_;
  const Tolerance& tolerance_;
  std::array<Grain, 2> grains_;
  bool grains_differ_;
  Diff& diff_;
  std::function<Difference()> worst_;
  double worst_weight_ = 0;
  bool differs_ = false;
};

/// Says whether the trace has a sample at the tick that it was just brought to.
auto sampler(Played trace) {
  const auto every = static_cast<Tick>(std::clamp(trace.head.setting("trace", "every", 1), 1.0, 1e9));
  return [every, &frames = trace.frames](Tick tick) { return tick % every == 0 || frames.next() == nullptr; };
}

}  // namespace

bool compare_frames(Played golden, Played actual, const Roster& roster, const Tolerance& tolerance,
                    Diff& diff) {
  Playback& expected = golden.frames;
  Playback& found = actual.frames;
  const bool is_comparable = golden.head.tick_rate == actual.head.tick_rate;
  const auto golden_samples = sampler(golden);
  const auto actual_samples = sampler(actual);
  FrameComparer comparer(roster.names(), tolerance, golden.head.grain, actual.head.grain, diff);
  IdSet changed(static_cast<EntityId>(roster.names().size()));
  while (is_comparable && expected.next() != nullptr && found.next() != nullptr) {
    const Tick tick = std::min(expected.next()->tick, found.next()->tick);
    expected.seek(tick, changed);
    found.seek(tick, changed);
    if (!golden_samples(tick) || !actual_samples(tick)) continue;
    for (const EntityId id : changed) {
      if (roster.is_shared(id))
        comparer.compare(tick, id, expected.snapshot().states[id], found.snapshot().states[id]);
    }
    changed.clear();
  }
  diff.worst = comparer.worst();
  for (Playback* rest : {&expected, &found}) rest->seek(std::numeric_limits<Tick>::max(), changed);
  return comparer.differs() || !is_comparable;
}

}  // namespace carrysim::trace
