#include "assets/godot/model.hpp"

#include <set>
#include <utility>

#include "assets/gltf/nodes.hpp"
#include "core/text.hpp"

namespace carrysim::assets::godot {
namespace {

/// `name` less a hint such as "-col", if it has that. A number may follow, as Blender gives to copies.
std::optional<std::string> without_hint(const std::string& name, const std::string& hint) {
  const std::size_t end = name.find_last_not_of("0123456789_ ") + 1;
  const std::string stem = lowercase(name.substr(0, end));
  std::size_t at = stem.find('$' + hint);
  if (stem.ends_with('-' + hint) || stem.ends_with('_' + hint)) at = end - hint.size() - 1;
  if (at == std::string::npos) return std::nullopt;
  return std::string(name).erase(at, hint.size() + 1);
}

const Properties& import_options(const std::filesystem::path& model, Project& project) {
  static const Properties none;
  const std::filesystem::path file = model.generic_string() + ".import";
  std::error_code ignored;
  return std::filesystem::exists(file, ignored) ? project.text_file(file).body_of("params") : none;
}

class ModelImporter {
 public:
  ModelImporter(GltfFile& file, const Properties& options, Budget& triangles)
      : file_(file), options_(options), triangles_(triangles) {
    const double factor = options.number("nodes/root_scale", 1);
    const bool is_applied = options.flag("nodes/apply_root_scale", true);
    scale_ = is_applied ? factor : 1;
    nodes_.push_back({.transform = Affine::of({}, {}, Vec3{1, 1, 1} * (is_applied ? 1 : factor))});
    if (std::string type = options.text("nodes/root_type"); !type.empty())
      nodes_.front().type = std::move(type);
    reads_hints_ =
        options.flag("nodes/use_name_suffixes", true) && options.flag("nodes/use_node_type_suffixes", true);
  }

  std::vector<ModelNode> run() {
    assign_names();
    read_node_options();
    const GltfJson& used = file_.list(file_.root(), "extensionsUsed");
    std::vector<std::size_t> roots = gltf_roots(file_);
    if (roots.size() == 1 && std::find(used.begin(), used.end(), "GODOT_single_root") != used.end()) {
      const GltfJson& root = file_.item("nodes", roots.front(), "node");
      nodes_.front().transform = nodes_.front().transform * gltf_transform(file_, root);
      nodes_.front().fault = physics_extension_in(root);
      roots = file_.wholes(root, "children");
    }
    for (const std::size_t root : roots) add_branch(root, 0, "");
    return std::move(nodes_);
  }

 private:
  std::string unique_name(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return std::string_view(".:@/\"%").find(c) != std::string_view::npos; }, '_');
    std::string unique = name;
    for (int& number = last_number_.try_emplace(name, 1).first->second; !taken_.insert(unique).second;)
      unique = name + std::to_string(++number);
    return unique;
  }

  /// Names are unique in the whole file. The oldest naming keeps one for the scene, so `wall` in wall.glb is
  /// `wall2`.
  void assign_names() {
    const bool is_oldest =
        options_.number("gltf/naming_version", options_.find("nodes/root_type") != nullptr ? 0 : 1) == 0;
    if (is_oldest && !file_.list(file_.root(), "scenes").empty()) {
      const std::string scene =
          file_.text(file_.item("scenes", file_.whole(file_.root(), "scene").value_or(0), "scene"), "name");
      const bool is_named = !scene.empty() && !scene.starts_with("Scene");
      unique_name(is_named ? scene : std::filesystem::path(*file_.where().file).stem().generic_string());
    }
    for (const GltfJson& node : file_.list(file_.root(), "nodes")) {
      std::string name = file_.text(node, "name");
      if (name.empty()) {
        name = file_.whole(node, "mesh") ? "Mesh" : "Node";
        if (is_oldest) name = unique_name(name);
      }
      names_.push_back(unique_name(name));
    }
  }

  /// What the Advanced Import Settings say of each node.
  void read_node_options() {
    const Value* all = options_.find("_subresources");
    const std::optional<Value> nodes = all != nullptr ? all->at("nodes") : std::nullopt;
    const std::vector<Value> entries = nodes ? nodes->items() : std::vector<Value>();
    for (std::size_t i = 0; i + 1 < entries.size(); i += 2) {
      Properties& options = node_options_[entries[i].text()];
      std::vector<Value> pairs = entries[i + 1].items();
      for (std::size_t k = 0; k + 1 < pairs.size(); k += 2) {
        const std::string_view key = pairs[k].raw;
        pairs[k + 1].key = key.size() >= 2 ? key.substr(1, key.size() - 2) : key;
        options.set(pairs[k + 1]);
      }
    }
  }

  std::string physics_extension_in(const GltfJson& node) const {
    for (const auto& extension : file_.member(node, "extensions").items()) {
      const std::string& key = extension.key();
      if (key.find("_physics_") != std::string::npos || key == "OMI_collider")
        return "carrysim does not read glTF's " + key + "; in Godot, save the branch as a .tscn";
    }
    return "";
  }

  std::optional<std::string> hinted(const std::string& name, const char* hint) const {
    return reads_hints_ ? without_hint(name, hint) : std::nullopt;
  }

