#include <fmt/core.h>

#include "core/text.hpp"
#include "load/node_paths.hpp"
#include "load/passes.hpp"

namespace carrysim::load {
namespace {

constexpr std::size_t most_places_listed = 4;

struct NamedPlace {
  std::string_view path;
  Vec3 point;
  EntityId body = no_entity;
};

bool ends_path(std::string_view path, std::string_view end) {
  return path.size() > end.size() && path.ends_with(end) && path[path.size() - end.size() - 1] == '/';
}

std::string list_places(const std::vector<NamedPlace>& places) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(places.size(), most_places_listed); ++i)
    names.push_back(
        fmt::format("the {} '{}'", places[i].body == no_entity ? "marker" : "body", places[i].path));
  if (places.size() > names.size()) names.push_back(fmt::format("{} more", places.size() - names.size()));
  return either_of(names);
}

std::string suggest_place(const std::string& typed, const std::vector<NamedPlace>& places) {
  std::vector<std::string> known;
  known.reserve(places.size());
  for (const NamedPlace& place : places) known.emplace_back(place.path);
  return path_suggestion(typed, known);
}

}  // namespace

void look_up_place(Place& place, const Scenario& scenario, bool may_be_body, Diagnostics& problems) {
  if (!place.name) return;
  std::vector<NamedPlace> all;
  all.reserve(scenario.markers.size());
  for (const Marker& marker : scenario.markers) all.push_back({marker.name, marker.position});
  for (std::size_t i = 0; may_be_body && i < scenario.bodies.size(); ++i)
    all.push_back({scenario.bodies[i].name, {}, static_cast<EntityId>(i)});

  const std::string& name = place.name.name;
  std::vector<NamedPlace> found;
  std::ranges::copy_if(all, std::back_inserter(found), [&](const NamedPlace& p) { return p.path == name; });
  if (found.empty()) {
    std::ranges::copy_if(all, std::back_inserter(found),
                         [&](const NamedPlace& p) { return ends_path(p.path, name); });
  }
  if (found.empty()) {
    problems.add(place.name.where,
                 fmt::format("there is no {}marker named {}{}", may_be_body ? "body or " : "", quote(name),
                             suggest_place(name, all)));
  } else if (found.size() > 1) {
    problems.add(place.name.where, fmt::format("{} could be {}", quote(name), list_places(found)));
  } else if (found.front().body == no_entity) {
    place.point = found.front().point;
  } else {
    place.name.ids = {found.front().body};
  }
}

}  // namespace carrysim::load
