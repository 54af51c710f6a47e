#include "load/wildcards.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace carrysim::load {
namespace {

constexpr std::array<std::string_view, 6> named_sections{"bodies",  "piles",   "joints",
                                                         "markers", "players", "recorded"};

/// What is wrong with a path below `form`. Empty if nothing is.
std::string flaw_in(const keys::Form& form, std::string_view path) {
  using Kind = keys::Form::Kind;
  if (path.empty() || form.kind == Kind::anything || form.kind == Kind::link) return "";
  const std::string name(path.substr(0, path.find('.')));
  const std::string_view rest = path.substr(std::min(name.size() + 1, path.size()));
  const bool is_index = name == "*" || parse_number(name);
  if (form.kind == Kind::named || (form.kind == Kind::list && is_index))
    return flaw_in(*form.parts.front(), rest);
  if (form.kind == Kind::either) {
    const std::string first = flaw_in(*form.parts.front(), path);
    const std::string second = flaw_in(*form.parts.back(), path);
    return first.empty() || second.empty() ? "" : first.size() > second.size() ? first : second;
  }
  std::vector<std::string> known;
  for (const keys::KeyForm& key : form.keys) {
    if (key.name == name) return flaw_in(*key.form, rest);
    known.push_back(key.name);
  }
  return name == "*" ? "" : "unknown key " + quote(name) + suggestion(name, known);
}

}  // namespace

bool matches_nothing(const Node& root, const Assignment& assignment) {
  return std::ranges::any_of(named_sections, [&](std::string_view name) {
    const Node* section = root.find(name);
    return (assignment.path + ".").starts_with(std::string(name) + ".*.") &&
           (section == nullptr || std::ranges::all_of(section->items, &Node::is_null));
  });
}

void check_path(const keys::Form& format, const Assignment& assignment) {
  if (const std::string flaw = flaw_in(format, assignment.path); !flaw.empty())
    throw InputError(assignment.where, flaw);
}

void refuse_star_names(const Node& root, Diagnostics& problems) {
  for (const std::string_view name : named_sections) {
    const Node* section = root.find(name);
    const Node* star = section != nullptr ? section->find("*") : nullptr;
    if (star == nullptr) continue;
    problems.add(star->key_where,
                 fmt::format("'*' is no valid name, since in a path it stands for all; rename this{}",
                             name == "players"
                                 ? ", or put what all players share under 'defaults.player' in carrysim.yaml"
                                 : ""));
  }
}

}  // namespace carrysim::load
