#include "assets/godot/tree.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"

namespace carrysim::assets::godot {
namespace {

namespace fs = std::filesystem;

std::string take_step(std::string_view& path) {
  const std::string_view step = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(step.size() + 1, path.size()));
  return std::string(step);
}

class TreeBuilder {
 public:
  explicit TreeBuilder(Project& project) : project_(project) {}

  Tree run(const fs::path& scene) {
    tree_.push_back({.path = ".", .where = Location::of(scene.generic_string())});
    add_scene(scene, 0, tree_.front().where);
    return std::move(tree_);
  }

 private:
  using Model = std::shared_ptr<const std::vector<ModelNode>>;

  /// A name that is taken gets a number.
  std::size_t add_child(std::size_t parent, const std::string& wanted, const Location& where) {
    nodes_.spend(1, where);
    if (wanted.empty() || wanted.find('/') != std::string::npos)
      throw InputError(where, "a node cannot be named " + quote(wanted));
    std::string name = wanted;
    while (!tree_[parent].children.emplace(name, tree_.size()).second)
      name = wanted + std::to_string(++last_number_.try_emplace({parent, wanted}, 1).first->second);
    tree_.push_back({.path = parent == 0 ? name : tree_[parent].path + "/" + name,
                     .name = name,
                     .where = where,
                     .parent = parent});
    check_path_length(tree_.back().path, where);
    return tree_.size() - 1;
  }

  std::size_t reach(std::size_t from, std::string_view path, const Location& where) {
    while (!path.empty()) {
      const std::string step = take_step(path);
      if (step.empty() || step == ".") continue;
      const std::map<std::string, std::size_t>& children = tree_[from].children;
      auto found = children.find(step);
      // Without a model's .import file, it is not known whether Godot added a 2 to a name.
      if (found == children.end() && step.ends_with('2') && tree_[from].imported)
        found = children.find(step.substr(0, step.size() - 1));
      if (found != children.end()) {
        from = found->second;
      } else {
        from = add_child(from, step, where);
        tree_[from].is_presumed = true;
      }
    }
    return from;
  }

  void add_scene(const fs::path& file, std::size_t root, const Location& where) {
    const TextFile& text = project_.document(file, "gd_scene");
    if (!scenes_.contains(file)) scenes_.emplace(file, outline_of(text, file));
    const Outline& outline = scenes_.at(file);
    open(file, outline.real_file, where);
    const std::optional<Diagnostic> fault = fault_in([&] {
      for (const Section* section : outline.nodes) add_node(*section, root, section == outline.nodes.front());
    });
    open_.pop_back();
    if (fault) throw InputError({*fault});
  }

  struct Outline {
    fs::path real_file;
    std::vector<const Section*> nodes;
  };

  static Outline outline_of(const TextFile& text, const fs::path& file) {
    Outline outline{platform::real_path(file)};
    for (const Section& section : text.sections) {
      if (section.tag == "node") outline.nodes.push_back(&section);
    }
    if (outline.nodes.empty()) throw InputError(text.where, "the scene has no nodes");
    return outline;
  }

  void open(const fs::path& file, const fs::path& real_file, const Location& where) {
    const bool is_cycle = std::ranges::count(open_, real_file, &Opened::second) > 0;
    open_.emplace_back(project_.name_of(file), real_file);
    if (is_cycle) {
      std::vector<std::string> names;
      for (const Opened& scene : open_) names.push_back(scene.first);
      throw Refusal(where, "a scene includes itself: " + join(names, " -> "));
    }
    if (open_.size() > most::nested_scenes)
      throw Refusal(where, fmt::format("scenes are nested deeper than the limit of {}", most::nested_scenes));
  }

