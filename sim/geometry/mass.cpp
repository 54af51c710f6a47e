#include "geometry/mass.hpp"

#include "core/overloaded.hpp"
#include "geometry/bullet_math.hpp"
#include "geometry/hull.hpp"

namespace carrysim::geometry {
namespace {

btMatrix3x3 diagonal(Vec3 v) { return {v.x, 0, 0, 0, v.y, 0, 0, 0, v.z}; }
btMatrix3x3 outer_square(Vec3 v) { return {to_bullet(v * v.x), to_bullet(v * v.y), to_bullet(v * v.z)}; }

/// The integrals of 1, r and r·rᵀ over a shape. Those of parts add up.
struct Integrals {
  double volume = 0;
  Vec3 first;
  btMatrix3x3 second = diagonal({});

  void operator+=(const Integrals& more) {
    volume += more.volume;
    first += more.first;
    second += more.second;
  }
};

/// Of a shape that is symmetric about its axes, from the means of x², y² and z².
Integrals symmetric(double volume, Vec3 mean_squares) {
  return {volume, {}, diagonal(mean_squares * volume)};
}

Integrals of_cylinder(double r, double height) {
  return symmetric(std::numbers::pi * r * r * height, {r * r / 4, height * height / 12, r * r / 4});
}

/// Two half balls, each `apart` from the origin along Y.
Integrals of_caps(double r, double apart) {
  return symmetric(std::numbers::pi * r * r * r * 4 / 3,
                   {r * r / 5, r * r / 5 + apart * (apart + r * 3 / 4), r * r / 5});
}

Integrals placed(const Integrals& own, const Pose& pose) {
  const btMatrix3x3 turn(to_bullet(pose.rotation));
  const Vec3 centroid = pose.rotation * own.first / own.volume;
  const Vec3 moved = centroid + pose.position;
  return {own.volume, moved * own.volume,
          turn * own.second * turn.transpose() + (outer_square(moved) - outer_square(centroid)) * own.volume};
}

/// As tetrahedra from one of its points.
Integrals of_hull(const std::vector<Vec3>& points) {
  const Vec3 apex = points.front();
  Integrals sum;
  for (const std::array<Vec3, 3>& triangle : hull_triangles(points)) {
    const Vec3 a = triangle[0] - apex;
    const Vec3 b = triangle[1] - apex;
    const Vec3 c = triangle[2] - apex;
    const double volume = dot(a, cross(b, c)) / 6;
    sum += {volume, (a + b + c) * (volume / 4),
            (outer_square(a) + outer_square(b) + outer_square(c) + outer_square(a + b + c)) * (volume / 20)};
  }
  return placed(sum, {apex});
}

Integrals integrals_of(const Shape& shape) {
  return std::visit(Overloaded{
                        [](const Box& box) {
                          return symmetric(box.size.x * box.size.y * box.size.z,
                                           scaled(box.size, box.size) / 12);
                        },
                        [](const Sphere& sphere) { return of_caps(sphere.radius, 0); },
                        [](const Capsule& c) {
                          Integrals sum = of_caps(c.radius, c.height / 2 - c.radius);
                          sum += of_cylinder(c.radius, c.height - 2 * c.radius);
                          return sum;
                        },
                        [](const Cylinder& c) { return of_cylinder(c.radius, c.height); },
                        [](const Hull& hull) { return of_hull(hull.points); },
                        [](const Compound& compound) {
                          Integrals sum;
                          for (const Part& part : compound.parts)
                            sum += placed(integrals_of(part.shape), part.pose());
                          return sum;
                        },
                        [](const auto&) { return Integrals{}; },
                    },
                    shape);
}

}  // namespace

MassProperties mass_properties(const Body& body) {
  if (body.type != BodyType::dynamic) return {};
  const Integrals whole = integrals_of(body.shape);
  Vec3 center = whole.first / whole.volume;
  btMatrix3x3 spread = whole.second * (1 / whole.volume) - outer_square(center);

  // A symmetric shape keeps its origin and its axes exactly, whatever the rounding.
  if (length(center) < 1e-12) center = {};
  const double size = spread[0][0] + spread[1][1] + spread[2][2];
  Quat axes;
  if (std::abs(spread[0][1]) + std::abs(spread[0][2]) + std::abs(spread[1][2]) > 1e-12 * size) {
    btMatrix3x3 turn;
    spread.diagonalize(turn, 1e-14, 64);
    axes = from_bullet(btTransform(turn)).rotation;
  }
  const Vec3 s{spread[0][0], spread[1][1], spread[2][2]};
  return {body.mass, body.center_of_mass.value_or(center), axes,
          Vec3{s.y + s.z, s.x + s.z, s.x + s.y} * body.mass};
}

}  // namespace carrysim::geometry
