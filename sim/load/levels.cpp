#include "load/levels.hpp"

#include <fmt/core.h>

#include <set>

#include "assets/godot/keys.hpp"
#include "assets/store.hpp"
#include "load/assignment.hpp"
#include "load/keys/form.hpp"
#include "load/node_paths.hpp"

namespace carrysim::load {
namespace {

namespace godot = assets::godot;

/// The `skip` key, for one scene at a time.
class SkipList {
 public:
  SkipList(const Node* skip, Diagnostics& problems) : problems_(problems) {
    if (skip == nullptr || skip->kind == Node::Kind::blank) return;
    for (const Node& item : skip->is_list() ? skip->items : std::vector<Node>{*skip}) {
      if (item.is_scalar()) {
        entries_.push_back({item});
      } else {
        keys::mismatch(item, "a node path", problems);
      }
    }
  }

  void enter(const godot::Level& level) {
    nodes_.clear();
    files_.clear();
    std::vector<std::string> files;
    for (const godot::Omission& omission : level.omissions) {
      if (!omission.file.empty()) files.push_back(omission.file);
    }
    for (Entry& entry : entries_) {
      const std::string& typed = entry.typed.text;
      const std::vector<std::string> nodes = paths_matching(typed, level.nodes);
      if (nodes.size() > 1 && !is_glob(typed)) problems_.add(entry.typed.where, ambiguity(typed, nodes));
      nodes_.insert(nodes.begin(), nodes.end());
      // No node has a dot in its name.
      const std::vector<std::string> named =
          paths_matching(replaced(typed, {{"res://", ""}}),
                         typed.find('.') != typed.npos ? files : std::vector<std::string>());
      files_.insert(named.begin(), named.end());
      entry.is_used = entry.is_used || !nodes.empty() || !named.empty();
      if (!entry.is_used && entry.hint.empty()) entry.hint = path_suggestion(typed, level.nodes);
    }
  }

  bool covers(std::string path) const {
    for (; !nodes_.contains(path); path.resize(path.rfind('/'))) {
      if (path.find('/') == path.npos) return false;
    }
    return true;
  }

  bool covers(const godot::Omission& omission) const {
    return covers(omission.node) || files_.contains(omission.file);
  }

  /// Only the topmost of each branch.
  void list_in(LevelSurvey& survey) const {
    for (const std::string& node : nodes_) {
      if (node.find('/') == node.npos || !covers(node.substr(0, node.rfind('/'))))
        survey.omissions.push_back({node, {}, "the scenario skips it"});
    }
  }

  void report_unused() const {
    for (const Entry& entry : entries_) {
      if (!entry.is_used)
        problems_.add(entry.typed.where,
                      fmt::format("there is no node {} to skip{}", quote(entry.typed.text), entry.hint));
    }
  }

 private:
  struct Entry {
    Node typed;
    bool is_used = false;
    std::string hint;
  };

