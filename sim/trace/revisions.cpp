#include <utility>

#include "core/json_text.hpp"
#include "trace/diff.hpp"

namespace carrysim::trace {
namespace {

/// How a key that a scenario leaves out stands in a trace, before a revision and from it on.
struct DefaultChange {
  int revision;
  std::string_view path_end;
  std::string_view before;  ///< Empty if it is not listed.
  std::string_view after;
};

constexpr std::array default_changes{
    DefaultChange{2, ".carry.spring_constant", "800", "auto"},
    DefaultChange{2, ".carry.damping_constant", "50", "auto"},
    DefaultChange{2, ".push.impulse", "8", "auto"},
    DefaultChange{2, "world.solver_iterations", "10", ""},
    DefaultChange{2, ".carry.grip", "[0, 0, 0]", ""},
    DefaultChange{2, "world.jiggle", "true", ""},
    DefaultChange{2, ".carryable.jiggle_frequency", "1.5", ""},
    DefaultChange{2, ".carryable.jiggle_amount", "0.2", ""},
};

std::string text_of(const Node& value) { return value.is_list() ? to_json(value) : value.text; }

}  // namespace

void set_defaults_apart(Diff& diff) {
  const int golden = diff.revisions->first;
  const int actual = diff.revisions->second;
  for (SettingChange& change : std::exchange(diff.settings, {})) {
    const Node& older = golden < actual ? change.golden : change.actual;
    const Node& newer = golden < actual ? change.actual : change.golden;
    const bool is_default = std::ranges::any_of(default_changes, [&](const DefaultChange& known) {
      return (golden < known.revision) != (actual < known.revision) &&
             change.path.ends_with(known.path_end) && text_of(older) == known.before &&
             text_of(newer) == known.after;
    });
    if (!is_default) {
      diff.settings.push_back(std::move(change));
    } else if (!older.is_null()) {
      diff.defaults.push_back(std::move(change));
    }
  }
}

}  // namespace carrysim::trace
