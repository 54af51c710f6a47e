#include "explore/vary/interval.hpp"

#include <fmt/core.h>

#include <set>
#include <sstream>

#include "core/portable.hpp"
#include "core/text.hpp"
#include "load/catalog.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::explore {
namespace {

constexpr int exact_digits = 12;  // Hides the error of 0.1 + 0.2.

using KeyNames = std::set<std::string, std::less<>>;

bool is_whole(const load::keys::Form& form) {
  return form.kind == load::keys::Form::Kind::integer ||
         (!form.parts.empty() &&
          std::ranges::all_of(form.parts, [](const auto& part) { return is_whole(*part); }));
}

void collect_whole_keys(const load::keys::Form& form, KeyNames& names) {
  for (const load::keys::FormPtr& part : form.parts) collect_whole_keys(*part, names);
  for (const load::keys::KeyForm& key : form.keys) {
    if (is_whole(*key.form)) names.insert(key.name);
    collect_whole_keys(*key.form, names);
  }
}

}  // namespace

bool takes_whole_numbers(std::string_view path, std::string_view key, const load::Resources& resources) {
  if (resources.models && path.find(".carry") != std::string_view::npos) {
    for (const auto& model : resources.models->models()) {
      const auto setting = std::ranges::find(model->keys, key, &carry::ModelKey::name);
      if (setting != model->keys.end()) return setting->kind == carry::ModelKey::Kind::integer;
    }
  }
  static const KeyNames names = [] {
    KeyNames found;
    collect_whole_keys(*load::keys::scenario().form, found);
    return found;
  }();
  return names.contains(key);
}

std::optional<Interval> Interval::parse(const Node& node, bool whole) {
  const std::size_t dots = node.text.find("..");
  if (!node.is_scalar() || dots == std::string::npos) return std::nullopt;
  const std::optional<double> low = parse_number(replaced(node.text.substr(0, dots), {{" ", ""}}));
  if (!low) return std::nullopt;

  const auto refuse = [&](const std::string& cause) {
    return InputError(node.where, fmt::format("the range {} {}", quote(node.text), cause));
  };
  std::istringstream rest(node.text.substr(dots + 2));
  std::array<std::string, 4> words;
  for (std::string& word : words) rest >> word;
  const std::optional<double> high = parse_number(words[0]);
  const bool logarithmic = lowercase(words[1]) == "log" && words[2].empty();
  const std::optional<double> step =
      lowercase(words[1]) == "step" && words[3].empty() ? parse_number(words[2]) : std::nullopt;
  if (!high || node.text[dots + 2] == '.' || !(words[1].empty() || logarithmic || step))
    throw refuse("must be written as 1..4, 1..4 log or 1..4 step 0.5");
  if (*high < *low) throw refuse("must start with its lesser end");
  if (std::max(-*low, *high) > caps::magnitude) throw refuse("goes beyond the limit of 1e9");
  if (logarithmic && *low <= 0) throw refuse("must lie above 0 to be logarithmic");
  if (step && *step <= 0) throw refuse("needs a step above 0");
  return Interval{*low, *high, logarithmic, step.value_or(0), whole};
}

double Interval::size() const { return std::floor((high - low) / (step > 0 ? step : 1) + 1e-9) + 1; }

double Interval::at(double share, int digits) const {
  if (step > 0 || (whole && !logarithmic)) {
    const double offset = std::min(std::floor(share * size()), size() - 1) * (step > 0 ? step : 1);
    return std::abs(low + offset) < 1e-9 * offset ? 0 : to_digits(low + offset, exact_digits);
  }
  const double value = logarithmic ? low * portable::pow(high / low, share) : low + (high - low) * share;
  if (whole) return std::round(value);
  // A narrow range far from zero needs more digits, or all its values would be the same.
  for (double size = std::abs(value); size > 10 * (high - low) && digits < exact_digits; size /= 10) ++digits;
  return std::clamp(to_digits(value, digits), low, high);
}

std::vector<double> Interval::grid(int count) const {
  const double values = step > 0 ? size() : count;
  std::vector<double> found;
  found.reserve(static_cast<std::size_t>(values));
  for (int i = 0; i < values; ++i) found.push_back(at(step > 0 ? (i + 0.5) / values : i / (values - 1), 4));
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

double to_digits(double value, int significant_digits) {
  return parse_number(fmt::format("{:.{}g}", value, significant_digits)).value_or(value) + 0.0;  // Never -0.
}

std::string_view key_at(std::string_view path) {
  while (true) {
    const std::size_t dot = path.rfind('.');
    const std::string_view last = path.substr(dot + 1);
    if (dot == std::string_view::npos || last.find_first_not_of("0123456789*") != std::string_view::npos)
      return last;
    path = path.substr(0, dot);
  }
}

}  // namespace carrysim::explore
