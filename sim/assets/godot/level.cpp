#include "assets/godot/level.hpp"

#include <utility>

#include "assets/godot/collision.hpp"
#include "assets/godot/keys.hpp"
#include "core/text.hpp"
#include "scenario/caps.hpp"

namespace carrysim::assets::godot {
namespace {

bool is_one_of(const std::string& type, std::initializer_list<std::string_view> types) {
  return std::ranges::find(types, type) != types.end();
}

bool is_csg(const TreeNode& node) { return node.type.starts_with("CSG"); }
bool is_shape_node(const TreeNode& node) {
  return is_one_of(node.type, {"CollisionShape3D", "CollisionPolygon3D"});
}
bool is_physics_body(const TreeNode& node) {
  return is_rigid(node) || is_one_of(node.type, {"StaticBody3D", "AnimatableBody3D"});
}

/// Any other node starts its children afresh at the world's origin.
bool passes_transform_on(const TreeNode& node) {
  return node.type.empty() || node.type.ends_with("3D") ||
         is_one_of(node.type,
                   {"GridMap", "Decal", "FogVolume", "LightmapGI", "ReflectionProbe", "VoxelGI"}) ||
         (node.properties.find("transform") != nullptr &&
          node.properties.find("transform")->is_call("Transform3D"));
}

/// The editor writes `transform`. Godot also takes its parts, as people write them.
Affine local_transform(const TreeNode& node) {
  const Properties& p = node.properties;
  const Value* whole = p.find("transform");
  Affine local = whole != nullptr ? whole->transform() : node.imported ? node.imported->transform : Affine{};
  local.origin = p.vec3("position", local.origin);
  if (p.find("rotation") == nullptr && p.find("rotation_degrees") == nullptr && p.find("scale") == nullptr)
    return local;
  const Placement was = placement_of(local);
  const Vec3 angles = p.vec3("rotation_degrees", p.vec3("rotation", was.rotation * radians(1)) * degrees(1));
  const Vec3 scale = p.vec3("scale", {was.rest.axes[0].x, was.rest.axes[1].y, was.rest.axes[2].z});
  return Affine::of(local.origin, from_euler(angles), scale);
}

class LevelReader {
 public:
  LevelReader(const std::filesystem::path& scene, const BufferReader& read)
      : project_(scene.parent_path(), read),
        tree_(read_tree(scene, project_)),
        maker_(project_),
        states_(tree_.size()) {}

  Level run() {
    level_.world = placed_at(world_keys(project_), tree_.front().where);
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      level_.nodes.push_back(tree_[i].path);
      if (tree_[i].fault) note_fault(i, *tree_[i].fault, tree_[i].faulty_file);
      attempt(i, [&] { place(i); });
    }
    for (std::size_t i = 0; i < tree_.size(); ++i) attempt(i, [&] { visit(i); });
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      if (tree_[i].type.ends_with("Joint3D")) attempt(i, [&] { add_joint(i); });
    }
    return std::move(level_);
  }

 private:
  struct State {
    Affine local;
    Affine global;
    bool is_paused = false;
    std::optional<std::size_t> presumed;  ///< The topmost node at or above it that nothing defines.
    std::string body;                     ///< The name of the body that it made.
  };

  template <class Action>
  void attempt(std::size_t i, const Action& action) {
    if (const std::optional<Diagnostic> fault = fault_in(action)) note_fault(i, *fault);
  }

  void note_fault(std::size_t i, const Diagnostic& cause, const std::string& file = "") {
    level_.omissions.push_back({tree_[i].path, tree_[i].where, to_string(cause), true, file});
  }

  void omit(std::size_t i, std::string reason) {
    level_.omissions.push_back({tree_[i].path, tree_[i].where, std::move(reason)});
  }

  /// The root goes by its own name, unless a child has that too.
  const std::string& name_of(std::size_t i) const {
    const TreeNode& node = tree_[i];
    return i == 0 && !node.name.empty() && !node.children.contains(node.name) ? node.name : node.path;
  }

  void place(std::size_t i) {
    enum ProcessMode { inherit = 0, disabled = 4 };
    const TreeNode& node = tree_[i];
    const State above = i == 0 ? State{} : states_[node.parent];
    State& state = states_[i];
    state.presumed = above.presumed || !node.is_presumed ? above.presumed : i;
    const std::int64_t mode = node.properties.whole("process_mode", inherit, inherit, disabled);
    state.is_paused = mode == inherit ? above.is_paused : mode == disabled;
    if (node.type.empty() || !passes_transform_on(node)) {
      // What is not known may be 2D.
      const Value* transform = node.properties.find("transform");
      if (!node.type.empty() || (transform != nullptr && !transform->is_call("Transform3D"))) return;
      if (transform != nullptr) state.local = transform->transform();
    } else {
      state.local = local_transform(node);
    }
    state.global = node.properties.flag("top_level") ? state.local : above.global * state.local;
    const auto& [x, y, z] = state.global.axes;
    if (!(length(state.global.origin) + length(x) + length(y) + length(z) < caps::magnitude)) {
      state = {};
      throw InputError({}, "its transform is too large");
    }
  }

