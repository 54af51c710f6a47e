#include "scenario/imported.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "core/random.hpp"

namespace carrysim::inline scenario {
namespace {

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

std::string bytes_of(const Shape& shape) {
  return std::visit(
      Overloaded{
          [](std::monostate) { return std::string(); },
          [](const Box& box) { return "box" + bytes_of<Vec3>({box.size}); },
          [](const Sphere& sphere) { return "sphere" + bytes_of<double>({sphere.radius}); },
          [](const Capsule& c) {
            return "capsule" + bytes_of<double>({c.radius, c.height});
          },
          [](const Cylinder& c) {
            return "cylinder" + bytes_of<double>({c.radius, c.height});
          },
          [](const Hull& hull) { return bytes_of(hull.points); },
          [](const Mesh& mesh) { return bytes_of(mesh.vertices) + bytes_of(mesh.triangles); },
          [](const Compound& compound) {
            std::string bytes;
            for (const Part& part : compound.parts)
              bytes += "part" + bytes_of<Vec3>({part.position, part.rotation}) + bytes_of(part.shape);
            return bytes;
          },
      },
      shape);
}

}  // namespace

ImportedShape::ImportedShape(Shape shape)
    : shape_(std::move(shape)),
      bounds_(bounds_of(shape_)),
      hash_(fmt::format("{:016x}", stable_hash(bytes_of(shape_)))) {}

}  // namespace carrysim::inline scenario
