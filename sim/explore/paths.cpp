#include "explore/paths.hpp"

namespace carrysim::explore {
namespace {

std::string_view take_name(std::string_view& path) {
  const std::string_view name = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(name.size() + 1, path.size()));
  return name;
}

}  // namespace

bool overlap(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    const std::string_view in_a = take_name(a);
    if (const std::string_view in_b = take_name(b); in_a != in_b && in_a != "*" && in_b != "*") return false;
  }
  return true;
}

bool covers(std::string_view whole, std::string_view part) {
  while (!whole.empty() && !part.empty()) {
    const std::string_view name = take_name(whole);
    if (take_name(part) != name && name != "*") return false;
  }
  return whole.empty();
}

}  // namespace carrysim::explore