  void require_known_place(std::size_t i) const {
    if (const std::optional<std::size_t> presumed = states_[i].presumed) {
      throw InputError({},
                       fmt::format("its place is not known, since there is no node {} in {}",
                                   quote(tree_[*presumed].name), quote(name_of(tree_[*presumed].parent))));
    }
  }

  void visit(std::size_t i) {
    const TreeNode& node = tree_[i];
    const bool is_csg_root = is_csg(node) && (i == 0 || !is_csg(tree_[node.parent]));
    if (is_physics_body(node) || node.type == "GridMap" ||
        (is_csg_root && node.properties.flag("use_collision"))) {
      add_body(i);
    } else if (is_shape_node(node)) {
      note_if_stray(i);
    } else if (node.type == "Marker3D") {
      if (states_[i].presumed) return omit(i, "a marker whose place is not known");
      add_marker(i);
    } else if (node.type == "CharacterBody3D") {
      omit(i, "a character; the scenario's players take its place");
      if (states_[i].presumed) return;
      add_marker(i);
      level_.characters.push_back(name_of(i));
    } else if (is_one_of(node.type, {"Area3D", "PhysicalBone3D"})) {
      omit(i, node.type == "Area3D" ? "an area, which is not solid" : "a bone of a ragdoll");
    } else if (is_one_of(node.type, {"SoftBody3D", "Terrain3D", "VoxelTerrain", "VoxelLodTerrain"})) {
      throw InputError({}, "carrysim has no " + node.type);
    } else if (node.is_placeholder) {
      omit(i, "a placeholder, which only a script loads");
    } else if (node.is_presumed && node.properties.find("shape") != nullptr) {
      require_known_place(i);
    }
  }

  void add_marker(std::size_t i) {
    level_.markers.add(name_of(i),
                       placed_at(Node::vector(placement_of(states_[i].global).position), tree_[i].where));
  }

  /// Godot gives a shape only to its direct parent.
  void note_if_stray(std::size_t i) {
    const TreeNode& parent = tree_[tree_[i].parent];
    if (i != 0 &&
        (is_physics_body(parent) || is_one_of(parent.type, {"Area3D", "CharacterBody3D", "PhysicalBone3D"})))
      return;
    if (parent.type.empty()) throw InputError({}, "it is not known what kind of node its parent is");
    omit(i, "its parent is no body, so Godot ignores it too");
  }

  void add_body(std::size_t i) {
    enum class WhenDisabled { remove, make_static, keep_active };
    const TreeNode& node = tree_[i];
    require_known_place(i);
    const bool is_paused = states_[i].is_paused && is_physics_body(node);
    const WhenDisabled mode = is_paused
                                  ? static_cast<WhenDisabled>(node.properties.whole("disable_mode", 0, 0, 2))
                                  : WhenDisabled::keep_active;
    if (mode == WhenDisabled::remove) return omit(i, "its process_mode is disabled");
    if (is_collapsed(states_[i].global)) return omit(i, "its scale is zero");
    const Placement placement = placement_of(states_[i].global);
    LevelBody body{node.path, body_keys(node, placement, project_)};
    if (mode == WhenDisabled::make_static) body.keys.find("type")->text = "static";

    const std::size_t omitted = level_.omissions.size();
    if (is_physics_body(node)) {
      for (const auto& [name, child] : node.children) add_shape(child, placement.rest, body);
    } else {
      add_branch(i, placement.rest, body);
    }
    if (body.colliders.empty()) {
      if (omitted == level_.omissions.size()) omit(i, "it has no shape");
      return;
    }
    if (const std::vector<std::string> lacking = unmodeled_properties(node); !lacking.empty())
      warn(body, i, "is simulated without its " + join(lacking, ", "));
    if (is_dynamic(node)) adapt_to_motion(body, i, placement);
    store(i, std::move(body));
  }

  void warn(LevelBody& body, std::size_t i, const std::string& how) const {
    body.caveats.push_back({tree_[i].where, fmt::format("'{}' {}", name_of(i), how)});
  }

  void add_colliders(std::size_t i, const Affine& at, LevelBody& body) {
    for (Collider& collider : maker_.colliders_of(tree_[i], at))
      body.colliders.push_back(std::move(collider));
  }

  void add_shape(std::size_t i, const Affine& scale, LevelBody& body) {
    if (!is_shape_node(tree_[i])) return;
    attempt(i, [&] {
      if (tree_[i].properties.flag("disabled")) return omit(i, "it is disabled");
      const std::size_t before = body.colliders.size();
      add_colliders(i, scale * states_[i].local, body);
      if (body.colliders.size() == before) omit(i, "its shape is empty");
    });
  }

