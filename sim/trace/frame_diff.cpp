#include <fmt/core.h>

#include <set>

#include "core/json_text.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "trace/diff.hpp"
#include "trace/playback.hpp"

namespace carrysim::trace {
namespace {

std::set<std::string> stored_names(const Trace& trace) {
  std::set<std::string> names;
  for (const StoredFrame& snapshot : trace.frames) {
    for (const auto& [id, state] : snapshot.changes) names.insert(trace.names[id]);
  }
  return names;
}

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
  FrameComparer(const std::vector<std::string>& names, const Tolerance& tolerance, Diff& diff)
      : names_(names), tolerance_(tolerance), diff_(diff) {}

  bool differs() const { return differs_; }

  void compare(Tick tick, EntityId id, const State& golden, const State& actual) {
    for_each_field(
        [&](const Field& field, const auto& a, const auto& b) {
          if (same(a, b)) return;
          differs_ = true;
          if (field.measure == Measure::explanation) return;
          const double size = distance(field, a, b);
          const double allowed = tolerance_for(field.measure);
          const bool is_first =
              !diff_.first && (field.measure == Measure::exact || !(size <= allowed + 1e-12));
          const double weight = field.always_written ? weight_of(field.measure, size) : 0;
          if (!is_first && weight <= worst_weight_) return;

          Difference difference{tick, names_[id], field.name, field.measure, {}, {}, size, allowed};
          show(difference, a, b);
          if (is_first) diff_.first = difference;
          if (weight <= worst_weight_) return;
          diff_.worst = difference;
          worst_weight_ = weight;
        },
        golden, actual);
  }

 private:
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
    return 0;
  }

  static void show(Difference& difference, Vec3 golden, Vec3 actual) {
    const Vec3 gap = abs(golden - actual);
    const int axis = std::ranges::max(std::array{0, 1, 2}, {}, [&](int i) { return gap[i]; });
    difference.field += {'.', static_cast<char>('x' + axis)};
    difference.golden = Node::number(golden[axis]);
    difference.actual = Node::number(actual[axis]);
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
  Diff& diff_;
  double worst_weight_ = 0;
  bool differs_ = false;
};

/// Those of the bodies that come from a Godot scene, by name.
std::map<std::string, std::string> collider_hashes(const Trace& trace) {
  std::map<std::string, std::string> hashes;
  const Node* bodies = trace.settings.find("bodies");
  if (bodies == nullptr) return hashes;
  for (const Node& body : bodies->items) {
    const Node* collider = body.find("collider");
    if (const Node* hash = collider != nullptr ? collider->find("hash") : nullptr)
      hashes.emplace(body.key, hash->text);
  }
  return hashes;
}

void compare_structure(const Trace& golden, const Trace& actual, const std::set<std::string>& in_golden,
                       const std::set<std::string>& in_actual, Diff& diff) {
  if (golden.tick_rate != actual.tick_rate) {
    diff.structure.push_back(
        fmt::format("the tick rate is {}, golden {}", exact(actual.tick_rate), exact(golden.tick_rate)));
  } else if (golden.last_tick() != actual.last_tick()) {
    diff.structure.push_back(
        fmt::format("the run has {} ticks, golden {}", actual.last_tick(), golden.last_tick()));
  }
  for (const std::string& name : in_actual) {
    if (!in_golden.contains(name)) diff.structure.push_back(name + " is not in the golden");
  }
  for (const std::string& name : in_golden) {
    if (!in_actual.contains(name)) diff.structure.push_back(name + " is only in the golden");
  }
  // Moving a shape within its body must count as moving the body does, which the first frame shows.
  const std::map<std::string, std::string> before = collider_hashes(golden);
  for (const auto& [name, hash] : collider_hashes(actual)) {
    if (before.contains(name) && before.at(name) != hash)
      diff.structure.push_back(name + " has another shape than in the golden");
  }
}

}  // namespace

bool compare_frames(const Trace& golden, const Trace& actual, const Tolerance& tolerance, Diff& diff) {
  const std::set<std::string> in_golden = stored_names(golden);
  const std::set<std::string> in_actual = stored_names(actual);
  compare_structure(golden, actual, in_golden, in_actual, diff);
  if (golden.tick_rate != actual.tick_rate) return true;

  std::set<std::string> all(golden.names.begin(), golden.names.end());
  all.insert(actual.names.begin(), actual.names.end());
  const std::vector<std::string> names(all.begin(), all.end());
  const auto samples = [](const Trace& trace, Tick tick) {
    const auto every = static_cast<Tick>(std::clamp(trace.setting("trace", "every", 1), 1.0, 1e9));
    return tick % every == 0 || tick == trace.last_tick();
  };

  Playback expected(golden, names);
  Playback found(actual, names);
  FrameComparer comparer(names, tolerance, diff);
  std::vector<EntityId> changed;
  while (expected.next_tick() && found.next_tick()) {
    const Tick tick = std::min(*expected.next_tick(), *found.next_tick());
    expected.seek(tick, changed);
    found.seek(tick, changed);
    if (!samples(golden, tick) || !samples(actual, tick)) continue;
    std::ranges::sort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    for (const EntityId id : changed) {
      if (!in_golden.contains(names[id]) || !in_actual.contains(names[id])) continue;
      comparer.compare(tick, id, expected.snapshot().states[id], found.snapshot().states[id]);
    }
    changed.clear();
  }
  return comparer.differs();
}

}  // namespace carrysim::trace
