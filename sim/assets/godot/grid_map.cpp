#include "assets/godot/shapes.hpp"

namespace carrysim::assets::godot {
namespace {

using CellShapes = std::vector<std::pair<Resource, Affine>>;

constexpr unsigned cell_turns = 24;

/// Godot numbers them as six ways to tip a cube, each with four turns about Z.
Quat cell_turn(unsigned index) {
  constexpr std::array<Vec3, 6> tips{
      {{0, 0, 0}, {90, 0, 0}, {180, 0, 0}, {270, 0, 0}, {0, 90, 0}, {180, 270, 0}}};
  return from_euler({0, 0, 90.0 * (index % 4)}) * from_euler(tips[index / 4]);
}

/// An item lists each of its shapes, and then that shape's transform.
CellShapes item_shapes(const Resource& library, unsigned item, Project& project) {
  const Value* list = library.properties.find(fmt::format("item/{}/shapes", item));
  const std::vector<Value> entries = list != nullptr ? list->items() : std::vector<Value>();
  CellShapes shapes;
  for (std::size_t i = 0; i < entries.size(); i += 2) {
    if (const std::optional<Resource> shape = project.resource(&entries[i]))
      shapes.emplace_back(*shape, i + 1 < entries.size() ? entries[i + 1].transform() : Affine{});
  }
  return shapes;
}

}  // namespace

void for_each_grid_shape(const Properties& node, Project& project,
                         const std::function<void(const Resource&, const Affine&)>& add) {
  const Value* data = node.find("data");
  const std::optional<Value> cells = data != nullptr ? data->at("cells") : std::nullopt;
  const std::vector<double> words = cells ? cells->numbers(3) : std::vector<double>();
  const std::optional<Resource> library =
      words.empty() ? std::nullopt : project.resource(node.find("mesh_library"));
  if (!library || !cells) return;
  if (library->type != "MeshLibrary")
    throw InputError(library->where, "a GridMap's library must be a MeshLibrary");

  const Vec3 size = node.vec3("cell_size", {2, 2, 2});
  const Vec3 scale = Vec3{1, 1, 1} * node.number("cell_scale", 1);
  const auto centering = [&](const char* key) { return node.flag(key, true) ? 0.5 : 0; };
  const Vec3 middle{centering("cell_center_x"), centering("cell_center_y"), centering("cell_center_z")};
  std::map<unsigned, CellShapes> items;
  // A cell is three words of 32 bits: X and Y, then Z, then its item and its turn.
  for (std::size_t i = 0; i < words.size(); i += 3) {
    const auto half = [&](std::size_t word, unsigned shift) {
      return static_cast<std::uint16_t>(
          static_cast<std::uint64_t>(static_cast<std::int64_t>(words[i + word])) >> shift);
    };
    const auto coordinate = [&](std::size_t word, unsigned shift) -> double {
      return static_cast<std::int16_t>(half(word, shift));
    };
    const unsigned item = half(2, 0);
    const unsigned turn = half(2, 16) % 32U;
    if (turn >= cell_turns)
      throw InputError(cells->where(),
                       fmt::format("a cell has the orientation {}, of only {}", turn, cell_turns));
    if (!items.contains(item)) items.emplace(item, item_shapes(*library, item, project));
    const Vec3 place{coordinate(0, 0), coordinate(0, 16), coordinate(1, 0)};
    const Affine cell = Affine::of(scaled(place + middle, size), cell_turn(turn), scale);
    for (const auto& [shape, at] : items.at(item)) add(shape, cell * at);
  }
}

}  // namespace carrysim::assets::godot
