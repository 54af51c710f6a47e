#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "core/text.hpp"
#include "embedded/heat_map_style.hpp"
#include "report/explore/reports.hpp"

namespace carrysim::report {
namespace {

/// Text and attribute values go through pugixml, which escapes them.
pugi::xml_node add_element(pugi::xml_node parent, const char* tag, std::string_view text = "",
                           std::initializer_list<std::pair<const char*, std::string>> attributes = {}) {
  pugi::xml_node element = parent.append_child(tag);
  for (const auto& [name, value] : attributes) element.append_attribute(name) = value.c_str();
  if (!text.empty()) element.text() = printable(text).c_str();
  return element;
}

std::string markup_of(const pugi::xml_document& fragment) {
  std::ostringstream out;
  fragment.print(out, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  return out.str();
}

/// Pale to dark in one hue, which reads the same with any color vision and in print.
std::string shade(double share) {
  return fmt::format("hsl({:.0f} 65% {:.0f}%)", 195 + 30 * share, 94 - 70 * share);
}

/// The tables of one metric. The last axis runs across, the one before it down, and each value of the others
/// gets a table.
class MetricMap {
 public:
  MetricMap(const explore::SweepResult& result, std::size_t quantity)
      : result_(result),
        quantity_(quantity),
        labels_(axis_labels(result)),
        across_(result.axes.back()),
        down_(result.axes.size() > 1 ? &result.axes[result.axes.size() - 2] : nullptr) {
    double least_positive = infinity;
    for (const explore::Cell& cell : result.cells) {
      const std::optional<double> value = cell.trial.measures[quantity];
      if (!value) continue;
      low_ = std::min(low_, *value);
      high_ = std::max(high_, *value);
      if (*value > 0) least_positive = std::min(least_positive, *value);
      if (cell.trial.passed()) best_ = std::min(best_.value_or(infinity), std::abs(*value));
    }
    if (!varies()) best_.reset();
    // One body that blows up must not turn all other cells the same color.
    if (low_ >= 0 && high_ > 100 * least_positive) knee_ = std::max(least_positive, high_ / 1e4);
  }

  bool varies() const { return high_ > low_; }

  void add_to(pugi::xml_node section) const {
    const pugi::xml_node legend = add_element(section, "p");
    add_element(legend, "span", amount(low_));
    add_element(legend, "span", "",
                {{"class", "scale"},
                 {"style", fmt::format("background:linear-gradient(to right,{},{},{})", shade(0), shade(0.5),
                                       shade(1))}});
    add_element(legend, "span", amount(high_) + (knee_ > 0 ? ", logarithmic" : ""));
    if (best_) add_element(legend, "span", "\u2605 nearest to zero of those that pass", {{"class", "note"}});
    add_element(legend, "span", "\u2715 a check failed; point at the cell to see why", {{"class", "note"}});
    for (std::uint64_t first = 0; first < result_.grid_size(); first += rows() * across_.values.size())
      add_table(section, first);
  }

 private:
  std::size_t rows() const { return down_ != nullptr ? down_->values.size() : 1; }
  std::string amount(double value) const {
    return checks::format_quantity(value, explore::quantities[quantity_].unit);
  }

  void add_table(pugi::xml_node section, std::uint64_t first) const {
    const std::vector<Node> settings = result_.settings({first});
    std::vector<std::string> fixed;
    for (std::size_t i = 0; i + 2 < settings.size(); ++i)
      fixed.push_back(labels_[i] + " = " + setting_text(settings[i]));
    const pugi::xml_node table = add_element(section, "table");
    add_element(table, "caption", join(fixed, ", "));
    pugi::xml_node line = add_element(table, "tr");
    add_element(line, "th");
    add_element(line, "th", labels_.back(),
                {{"class", "axis"}, {"colspan", std::to_string(across_.values.size())}});
    line = add_element(table, "tr");
    add_element(line, "th", down_ != nullptr ? labels_[labels_.size() - 2] : "", {{"class", "axis"}});
    for (const Node& value : across_.values) add_element(line, "th", setting_text(value), {{"scope", "col"}});
    for (std::size_t row = 0; row < rows(); ++row) {
      line = add_element(table, "tr");
      add_element(line, "th", down_ != nullptr ? setting_text(down_->values[row]) : "", {{"scope", "row"}});
      for (std::size_t column = 0; column < across_.values.size(); ++column)
        fill_cell(add_element(line, "td"), first + row * across_.values.size() + column);
    }
  }

  void fill_cell(pugi::xml_node cell, std::uint64_t index) const {
    const auto found = std::ranges::lower_bound(result_.cells, index, {}, &explore::Cell::index);
    if (found == result_.cells.end() || found->index != index) {
      cell.append_attribute("title") = "not run";
      return;
    }
    const explore::Trial& trial = found->trial;
    const std::optional<double> value = trial.measures[quantity_];
    if (!trial.passed()) {
      std::vector<std::string> reasons;
      for (const Diagnostic& error : trial.errors) reasons.push_back(printable(error.message));
      for (const explore::TrialFailure& failure : trial.failures)
        reasons.push_back(printable(failure.signature.check + ": " + failure.message));
      reasons.resize(trial.ran() ? reasons.size() : 1);
      cell.append_attribute("class") = "failed";
      cell.append_attribute("title") = join(reasons, "\n").c_str();
    } else if (value && std::abs(*value) == best_) {
      cell.append_attribute("class") = "best";
    }
    cell.text() = (value ? amount(*value) : trial.ran() ? "-" : "not valid").c_str();
    if (!value) return;
    const double share = varies() ? scaled(*value) / scaled(high_) : 0;
    cell.append_attribute("style") =
        fmt::format("background:{};color:{}", shade(share), share > 0.6 ? "#fff" : "#000").c_str();
  }

  double scaled(double value) const { return knee_ > 0 ? std::log1p((value - low_) / knee_) : value - low_; }

  const explore::SweepResult& result_;
  std::size_t quantity_;
  std::vector<std::string> labels_;
  const explore::Axis& across_;
  const explore::Axis* down_;
  double low_ = infinity;
  double high_ = -infinity;
  std::optional<double> best_;  ///< The least size in a cell that passes, unless all cells are alike.
  double knee_ = 0;             ///< Above this the scale is logarithmic, unless it is 0.
};

/// The first that was asked for. Otherwise one that tells the cells apart, and of those one of feel.
std::size_t opening_quantity(const explore::SweepResult& result, std::vector<std::size_t> measured,
                             const std::vector<std::size_t>& shown) {
  if (const auto wanted = std::ranges::find_first_of(shown, measured); wanted != shown.end()) return *wanted;
  std::stable_partition(measured.begin(), measured.end(),
                        [](std::size_t i) { return i >= checks::metric_fields.size(); });
  const auto varied =
      std::ranges::find_if(measured, [&](std::size_t i) { return MetricMap(result, i).varies(); });
  return varied != measured.end() ? *varied : measured.front();
}

}  // namespace

std::string heat_map(const explore::SweepResult& result, const std::vector<std::size_t>& shown) {
  const std::vector<std::size_t> measured = measured_quantities(result);
  const std::string title = "Sweep of " + result.provenance.scenario;
  pugi::xml_document head;
  pugi::xml_document body;
  add_element(head, "title", title);
  // The address chooses the metric, so it survives a reload and the page needs no script.
  for (const std::size_t i : measured) add_element(body, "i", "", {{"id", explore::quantities[i].name}});
  add_element(body, "h1", title);
  const pugi::xml_node links = add_element(body, "nav");
  if (measured.empty()) add_element(body, "p", "No run measured anything.");
  const std::size_t opening = measured.empty() ? 0 : opening_quantity(result, measured, shown);
  std::string rules;
  for (const std::size_t i : measured) {
    const std::string name = explore::quantities[i].name;
    const std::string classes = i == opening ? name + " opening" : name;
    rules += fmt::format(
        "#{0}:target ~ .{0}, #{0}:target ~ nav .{0} {{ --shown: block; --fill: CanvasText; --ink: Canvas; "
        "}}\n",
        name);
    add_element(links, "a", name, {{"href", "#" + name}, {"class", classes}});
    MetricMap(result, i).add_to(add_element(body, "section", "", {{"class", classes}}));
  }
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{0}
<style>
{1}{2}</style>
{3}
</html>
)",
                     markup_of(head), embedded::heat_map_style, rules, markup_of(body));
}

}  // namespace carrysim::report
