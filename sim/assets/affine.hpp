#pragma once

#include <array>

#include "core/math.hpp"

namespace carrysim::assets {

/// A transform that may scale and shear.
struct Affine {
  std::array<Vec3, 3> axes{unit_axis(0), unit_axis(1), unit_axis(2)};
  Vec3 origin;

  static Affine of(Vec3 position, Quat turn = {}, Vec3 scale = {1, 1, 1}) {
    return {{turn * Vec3{scale.x, 0, 0}, turn * Vec3{0, scale.y, 0}, turn * Vec3{0, 0, scale.z}}, position};
  }

  Vec3 turn(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
  Vec3 operator*(Vec3 point) const { return origin + turn(point); }
  Affine operator*(const Affine& inner) const {
    return {{turn(inner.axes[0]), turn(inner.axes[1]), turn(inner.axes[2])}, *this * inner.origin};
  }
};

}  // namespace carrysim::assets
