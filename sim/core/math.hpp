#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace carrysim {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr double radians(double degrees) { return degrees * (std::numbers::pi / 180); }
constexpr double degrees(double radians) { return radians * (180 / std::numbers::pi); }

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  constexpr double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr double& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
  bool operator==(const Vec3&) const = default;
};

inline constexpr Vec3 up{0, 1, 0};

constexpr Vec3 unit_axis(int axis) {
  Vec3 v;
  v[axis] = 1;
  return v;
}

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(Vec3 v, double s) { return {v.x * s, v.y * s, v.z * s}; }
constexpr Vec3 operator/(Vec3 v, double s) { return {v.x / s, v.y / s, v.z / s}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }

constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 scaled(Vec3 v, Vec3 by) { return {v.x * by.x, v.y * by.y, v.z * by.z}; }
constexpr Vec3 horizontal(Vec3 v) { return {v.x, 0, v.z}; }
constexpr Vec3 lerp(Vec3 a, Vec3 b, double t) { return a + (b - a) * t; }
constexpr Vec3 min(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 max(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }

/// `v` less its part along the unit vector `normal`.
constexpr Vec3 along_plane(Vec3 v, Vec3 normal) { return v - normal * dot(v, normal); }

inline Vec3 abs(Vec3 v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }

/// The unit vector along `v`, or zero if `v` has no direction.
inline Vec3 normalized(Vec3 v) {
  const double size = length(v);
  return size > 1e-12 ? v / size : Vec3{};
}

/// `v`, shortened to `limit` if it is longer.
inline Vec3 capped(Vec3 v, double limit) {
  const double size = length(v);
  return size > limit ? v * (limit / size) : v;
}

/// A unit quaternion.
struct Quat {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;

  constexpr Vec3 vector() const { return {x, y, z}; }
  bool operator==(const Quat&) const = default;
};

constexpr Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }

constexpr Quat operator*(Quat a, Quat b) {
  const Vec3 v = b.vector() * a.w + a.vector() * b.w + cross(a.vector(), b.vector());
  return {v.x, v.y, v.z, a.w * b.w - dot(a.vector(), b.vector())};
}

constexpr Vec3 operator*(Quat q, Vec3 v) {
  const Vec3 t = cross(q.vector(), v) * 2;
  return v + t * q.w + cross(q.vector(), t);
}

Quat normalized(Quat q);

/// The rotation about `turn` by its length, in radians.
Quat from_rotation_vector(Vec3 turn);

/// Axis times angle, the short way round, so that q and -q agree.
Vec3 rotation_vector(Quat q);

/// Degrees about X, Y and Z, composed in YXZ order as in Godot.
Quat from_euler(Vec3 angles);

/// The shortest rotation that takes one unit vector to another.
Quat rotation_between(Vec3 from, Vec3 to);

inline double angle_between(Quat a, Quat b) { return length(rotation_vector(inverse(a) * b)); }

struct Pose {
  Vec3 position;
  Quat rotation;

  bool operator==(const Pose&) const = default;
};

constexpr Vec3 operator*(const Pose& pose, Vec3 local) { return pose.position + pose.rotation * local; }
constexpr Pose operator*(const Pose& a, const Pose& b) { return {a * b.position, a.rotation * b.rotation}; }
constexpr Pose inverse(const Pose& pose) {
  const Quat back = inverse(pose.rotation);
  return {back * -pose.position, back};
}

/// A straight line and a steady turn from `a` to `b`.
Pose interpolate(const Pose& a, const Pose& b, double t);

/// An axis-aligned box. The default one is empty.
struct Aabb {
  Vec3 low{infinity, infinity, infinity};
  Vec3 high{-infinity, -infinity, -infinity};

  constexpr Vec3 center() const { return (low + high) / 2; }
  constexpr Vec3 half() const { return (high - low) / 2; }
};

constexpr Aabb merged(const Aabb& a, const Aabb& b) { return {min(a.low, b.low), max(a.high, b.high)}; }
constexpr Aabb merged(const Aabb& box, Vec3 point) { return merged(box, Aabb{point, point}); }
constexpr Aabb grown(const Aabb& box, double by) {
  return {box.low - Vec3{by, by, by}, box.high + Vec3{by, by, by}};
}
constexpr Aabb swept(const Aabb& box, Vec3 by) { return merged(box, Aabb{box.low + by, box.high + by}); }
constexpr bool overlap(const Aabb& a, const Aabb& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z &&
         a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/// The bounds of `box` after it is moved to `pose`.
Aabb transformed(const Aabb& box, const Pose& pose);

}  // namespace carrysim
