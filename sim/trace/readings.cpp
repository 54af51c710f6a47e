#include "trace/readings.hpp"

#include <fmt/core.h>

#include "checks/limits.hpp"
#include "core/json_text.hpp"

namespace carrysim::trace {
namespace {

constexpr double least_marked_overlap = 0.005;  // m. Resting contacts are shallower, and are everywhere.

std::string& next_item(std::string& list) { return list.empty() ? list : list += ','; }

}  // namespace

void ReadingsWriter::Steps::add(Tick tick, double meters) {
  const double micrometers = std::round(meters * 1e6);
  if (last == micrometers) return;
  last = micrometers;
  next_item(ticks) += std::to_string(tick);
  append_rounded(next_item(values), micrometers);
}

void ReadingsWriter::observe(Tick tick, const std::vector<checks::Reading>& readings) {
  const checks::LimitsAt limits(scene_, tick);
  for (EntityId id = 0; id < scene_.size(); ++id) {
    if (!scene_[id].is_checked()) continue;
    const checks::Reading& reading = readings[id];
    const bool overlaps = reading.overlaps != no_entity;
    const double depth_limit = limits.penetration(id, overlaps ? reading.overlaps : id).depth;
    const std::array values{reading.jitter, limits.jitter(id), reading.penetration, depth_limit};
    for (std::size_t i = 0; i < values.size(); ++i) gauges_[id][i].add(tick, values[i]);

    if (!overlaps || reading.penetration <= std::min(depth_limit, least_marked_overlap)) continue;
    const auto to_millimeter = [](double meters) { return std::round(meters * 1e3) / 1e3; };
    const Vec3 point{to_millimeter(reading.point.x), to_millimeter(reading.point.y),
                     to_millimeter(reading.point.z)};
    append_json(next_item(overlaps_),
                Node::list({Node::number(static_cast<double>(tick)), Node::of(scene_[id].name()),
                            Node::of(scene_[reading.overlaps].name()), Node::vector(point)}));
  }
}

void ReadingsWriter::show(const DrawnView& view) {
  const auto append_pose = [&](const Pose& pose) {
    const auto list = [&](std::initializer_list<double> values) {
      std::string items;
      for (const double value : values) append_rounded(next_item(items), value);
      views_.append(",[").append(items).append("]");
    };
    const auto& [p, q] = pose;
    list({p.x, p.y, p.z});
    list({q.x, q.y, q.z, q.w});
  };
  append_json_string(next_item(views_) += '[', scene_[view.player].name());
  append_rounded(views_ += ',', view.time);
  append_pose(view.camera);
  if (view.held != no_entity) {
    append_json_string(views_ += ',', scene_[view.held].name());
    append_pose(scene_[view.held].origin_of(view.held_pose));
  }
  views_ += ']';
}

std::string ReadingsWriter::finish() const {
  std::string entities;
  for (EntityId id = 0; id < scene_.size(); ++id) {
    if (!scene_[id].is_checked()) continue;
    std::string gauges;
    for (std::size_t i = 0; i < gauge_names.size(); ++i) {
      const Steps& steps = gauges_[id][i];
      next_item(gauges) +=
          fmt::format(R"("{}":{{"ticks":[{}],"values":[{}]}})", gauge_names[i], steps.ticks, steps.values);
    }
    append_json_string(next_item(entities), scene_[id].name());
    entities.append(":{").append(gauges).append("}");
  }
  return fmt::format(R"({{"gauges":{{{}}},"overlaps":[{}],"views":[{}]}})", entities, overlaps_, views_);
}

}  // namespace carrysim::trace
