#pragma once

#include <carrysim/guarded.h>

#include <algorithm>
#include <cmath>
#include <limits>

// The only function of libm is the square root, which is exact, so every platform gives the same bits.
namespace guarded {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

using Vec3 = guarded_vec3;
using Quat = guarded_quat;
using Pose = guarded_pose;

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(Vec3 v, double s) { return {v.x * s, v.y * s, v.z * s}; }
constexpr Vec3 operator/(Vec3 v, double s) { return {v.x / s, v.y / s, v.z / s}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }

constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 min(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 max(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
constexpr Vec3 abs(Vec3 v) { return max(v, -v); }
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }

/// `v`, shortened to `limit` if it is longer.
inline Vec3 capped(Vec3 v, double limit) {
  const double size = length(v);
  return size > limit ? v * (limit / size) : v;
}

/// The unit vector along `v`, or zero if `v` has no direction.
inline Vec3 normalized(Vec3 v) {
  const double size = length(v);
  return size > 1e-12 ? v / size : Vec3{};
}

constexpr Vec3 axis_of(Quat q) { return {q.x, q.y, q.z}; }
constexpr Quat quat(Vec3 axis, double w) { return {axis.x, axis.y, axis.z, w}; }
constexpr Quat inverse(Quat q) { return quat(-axis_of(q), q.w); }

constexpr Quat operator*(Quat a, Quat b) {
  return quat(axis_of(b) * a.w + axis_of(a) * b.w + cross(axis_of(a), axis_of(b)),
              a.w * b.w - dot(axis_of(a), axis_of(b)));
}

constexpr Vec3 operator*(Quat q, Vec3 v) {
  const Vec3 t = cross(axis_of(q), v) * 2;
  return v + t * q.w + cross(axis_of(q), t);
}

inline Quat normalized(Quat q) {
  const double size = std::sqrt(dot(axis_of(q), axis_of(q)) + q.w * q.w);
  return quat(axis_of(q) / size, q.w / size);
}

/// The rotation about `turn` by its length: by series for a sixteenth of it, which is then doubled.
inline Quat rotation_by(Vec3 turn) {
  const Vec3 half = turn / 32;
  const double s = dot(half, half);
  Quat q = quat(half * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72)))),
                1 - s / 2 * (1 - s / 12 * (1 - s / 30 * (1 - s / 56))));
  for (int i = 0; i < 4; ++i) q = quat(axis_of(q) * (2 * q.w), q.w * q.w - dot(axis_of(q), axis_of(q)));
  return q;
}

/// The reverse, from one rotation to another the short way round.
inline Vec3 turn_between(Quat from, Quat to) {
  const Quat q = to * inverse(from);
  Vec3 tangent = axis_of(q) / (q.w < 0 ? q.w - 1 : q.w + 1);  // Of a quarter of the angle.
  for (int i = 0; i < 3; ++i) tangent = tangent / (1 + std::sqrt(1 + dot(tangent, tangent)));
  const double s = dot(tangent, tangent);
  return tangent * (32 * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * (1.0 / 9 - s / 11))))));
}

constexpr Vec3 operator*(const Pose& pose, Vec3 local) { return pose.position + pose.rotation * local; }
constexpr Vec3 seen_from(const Pose& pose, Vec3 point) {
  return inverse(pose.rotation) * (point - pose.position);
}

/// With its edges along the axes.
struct Box {
  Vec3 low;
  Vec3 high;

  /// Of 8.
  constexpr Vec3 corner(int i) const {
    return {(i & 1) != 0 ? high.x : low.x, (i & 2) != 0 ? high.y : low.y, (i & 4) != 0 ? high.z : low.z};
  }
};

constexpr Box merged(const Box& a, const Box& b) { return {min(a.low, b.low), max(a.high, b.high)}; }
constexpr Box grown(const Box& box, double by) {
  return {box.low - Vec3{by, by, by}, box.high + Vec3{by, by, by}};
}

/// Along the axis on which they are farthest apart. Negative if they overlap.
constexpr double gap_between(const Box& a, const Box& b) {
  const Vec3 apart = max(a.low - b.high, b.low - a.high);
  return std::max({apart.x, apart.y, apart.z});
}

/// The bounds of `box` after it is moved to `pose`.
constexpr Box placed(const Box& box, const Pose& pose) {
  const Vec3 half = (box.high - box.low) / 2;
  const Vec3 center = pose * (box.low + half);
  const Vec3 reach = abs(pose.rotation * Vec3{half.x, 0, 0}) + abs(pose.rotation * Vec3{0, half.y, 0}) +
                     abs(pose.rotation * Vec3{0, 0, half.z});
  return {center - reach, center + reach};
}

}  // namespace guarded
