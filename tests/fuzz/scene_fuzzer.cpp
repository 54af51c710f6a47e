#include <cstdlib>

#include "assets/godot/level.hpp"
#include "fuzz/entry.hpp"

namespace carrysim::test {

/// Every body that is read must have finite bounds. Form feeds part the input into files, so that none is
/// read from disk: `res://1.tscn` and `res://1.gltf` are both the second.
void exercise(std::string_view bytes) {
  const auto read = [&](const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    std::string_view rest = bytes;
    for (int part = name.empty() ? 0 : (name.front() - '0') % 8; part > 0; --part)
      rest.remove_prefix(std::min(rest.find('\f'), rest.size() - 1) + 1);
    return std::string(rest.substr(0, rest.find('\f')));
  };
  for (const auto& [name, body] : assets::godot::read_level("no_such_folder/0.tscn", read).bodies) {
    const Aabb bounds = bounds_of(body.shape->shape());
    if (name.empty() || !std::isfinite(length(bounds.half()))) std::abort();
  }
}

}  // namespace carrysim::test
