#pragma once

#include <array>
#include <optional>
#include <string>

#include "checks/findings.hpp"

namespace carrysim::explore {

/// A number that a run gives: one of the checks' metrics, or one of feel.
struct Quantity {
  const char* name;
  const char* unit;
};

inline constexpr auto quantities = [] {
  std::array<Quantity, checks::metric_fields.size() + checks::feel_fields.size()> all{};
  std::size_t next = 0;
  for (const checks::MetricField& field : checks::metric_fields) all[next++] = {field.name, "m"};
  for (const checks::FeelField& field : checks::feel_fields) all[next++] = {field.name, field.unit};
  return all;
}();

/// By index into `quantities`, rounded to 1e-6. A value is empty if the run did not show it.
using Measures = std::array<std::optional<double>, quantities.size()>;

/// Throws InputError, placed at `flag`, if there is no such quantity.
std::size_t quantity_index(const std::string& name, const std::string& flag = "");

/// The farthest from zero of each quantity, over all bodies and players, or over the body, player or pile
/// called `only`.
Measures measure(const Scene& scene, const checks::Findings& findings, const std::string& only = "");

/// The pile that a body belongs to, or else `name` itself.
std::string family_of(const Scene& scene, const std::string& name);

/// Throws InputError unless `only` is empty, or names something that measure() would find.
void require_measurable(const Scenario& scenario, const std::string& only);

}  // namespace carrysim::explore