  void add_node(const Section& section, std::size_t root, bool is_root) {
    const Properties& header = section.header;
    const std::string name = header.text("name");
    const std::string type = header.text("type");
    const Value* instance = header.find("instance");
    const bool is_placeholder = header.find("instance_placeholder") != nullptr;
    if (is_root == (header.find("parent") != nullptr))
      throw InputError(section.where,
                       is_root ? "a scene's first node cannot have a parent" : "this node has no parent");

    std::size_t index = root;
    if (!is_root) {
      const std::size_t parent = reach(root, header.text("parent"), section.where);
      const bool is_new = !type.empty() || instance != nullptr || is_placeholder;
      index = is_new ? add_child(parent, name, section.where) : reach(parent, name, section.where);
    } else if (tree_[root].name.empty()) {
      tree_[root].name = name;
      tree_[root].where = section.where;
    }
    overrides_.spend(1, section.where);
    TreeNode& node = tree_[index];
    node.is_placeholder = node.is_placeholder || is_placeholder;
    if (instance != nullptr) add_instance(*instance, index);
    if (!type.empty()) node.type = type;
    node.properties.override_with(section.body);
  }

  void add_instance(const Value& reference, std::size_t index) {
    fs::path file;
    const std::optional<Diagnostic> fault = fault_in([&] {
      file = project_.file_of(reference);
      const std::string extension = lowercase(file.extension().generic_string());
      if (extension == ".glb" || extension == ".gltf") return add_model(model(file), index);
      if (extension == ".tscn" || extension == ".scn" || extension == ".res")
        return add_scene(file, index, reference.where());
      throw InputError(Location::of(file.generic_string()),
                       "carrysim reads scenes from .tscn, .glb and .gltf files only");
    });
    if (!fault) return;
    tree_[index].fault = fault;
    if (!file.empty()) tree_[index].faulty_file = project_.name_of(file);
  }

  Model model(const fs::path& file) {
    if (!models_.contains(file) && !unreadable_.contains(file)) {
      const auto read = [&] {
        models_.emplace(
            file, std::make_shared<const std::vector<ModelNode>>(import_model(file, project_, triangles_)));
      };
      if (const std::optional<Diagnostic> fault = fault_in(read)) unreadable_.emplace(file, *fault);
    }
    if (unreadable_.contains(file)) throw InputError({unreadable_.at(file)});
    return models_.at(file);
  }

  void add_model(const Model& model, std::size_t root) {
    std::vector<std::size_t> indices;
    for (const ModelNode& source : *model) {
      indices.push_back(indices.empty() ? root
                                        : add_child(indices[source.parent], source.name, tree_[root].where));
      TreeNode& node = tree_[indices.back()];
      node.type = source.type;
      node.imported = {model, &source};
      if (source.properties) node.properties.override_with(*source.properties);
      if (!source.fault.empty()) node.fault = {{}, source.fault};
    }
  }

  using Opened = std::pair<std::string, fs::path>;  ///< A scene's name, and its real file.

  Project& project_;
  Tree tree_;
  std::vector<Opened> open_;
  std::map<fs::path, Outline> scenes_;
  std::map<fs::path, Model> models_;
  std::map<fs::path, Diagnostic> unreadable_;
  std::map<std::pair<std::size_t, std::string>, int> last_number_;
  Budget nodes_{most::nodes, "nodes"};
  Budget overrides_{5 * most::nodes, "nodes and overrides"};
  Budget triangles_{most::triangles, "triangles"};
};

}  // namespace

Tree read_tree(const fs::path& scene, Project& project) { return TreeBuilder(project).run(scene); }

std::optional<std::size_t> follow_path(const Tree& tree, std::size_t from, std::string_view path) {
  while (!path.empty()) {
    const std::string step = take_step(path);
    if (step == ".") continue;
    if (step == ".." && from != 0) {
      from = tree[from].parent;
    } else if (tree[from].children.contains(step)) {
      from = tree[from].children.at(step);
    } else {
      return std::nullopt;
    }
  }
  return from;
}

}  // namespace carrysim::assets::godot
