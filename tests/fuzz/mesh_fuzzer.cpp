#include <cstdlib>

#include "assets/convert.hpp"
#include "assets/readers.hpp"
#include "fuzz/entry.hpp"

namespace carrysim::test {

/// Whatever is read must make a mesh whose triangles name its vertices, or be refused.
void exercise(std::string_view bytes) {
  const Location file = Location::of("fuzz");
  const bool is_gltf = bytes.starts_with("glTF") || bytes.starts_with('{');
  // The input is also every buffer that it names, so that no file is read.
  const Asset asset = is_gltf ? parse_gltf(bytes, file, [&](const auto&) { return std::string(bytes); })
                              : parse_obj(bytes, file, "");
  const Mesh mesh = mesh_from(asset, {.center = true});
  for (const std::array<int, 3>& triangle : mesh.triangles) {
    for (const int index : triangle) {
      if (!std::isfinite(length(mesh.vertices.at(static_cast<std::size_t>(index))))) std::abort();
    }
  }
  if (hull_from(asset, {}).points.empty()) std::abort();
  hull_from(asset, {.nodes = {asset.items.back().name, "*a*"}});
}

}  // namespace carrysim::test
