#pragma once

#include <vector>

#include "core/math.hpp"

namespace carrysim::player {

/// A line of points, and how far along it a walker has come. Lengths are as seen from above.
class Trail {
 public:
  Trail() = default;
  explicit Trail(const std::vector<Vec3>& points);

  double length() const { return marks_.back(); }
  double progress() const { return progress_; }
  Vec3 end() const { return points_.back(); }

  /// Moves on to the point nearest to `feet` within the next `window` meters. Never moves back.
  void advance(Vec3 feet, double window);

  /// The point so far ahead of the walker. Past the end, the line goes straight on.
  Vec3 ahead(double distance) const;

 private:
  std::size_t segment_at(double mark) const;

  std::vector<Vec3> points_;
  std::vector<double> marks_;  ///< How far along each point is. They rise strictly.
  double progress_ = 0;
};

}  // namespace carrysim::player