  /// A GridMap, or a CSG node with all that is joined to it.
  void add_branch(std::size_t i, const Affine& at, LevelBody& body) {
    attempt(i, [&] { add_colliders(i, at, body); });
    for (const auto& entry : tree_[i].children) {
      const std::size_t child = entry.second;
      if (!is_csg(tree_[i]) || !is_csg(tree_[child])) continue;
      attempt(child, [&] {
        if (!tree_[child].properties.flag("visible", true))
          return omit(child, "it is hidden, so CSG leaves it out");
        if (const std::int64_t operation = tree_[child].properties.whole("operation", 0, 0, 2);
            operation != 0) {
          throw InputError(
              {}, fmt::format("carrysim does not work out a CSG {}; in Godot, bake the collision shape",
                              operation == 1 ? "intersection" : "subtraction"));
        }
        add_branch(child, at * states_[child].local, body);
      });
    }
  }

  void adapt_to_motion(LevelBody& body, std::size_t i, const Placement& placement) {
    for (Collider& collider : body.colliders) {
      if (collider.facets.empty()) continue;
      collider.parts.push_back({solid_hull(std::exchange(collider.facets, {}))});
      warn(body, i, "is simulated with a convex hull in place of its concave shape");
    }
    const auto is_scaled = [](Vec3 axis) { return std::abs(length(axis) - 1) > 0.01; };
    if (!runs_on_jolt(project_) && std::ranges::any_of(placement.rest.axes, is_scaled))
      warn(body, i, "is simulated at its scale, which Godot Physics drops from a rigid body");
  }

  void store(std::size_t i, LevelBody body) {
    const auto is_convex = [](const Collider& collider) { return collider.facets.empty(); };
    const auto concave = std::stable_partition(body.colliders.begin(), body.colliders.end(), is_convex);
    if (concave != body.colliders.begin() && concave != body.colliders.end()) {
      LevelBody half{body.node,
                     body.keys,
                     {std::make_move_iterator(concave), std::make_move_iterator(body.colliders.end())}};
      body.colliders.erase(concave, body.colliders.end());
      finish(name_of(i) + std::string(concave_half), std::move(half));
    }
    finish(name_of(i), std::move(body));
    states_[i].body = name_of(i);
  }

  /// Copies of one prefab share their shape, and so its index.
  void finish(const std::string& name, LevelBody body) {
    bodies_.spend(1, body.keys.where);
    const auto shape = std::make_shared<const ImportedShape>(shape_of(body));
    body.shape = shapes_.try_emplace(shape->hash(), shape).first->second;
    level_.bodies.emplace(name, std::move(body));
  }

  void add_joint(std::size_t i) {
    const TreeNode& node = tree_[i];
    std::vector<std::size_t> ends;
    for (const char* key : {"node_a", "node_b"}) {
      const std::string path = node.properties.text(key);
      if (path.empty()) continue;
      const std::optional<std::size_t> end = follow_path(tree_, i, path);
      if (!end && (path.front() == '%' || path.front() == '/'))
        throw InputError({}, fmt::format("carrysim follows only relative paths, not {}", quote(path)));
      if (!end || states_[*end].body.empty())
        return omit(i, fmt::format("its {} is no body with a shape", key));
      ends.push_back(*end);
    }
    if (ends.empty() || (ends.size() == 2 && ends[0] == ends[1])) return omit(i, "it joins nothing");
    require_known_place(i);

    Node keys = joint_keys(node, states_[i].global, project_);
    const bool slider_turns =
        node.type == "SliderJoint3D" && node.properties.number("angular_limit/lower_angle", 0) !=
                                            node.properties.number("angular_limit/upper_angle", 0);
    for (const std::size_t end : ends) {
      if (!is_dynamic(tree_[end]) || (!keys.is_null() && !slider_turns)) continue;
      warn(level_.bodies.at(states_[end].body), end,
           fmt::format("is simulated without the {} '{}'", keys.is_null() ? node.type : "turning of",
                       node.name));
    }
    if (keys.is_null()) return omit(i, "carrysim has no " + node.type);
    std::array<std::string, 2> names{states_[ends.front()].body, states_[ends.back()].body};
    // A lone body is node_a to Godot Physics, and node_b to Jolt.
    if (ends.size() == 1) names[runs_on_jolt(project_) ? 0 : 1] = add_anchor(i);
    keys.add("body", Node::of(names[0])).add("other", Node::of(names[1]));
    level_.joints.add(name_of(i), placed_at(std::move(keys), node.where));
  }

  std::string add_anchor(std::size_t i) {
    Node keys = Node::map().add("type", Node::of("static")).add("sphere", Node::number(0.01));
    keys.add("position", Node::vector(states_[i].global.origin)).add("layers", Node::list());
    std::string name = name_of(i) + ":world";
    level_.anchors.add(name, placed_at(std::move(keys), tree_[i].where));
    return name;
  }

  Project project_;
  Tree tree_;
  ColliderMaker maker_;
  std::vector<State> states_;
  Budget bodies_{caps::bodies, "bodies"};
  std::map<std::string, std::shared_ptr<const ImportedShape>> shapes_;  ///< By hash.
  Level level_;
};

}  // namespace

Level read_level(const std::filesystem::path& scene, const BufferReader& read) {
  return LevelReader(scene, read).run();
}

}  // namespace carrysim::assets::godot
