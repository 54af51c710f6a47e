#include "trace/roster.hpp"

#include <fmt/core.h>

#include <deque>

#include "core/json_text.hpp"

namespace carrysim::trace {

/// One trace's entities, by its own ids.
class Roster::Side {
 public:
  Side(const Trace& trace, const StoredFrame& start) : trace_(trace), starts_(trace.names.size()) {
    for (EntityId id = 0; id < size(); ++id) ids_.emplace(name(id), id);
    for (const auto& [id, state] : start.changes) starts_[id] = &state;
  }

  EntityId size() const { return static_cast<EntityId>(starts_.size()); }
  const std::string& name(EntityId id) const { return trace_.names[id]; }
  EntityId find(const std::string& name) const { return ids_.contains(name) ? ids_.at(name) : no_entity; }
  bool stores(EntityId id) const { return starts_[id] != nullptr; }

  bool is(EntityId id, std::string_view type) const {
    const Node* stated = trace_.shapes.items[id].find("type");
    return stated != nullptr && stated->text == type;
  }

  /// Empty unless it comes from a Godot scene.
  std::string collider(EntityId id) const {
    const Node* collider = trace_.shapes.items[id].find("collider");
    return collider != nullptr ? to_json(*collider) : "";
  }

  /// What it is and where it starts, to a millimeter, without any name.
  std::string likeness(EntityId id) const {
    Node shape = trace_.shapes.items[id];
    std::erase_if(shape.items, [](const Node& item) { return item.key == "pile" || item.key == "limits"; });
    const Pose pose = stores(id) ? starts_[id]->pose : Pose{};
    std::string text = to_json(shape);
    for (const double value : {pose.position.x, pose.position.y, pose.position.z, pose.rotation.x,
                               pose.rotation.y, pose.rotation.z})
      text += fmt::format(" {}", std::round(value * 1000) + 0.0);
    return text;
  }

 private:
  const Trace& trace_;
  std::vector<const State*> starts_;
  std::map<std::string_view, EntityId> ids_;
};

Roster::Roster(const Trace& golden_trace, const StoredFrame& golden_start, const Trace& actual_trace,
               const StoredFrame& actual_start)
    : names_(actual_trace.names), is_shared_(names_.size()) {
  const Side golden(golden_trace, golden_start);
  const Side actual(actual_trace, actual_start);
  std::map<std::string, std::deque<EntityId>> newcomers;
  for (EntityId id = 0; id < actual.size(); ++id) {
    if (actual.is(id, "static")) statics_.insert(names_[id]);
    if (golden.find(names_[id]) == no_entity) newcomers[actual.likeness(id)].push_back(id);
  }

  for (EntityId own = 0; own < golden.size(); ++own) {
    EntityId id = actual.find(golden.name(own));
    if (id == no_entity) {
      if (std::deque<EntityId>& alike = newcomers[golden.likeness(own)]; !alike.empty()) {
        id = alike.front();
        alike.pop_front();
        renames_[golden.name(own)] = names_[id];
      }
    }
    id != no_entity ? pair_up(golden, own, actual, id) : note_missing(golden, own);
  }

  for (const auto& [likeness, ids] : newcomers) {
    for (const EntityId id : ids) {
      if (!actual.is(id, "player")) {
        added_.insert(names_[id]);
      } else if (actual.stores(id)) {
        mismatches_.push_back(names_[id] + " is not in the golden");
      }
    }
  }
}

void Roster::pair_up(const Side& golden, EntityId own, const Side& actual, EntityId id) {
  const std::string& name = golden.name(own);
  golden_ids_.push_back(id);
  is_shared_[id] = golden.stores(own) && actual.stores(id);
  if (golden.stores(own) != actual.stores(id))
    mismatches_.push_back(name + (actual.stores(id) ? " is not in the golden" : " is only in the golden"));
  // Moving a shape within its body must count as moving the body does, which the first frame shows.
  const std::string was = golden.collider(own);
  const std::string now = actual.collider(id);
  if (was != now && !was.empty() && !now.empty())
    mismatches_.push_back(name + " has another shape than in the golden");
}

void Roster::note_missing(const Side& golden, EntityId own) {
  const std::string& name = golden.name(own);
  golden_ids_.push_back(static_cast<EntityId>(names_.size()));
  names_.push_back(name);
  if (golden.is(own, "static")) {
    removed_.push_back(name);
  } else if (golden.stores(own)) {
    mismatches_.push_back(name + " is only in the golden");
  }
}

void Roster::describe(Diff& diff) const {
  diff.renamed.assign(renames_.begin(), renames_.end());
  diff.added.assign(added_.begin(), added_.end());
  diff.removed = removed_;
  diff.structure.insert(diff.structure.end(), mismatches_.begin(), mismatches_.end());
}

const std::string& Roster::renamed(const std::string& name) const {
  const auto found = renames_.find(name);
  return found != renames_.end() ? found->second : name;
}

bool Roster::is_among_new(const NamedEvent& event) const {
  const auto is_aside = [&](const std::string& name) {
    return name.empty() || added_.contains(name) || statics_.contains(name);
  };
  return (added_.contains(event.body) || added_.contains(event.other)) && event.player.empty() &&
         is_aside(event.body) && is_aside(event.other);
}

}  // namespace carrysim::trace
