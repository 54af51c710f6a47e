#pragma once

#include <fmt/core.h>

#include <map>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "load/node_paths.hpp"
#include "scenario/caps.hpp"
#include "scenario/scenario.hpp"

namespace carrysim::load {

/// What a key may name.
struct Wanted {
  const char* noun;
  bool bodies = false;
  bool players = false;
  bool groups = false;  ///< Piles and ragdolls.
  bool dynamic_only = false;
};

/// The one namespace of a scenario's bodies, players, piles and ragdolls.
class Directory {
 public:
  Directory(const Scenario& scenario, Diagnostics& problems) : scenario_(scenario), problems_(problems) {
    std::map<std::string, Entry> groups;
    for (const Pile& pile : scenario.piles)
      groups.emplace(pile.name, Entry{"a pile", &Wanted::groups, pile.where});
    EntityId id = 0;
    for (const Body& body : scenario.bodies) {
      add(body.name, {"a body", &Wanted::bodies, body.where, {id}});
      for (const std::string& group : body.groups) {
        groups.try_emplace(group, Entry{"a ragdoll", &Wanted::groups, body.where})
            .first->second.ids.push_back(id);
      }
      ++id;
    }
    for (const Player& player : scenario.players)
      add(player.name, {"a player", &Wanted::players, player.where, {id++}});
    for (auto& [name, group] : groups) add(name, std::move(group));
  }

  /// Fills in `ref.ids` and completes a node path, or reports why it cannot. Does nothing for a key that was
  /// left out.
  void look_up(Ref& ref, const Wanted& wanted) {
    if (!ref) return;
    auto found = entries_.find(ref.name);
    if (found == entries_.end()) {
      std::vector<std::string> known;
      for (const auto& [name, entry] : entries_) {
        if (wanted.*entry.kind) known.push_back(name);
      }
      std::vector<std::string> matches = paths_matching(ref.name, known);
      std::erase_if(matches, [&](const std::string& name) { return !name.ends_with(ref.name); });
      if (matches.size() > 1) return problems_.add(ref.where, ambiguity(ref.name, matches));
      if (matches.empty()) {
        return problems_.add(ref.where, fmt::format("there is no {} named {}{}", wanted.noun, quote(ref.name),
                                                    path_suggestion(ref.name, known)));
      }
      found = entries_.find(ref.name = matches.front());
    }
    const Entry& entry = found->second;
    if (!(wanted.*entry.kind)) {
      return problems_.add(
          ref.where, fmt::format("{} is {}, but this needs a {}", quote(ref.name), entry.noun, wanted.noun));
    }
    if (wanted.dynamic_only && entry.kind == &Wanted::bodies &&
        scenario_.bodies[entry.ids.front()].type != BodyType::dynamic) {
      return problems_.add(ref.where, fmt::format("{} is not dynamic", quote(ref.name)));
    }
    if ((mentions_ += entry.ids.size()) > caps::mentions) {
      throw InputError(
          ref.where,
          fmt::format("more than the limit of {} mentions of bodies, with piles expanded", caps::mentions));
    }
    ref.ids = entry.ids;
  }

 private:
  struct Entry {
    const char* noun;
    bool Wanted::*kind;
    Location where;
    std::vector<EntityId> ids;
  };

  void add(const std::string& name, Entry entry) {
    const Location where = entry.where;
    if (name == "auto") problems_.add(where, "the name 'auto' is kept for 'grab: auto'");
    if (const auto [first, is_new] = entries_.emplace(name, std::move(entry)); !is_new) {
      problems_.add(where, fmt::format("{} is already the name of {} ({})", quote(name), first->second.noun,
                                       to_string(first->second.where)));
    }
  }

  const Scenario& scenario_;
  Diagnostics& problems_;
  std::map<std::string, Entry> entries_;
  std::size_t mentions_ = 0;
};

}  // namespace carrysim::load
