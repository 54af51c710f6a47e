#include "suite/selection.hpp"

#include "core/error.hpp"
#include "core/glob.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace carrysim::suite {

Shard Shard::parse(const std::string& text) {
  const std::size_t slash = text.find('/');
  const double index = parse_number(text.substr(0, slash)).value_or(0);
  const double count = slash == std::string::npos ? 0 : parse_number(text.substr(slash + 1)).value_or(0);
  if (index < 1 || index > count || count > 1e9 || index != std::floor(index) || count != std::floor(count)) {
    throw InputError(Location::of("--shard " + text), "expected I/N with I from 1 to N, such as 1/4");
  }
  return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

bool Shard::contains(const std::string& name) const { return Random(0, name).index(count) + 1 == index; }

bool Selection::accepts_name(const std::string& name) const {
  return names.empty() || std::ranges::any_of(names, [&](const std::string& pattern) {
           return name.find(pattern) != std::string::npos || matches_glob(pattern, name);
         });
}

bool Selection::accepts_tags(const std::vector<std::string>& own) const {
  const auto has_any = [&](const std::vector<std::string>& wanted) {
    return std::ranges::find_first_of(own, wanted) != own.end();
  };
  return (tags.empty() || has_any(tags)) && !has_any(excluded_tags);
}

}  // namespace carrysim::suite
