#include <map>

#include "core/json_text.hpp"
#include "load/keys/tables.hpp"
#include "load/passes.hpp"

// A run's last bits follow the order of its bodies. That order comes from what they are, so that neither a
// name nor the layout of a file has any part in it. The lowest come first, which is also how a solver likes a
// stack.
namespace carrysim::load {
namespace {

auto height_first(Vec3 point) { return std::tuple(point.y, point.x, point.z); }

/// Sorts by `key_of`. Only among equals is `describe` called, which is slow. Twins stay as they are.
template <class T, class Key, class Describe>
void sort_by(std::vector<T>& items, const Key& key_of, const Describe& describe) {
  struct Entry {
    T* item;
    std::invoke_result_t<Key, const T&> key;
    std::string description;
  };
  std::vector<Entry> entries;
  entries.reserve(items.size());
  for (T& item : items) entries.push_back({&item, key_of(item)});
  std::ranges::stable_sort(entries, {}, &Entry::key);
  for (auto first = entries.begin(), last = first; first != entries.end(); first = last) {
    last =
        std::find_if(first + 1, entries.end(), [&](const Entry& entry) { return entry.key != first->key; });
    if (last == first + 1) continue;
    for (Entry& entry : std::span(first, last)) entry.description = describe(*entry.item);
    std::ranges::stable_sort(first, last, {}, &Entry::description);
  }
  std::vector<T> sorted;
  sorted.reserve(items.size());
  for (const Entry& entry : entries) sorted.push_back(std::move(*entry.item));
  items = std::move(sorted);
}

}  // namespace

void put_in_order(Scenario& scenario) {
  const auto start_of = [&](const auto& entity) {
    if (!entity.below) return height_first(entity.position);
    Place place = *entity.below;
    Diagnostics reported_later;
    look_up_place(place, scenario, false, reported_later);
    return height_first(place.point);
  };
  // Bodies that are alike may yet be spawned one after the other.
  std::map<std::string_view, double> spawn_times;
  for (const Incident& entry : scenario.timeline) {
    if (const auto* spawn = std::get_if<incident::Spawn>(&entry.action))
      spawn_times.emplace(spawn->target.name, entry.at);
  }
  sort_by(
      scenario.bodies,
      [&](const Body& body) {
        return std::tuple(start_of(body), body.collider.hash,
                          spawn_times.contains(body.name) ? spawn_times.at(body.name) : 0);
      },
      [](const Body& body) { return to_json(keys::body().write(body)); });
  sort_by(scenario.players, start_of,
          [](const Player& player) { return to_json(keys::player().write(player)); });

  std::map<std::string_view, std::size_t> ranks;
  if (!scenario.joints.empty()) {
    for (const Body& body : scenario.bodies) ranks.emplace(body.name, ranks.size());
  }
  std::ranges::stable_sort(scenario.joints, {}, [&](const Joint& joint) {
    const auto rank = [&](const Ref& end) { return ranks.contains(end.name) ? ranks.at(end.name) : 0; };
    return std::tuple(height_first(joint.anchor), rank(joint.body), rank(joint.other), joint.type,
                      height_first(joint.axis));
  });
}

}  // namespace carrysim::load
