#include "core/math.hpp"

#include "core/portable.hpp"

namespace carrysim {

Quat normalized(Quat q) {
  const double size = std::sqrt(dot(q.vector(), q.vector()) + q.w * q.w);
  return {q.x / size, q.y / size, q.z / size, q.w / size};
}

Quat from_rotation_vector(Vec3 turn) {
  const double angle = length(turn);
  if (angle == 0) return {};
  const Vec3 v = turn * (portable::sin(angle / 2) / angle);
  return {v.x, v.y, v.z, portable::cos(angle / 2)};
}

Vec3 rotation_vector(Quat q) {
  const double sine = length(q.vector());
  const Vec3 v = q.w < 0 ? -q.vector() : q.vector();
  if (sine < 1e-8) return v * 2;
  return v * (2 * portable::atan2(sine, std::abs(q.w)) / sine);
}

Quat from_euler(Vec3 angles) {
  const auto about = [&](int axis) { return from_rotation_vector(unit_axis(axis) * radians(angles[axis])); };
  return about(1) * about(0) * about(2);
}

Quat rotation_between(Vec3 from, Vec3 to) {
  const double cosine = dot(from, to);
  if (cosine < -1 + 1e-12) {
    const Vec3 axis = normalized(cross(from, unit_axis(std::abs(from.x) < 0.5 ? 0 : 1)));
    return {axis.x, axis.y, axis.z, 0};
  }
  const Vec3 axis = cross(from, to);
  return normalized(Quat{axis.x, axis.y, axis.z, 1 + cosine});
}

Pose interpolate(const Pose& a, const Pose& b, double t) {
  const Vec3 turn = rotation_vector(inverse(a.rotation) * b.rotation);
  return {lerp(a.position, b.position, t), a.rotation * from_rotation_vector(turn * t)};
}

Aabb transformed(const Aabb& box, const Pose& pose) {
  // The three turned axes: `rotation * unit_axis(i)`, less the terms that are zero.
  const auto [x, y, z, w] = pose.rotation;
  const Vec3 t = Vec3{x, y, z} * 2;
  const Vec3 along_x{1 - (y * t.y + z * t.z), t.z * w + x * t.y, x * t.z - t.y * w};
  const Vec3 along_y{y * t.x - t.z * w, 1 - (z * t.z + x * t.x), t.x * w + y * t.z};
  const Vec3 along_z{t.y * w + z * t.x, z * t.y - t.x * w, 1 - (x * t.x + y * t.y)};
  const Vec3 half = box.half();
  const Vec3 reach = abs(along_x) * half.x + abs(along_y) * half.y + abs(along_z) * half.z;
  const Vec3 center = pose * box.center();
  return {center - reach, center + reach};
}

}  // namespace carrysim
