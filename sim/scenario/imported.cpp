#include "scenario/imported.hpp"

#include <fmt/core.h>

#include "core/random.hpp"

namespace carrysim::inline scenario {
namespace {

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

std::string bytes_of(const Shape& shape) {
  const auto* mesh = std::get_if<Mesh>(&shape);
  return mesh != nullptr ? bytes_of(mesh->vertices) + bytes_of(mesh->triangles)
                         : bytes_of(std::get<Hull>(shape).points);
}

}  // namespace

ImportedShape::ImportedShape(Shape shape)
    : shape_(std::move(shape)),
      bounds_(bounds_of(shape_)),
      hash_(fmt::format("{:016x}", stable_hash(bytes_of(shape_)))) {}

}  // namespace carrysim::inline scenario