  Diagnostics& problems_;
  std::vector<Entry> entries_;
  std::set<std::string> nodes_;
  std::set<std::string> files_;
};

/// Null if all of its shapes are skipped.
Node collider_keys(const std::string& name, const godot::LevelBody& body, const Node& file,
                   const SkipList& skips) {
  std::set<std::string> skipped;
  bool has_shape = false;
  for (const godot::Collider& collider : body.colliders) {
    if (skips.covers(collider.node)) {
      skipped.insert(collider.node);
    } else {
      has_shape = true;
    }
  }
  if (!has_shape) return {};
  Node keys = Node::map().add("node", Node::of(name));
  if (!skipped.empty()) keys.add("skip", Node::words({skipped.begin(), skipped.end()}));
  return godot::placed_at(std::move(keys), body.keys.where).add("file", file);
}

Node fragment_of(const godot::Level& level, const Node& file, const SkipList& skips) {
  const auto kept = [&](Node section) {
    std::erase_if(section.items,
                  [&](const Node& item) { return skips.covers(item.key.substr(0, item.key.find(':'))); });
    return section;
  };
  Node bodies = kept(level.anchors);
  for (const auto& [name, body] : level.bodies) {
    if (Node collider = collider_keys(name, body, file, skips); !collider.is_null())
      bodies.add(name, body.keys).items.back().add("collider", std::move(collider));
  }
  Node fragment = Node::map().add("world", level.world).add("bodies", std::move(bodies));
  return fragment.add("joints", kept(level.joints)).add("markers", kept(level.markers));
}

void refuse_shared_names(const Node& base, const Node& fragment, const Node& file, Diagnostics& problems) {
  for (const char* section : {"bodies", "joints", "markers"}) {
    if (base.find(section) == nullptr) continue;
    std::vector<std::string> taken = base.find(section)->keys();
    std::ranges::sort(taken);
    for (const Node& item : fragment.find(section)->items) {
      if (!std::ranges::binary_search(taken, item.key)) continue;
      return problems.add(
          file.where, fmt::format("an earlier scene has a node {} too; in Godot, instance both in one scene",
                                  quote(item.key)));
    }
  }
}

}  // namespace

bool is_godot_scene(const std::filesystem::path& file) {
  const std::string extension = lowercase(file.extension().generic_string());
  return extension == ".tscn" || extension == ".scn";
}

std::vector<std::string> underlay_scenes(Node& document, const std::vector<IncludedScene>& scenes,
                                         assets::MeshStore& store, Diagnostics& problems,
                                         LevelSurvey* survey) {
  const Node* skip = keys::given(document, "skip");
  if (scenes.empty()) {
    if (skip != nullptr) problems.add(skip->key_where, "'skip' needs a Godot scene under 'include'");
    return {};
  }
  SkipList skips(skip, problems);
  Node base = Node::map();
  std::set<const godot::Level*> seen;  // Two fragments may include the same scene.
  for (const IncludedScene& scene : scenes) {
    const godot::Level& level = store.level(scene.file);
    if (!seen.insert(&level).second) continue;
    skips.enter(level);
    if (survey != nullptr) skips.list_in(*survey);
    for (godot::Omission omission : level.omissions) {
      omission.is_fault = omission.is_fault && !skips.covers(omission);
      if (survey != nullptr && !skips.covers(omission.node)) survey->omissions.push_back(omission);
      if (survey == nullptr && omission.is_fault) problems.add(omission.where, complaint_about(omission));
    }
    Node fragment = fragment_of(level, scene.name, skips);
    refuse_shared_names(base, fragment, scene.name, problems);
    overlay(base, std::move(fragment));
  }
  skips.report_unused();
  std::vector<std::string> joints = base.find("joints")->keys();
  apply_overrides(base, document, problems);
  std::erase_if(base.items, [](const Node& section) { return section.items.empty(); });
  base.where = document.where;
  overlay(base, std::move(document));
  document = std::move(base);
  return joints;
}

std::string complaint_about(const godot::Omission& fault) {
  return fmt::format("cannot read the node '{}': {}; to go on without it, list it under 'skip'", fault.node,
                     fault.reason);
}

void settle_joints(Node& document, const std::vector<std::string>& joints) {
  Node* section = document.find("joints");
  const Node* bodies = document.find("bodies");
  if (joints.empty() || section == nullptr || bodies == nullptr) return;
  std::map<std::string, bool> is_dynamic;
  for (const Node& body : bodies->items) {
    const Node* type = keys::given(body, "type");
    is_dynamic[body.key] = type == nullptr || lowercase(type->text) == "dynamic";
  }
  const std::set<std::string> of_scenes(joints.begin(), joints.end());
  std::set<std::string> idle;
  for (Node& joint : section->items) {
    Node* body = joint.find("body");
    Node* other = joint.find("other");
    if (!of_scenes.contains(joint.key) || body == nullptr || other == nullptr) continue;
    // An end that the scenario has named anew is for the resolver to judge.
    if (body->where.file != other->where.file) continue;
    if (!is_dynamic.contains(body->text) || !is_dynamic.contains(other->text) ||
        (!is_dynamic.at(body->text) && !is_dynamic.at(other->text))) {
      idle.insert(joint.key);
    } else if (!is_dynamic.at(body->text)) {
      std::swap(body->text, other->text);
      if (Node* axis = joint.find("axis")) {
        for (Node& part : axis->items) part.text = exact(0 - parse_number(part.text).value_or(0));
      }
    }
  }
  std::erase_if(section->items, [&](const Node& joint) { return idle.contains(joint.key); });
}

}  // namespace carrysim::load
