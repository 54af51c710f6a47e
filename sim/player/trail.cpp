#include "player/trail.hpp"

namespace carrysim::player {

Trail::Trail(const std::vector<Vec3>& points) : points_{points.front()}, marks_{0} {
  for (const Vec3& point : points) {
    const double step = carrysim::length(horizontal(point - points_.back()));
    if (step < 1e-6) continue;
    points_.push_back(point);
    marks_.push_back(marks_.back() + step);
  }
}

std::size_t Trail::segment_at(double mark) const {
  const auto after = std::upper_bound(marks_.begin() + 1, marks_.end() - 1, mark);
  return static_cast<std::size_t>(after - marks_.begin()) - 1;
}

void Trail::advance(Vec3 feet, double window) {
  if (points_.size() < 2) return;
  const double from = progress_;
  double least = infinity;
  for (std::size_t i = segment_at(from); i + 1 < points_.size() && marks_[i] <= from + window; ++i) {
    const Vec3 way = normalized(horizontal(points_[i + 1] - points_[i]));
    const double mark =
        std::clamp(marks_[i] + dot(feet - points_[i], way), std::max(from, marks_[i]), marks_[i + 1]);
    const double distance = carrysim::length(horizontal(points_[i] + way * (mark - marks_[i]) - feet));
    if (distance >= least) continue;
    least = distance;
    progress_ = mark;
  }
}

Vec3 Trail::ahead(double distance) const {
  if (points_.size() < 2) return end();
  const double mark = progress_ + distance;
  const std::size_t i = segment_at(mark);
  Vec3 point = lerp(points_[i], points_[i + 1], (mark - marks_[i]) / (marks_[i + 1] - marks_[i]));
  if (mark > length()) point.y = end().y;
  return point;
}

}  // namespace carrysim::player
