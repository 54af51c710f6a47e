#include <span>

#include "load/defaults.hpp"
#include "trace/roster.hpp"

namespace carrysim::trace {
namespace {

/// A key that one side leaves out stands for its default. A name that was only changed is no difference.
class SettingsComparer {
 public:
  SettingsComparer(const Roster& roster, std::vector<SettingChange>& changes)
      : roster_(roster), changes_(changes) {}

  void compare(const std::string& path, const load::Defaults& defaults, const Node& golden,
               const Node& actual) {
    const auto is_flat = [](const Node& list) { return std::ranges::all_of(list.items, &Node::is_scalar); };
    if (golden.is_map() && actual.is_map()) return compare_maps(path, defaults, golden, actual);
    if (golden.is_list() && actual.is_list() && !(is_flat(golden) && is_flat(actual)))
      return compare_lists(path, defaults.of_item(), golden.items, actual.items);
    const auto is_same = [&](const Node& a, const Node& b) {
      return a.kind == b.kind && roster_.renamed(a.text) == b.text;
    };
    const auto is_alike = [&](const Node& a, const Node& b) {
      return is_same(a, b) || (a.kind == b.kind && a.text == b.text);
    };
    if (!is_alike(golden, actual) || !std::ranges::equal(golden.items, actual.items, is_alike))
      changes_.push_back({path, golden, actual});
  }

 private:
  static std::string below(const std::string& path, const std::string& key) {
    return path.empty() ? key : path + "." + key;
  }

  void compare_maps(const std::string& path, const load::Defaults& defaults, const Node& golden,
                    const Node& actual) {
    const bool has_names = path == "bodies" || path == "players";
    std::map<std::string_view, std::pair<const Node*, const Node*>> sides;
    for (const Node& item : golden.items)
      sides[has_names ? roster_.renamed(item.key) : item.key].first = &item;
    for (const Node& item : actual.items) sides[item.key].second = &item;
    for (const auto& [key, items] : sides) {
      const Node* was = items.first != nullptr ? items.first : defaults.of(key, golden);
      const Node* now = items.second != nullptr ? items.second : defaults.of(key, actual);
      compare(below(path, std::string(key)), defaults.below(key), was != nullptr ? *was : unset_,
              now != nullptr ? *now : unset_);
    }
  }

  /// Matching from both ends keeps one inserted step from showing as a change to all that follow it.
  void compare_lists(const std::string& path, const load::Defaults& defaults, std::span<const Node> was,
                     std::span<const Node> now) {
    for (std::vector<SettingChange> found; was.size() != now.size() && !was.empty() && !now.empty();) {
      SettingsComparer(roster_, found).compare(path, defaults, was.back(), now.back());
      if (!found.empty()) break;
      was = was.first(was.size() - 1);
      now = now.first(now.size() - 1);
    }
    for (std::size_t i = 0; i < std::max(was.size(), now.size()); ++i)
      compare(below(path, std::to_string(i)), defaults, i < was.size() ? was[i] : unset_,
              i < now.size() ? now[i] : unset_);
  }

  const Roster& roster_;
  std::vector<SettingChange>& changes_;
  const Node unset_;
};

}  // namespace

std::vector<SettingChange> compare_settings(const Node& golden, const Node& actual, const Roster& roster) {
  std::vector<SettingChange> changes;
  SettingsComparer(roster, changes).compare("", {}, golden, actual);
  return changes;
}

}  // namespace carrysim::trace