  std::size_t add(ModelNode node) {
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  void add_branch(std::size_t index, std::size_t parent, const std::string& above) {
    const GltfJson& source = file_.item("nodes", index, "node");
    if (!placed_.insert(index).second)
      throw file_.broken(fmt::format("node {} has two parents, or is its own ancestor", index));
    check_path_length(above, file_.where());
    if (without_hint(names_[index], "noimp") && options_.flag("nodes/use_name_suffixes", true)) return;
    const std::size_t self = add({names_[index], parent, "Node3D", gltf_transform(file_, source)});
    nodes_[self].transform.origin = nodes_[self].transform.origin * scale_;
    nodes_[self].fault = physics_extension_in(source);
    const std::optional<std::size_t> mesh = file_.whole(source, "mesh");
    if (mesh) follow_hints(self, *mesh);
    const std::string path = above + nodes_[self].name;
    if (const auto options = node_options_.find("PATH:" + path); options != node_options_.end()) {
      if (options->second.flag("import/skip_import")) return nodes_.resize(self);
      if (mesh && options->second.flag("generate/physics")) generate_physics(self, *mesh, options->second);
    }
    for (const std::size_t child : file_.wholes(source, "children")) add_branch(child, self, path + "/");
  }

  void follow_hints(std::size_t self, std::size_t mesh) {
    struct Hint {
      const char* word;
      const char* becomes;  ///< Null if the node stays, and gets a body as its child.
      bool is_convex;
    };
    constexpr std::array<Hint, 5> hints{{{"colonly", "StaticBody3D", false},
                                         {"convcolonly", "StaticBody3D", true},
                                         {"rigid", "RigidBody3D", true},
                                         {"col", nullptr, false},
                                         {"convcol", nullptr, true}}};
    for (const Hint& hint : hints) {
      const std::optional<std::string> name = hinted(nodes_[self].name, hint.word);
      if (!name) continue;
      if (!name->empty() && (hint.becomes != nullptr || !has_sibling(self, *name))) nodes_[self].name = *name;
      return add_body(self, hint.becomes, mesh, hint.is_convex);
    }
    const std::string mesh_name =
        replaced(file_.text(file_.item("meshes", mesh, "mesh"), "name"), {{".", "_"}});
    if (const bool is_convex = hinted(mesh_name, "convcol").has_value();
        is_convex || hinted(mesh_name, "col"))
      add_body(self, nullptr, mesh, is_convex);
  }

  bool has_sibling(std::size_t self, const std::string& name) const {
    return taken_.contains(name) && std::ranges::any_of(nodes_, [&](const ModelNode& node) {
             return node.parent == nodes_[self].parent && node.name == name;
           });
  }

  void generate_physics(std::size_t self, std::size_t mesh, const Properties& options) {
    enum BodyKind { fixed, rigid, area };
    enum ShapeKind { convex = 1, trimesh = 2, automatic = 7 };
    const std::int64_t body = options.whole("physics/body_type", fixed, fixed, area);
    const std::int64_t shape = options.whole("physics/shape_type", automatic, 0, automatic);
    if (body == area) return;
    if (shape != convex && shape != trimesh && (shape != automatic || body != fixed)) {
      nodes_[self].fault =
          "of the shapes that the importer generates, carrysim reads only Trimesh and Simple Convex";
      return;
    }
    auto properties = std::make_shared<Properties>();
    for (const auto& [from, to] :
         {std::pair{"physics/layer", "collision_layer"}, {"physics/mask", "collision_mask"}}) {
      if (const Value* value = options.find(from))
        properties->set({value->raw, to, value->file, value->line, value->column});
    }
    add_body(self, body == rigid ? "RigidBody3D" : nullptr, mesh, shape == convex);
    nodes_[nodes_.back().parent].properties = std::move(properties);
  }

  void add_body(std::size_t self, const char* becomes, std::size_t mesh, bool is_convex) {
    if (becomes != nullptr) nodes_[self].type = becomes;
    const std::size_t body = becomes != nullptr ? self : add({"StaticBody3D", self, "StaticBody3D"});
    std::shared_ptr<const Pieces>& pieces = shapes_[{mesh, is_convex}];
    if (!pieces) {
      Piece piece{.facets = gltf_facets(file_, mesh), .at = Affine::of({}, {}, Vec3{1, 1, 1} * scale_)};
      triangles_.spend(piece.facets.size(), file_.where());
      if (is_convex && !piece.facets.empty()) piece.convex = solid_hull(std::exchange(piece.facets, {}));
      pieces = std::make_shared<const Pieces>(piece.weight() > 1 ? 1 : 0, piece);
    }
    add({.name = "CollisionShape3D", .parent = body, .type = "CollisionShape3D", .pieces = pieces});
  }

  GltfFile& file_;
  const Properties& options_;
  Budget& triangles_;
  double scale_ = 1;
  bool reads_hints_ = true;
  std::vector<std::string> names_;  ///< Of the file's nodes.
  std::set<std::string> taken_;
  std::map<std::string, int> last_number_;
  std::map<std::string, Properties> node_options_;
  std::set<std::size_t> placed_;
  std::map<std::pair<std::size_t, bool>, std::shared_ptr<const Pieces>> shapes_;  ///< By mesh and convexity.
  std::vector<ModelNode> nodes_;
};

}  // namespace

std::vector<ModelNode> import_model(const std::filesystem::path& file, Project& project, Budget& triangles) {
  const std::string bytes = project.reader()(file);
  GltfFile source(bytes, Location::of(file.generic_string()), project.reader());
  return ModelImporter(source, import_options(file, project), triangles).run();
}

}  // namespace carrysim::assets::godot
