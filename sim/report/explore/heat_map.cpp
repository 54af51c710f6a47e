#include <fmt/core.h>

#include "core/text.hpp"
#include "embedded/heat_map_style.hpp"
#include "report/explore/sweep_report.hpp"

namespace carrysim {
namespace {

std::string as_html(std::string_view text) {
  return replaced(printable(text), {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

/// Pale to dark in one hue, which reads the same with any color vision and in print.
std::string shade(double share) {
  return fmt::format("hsl({:.0f} 65% {:.0f}%)", 195 + 30 * share, 94 - 70 * share);
}

/// The tables of one metric. The last axis runs across, the one before it down, and each value of the others
/// gets a table.
class MetricMap {
 public:
  MetricMap(const SweepResult& result, std::size_t quantity)
      : result_(result),
        quantity_(quantity),
        labels_(axis_labels(result)),
        across_(result.axes.back()),
        down_(result.axes.size() > 1 ? &result.axes[result.axes.size() - 2] : nullptr) {
    double least_positive = infinity;
    for (const Cell& cell : result.cells) {
      const std::optional<double> value = cell.trial.measures[quantity];
      if (!value) continue;
      low_ = std::min(low_, *value);
      high_ = std::max(high_, *value);
      if (*value > 0) least_positive = std::min(least_positive, *value);
    }
    // One body that blows up must not turn all other cells the same color.
    if (low_ >= 0 && high_ > 100 * least_positive) knee_ = std::max(least_positive, high_ / 1e4);
  }

  std::string html() const {
    std::string text = fmt::format(
        R"html(<p>{}<span class="scale" style="background:linear-gradient(to right,{},{},{})"></span>{}{}
<span class="note">&#x2715; a check failed; point at the cell to see why</span></p>
)html",
        amount(low_), shade(0), shade(0.5), shade(1), amount(high_), knee_ > 0 ? ", logarithmic" : "");
    for (std::uint64_t first = 0; first < result_.grid_size(); first += rows() * across_.values.size())
      text += table(first);
    return text;
  }

 private:
  std::size_t rows() const { return down_ != nullptr ? down_->values.size() : 1; }
  std::string amount(double value) const { return format_quantity(value, quantities[quantity_].unit); }

  std::string table(std::uint64_t first) const {
    const std::vector<Node> settings = result_.settings({first});
    std::vector<std::string> fixed;
    for (std::size_t i = 0; i + 2 < settings.size(); ++i)
      fixed.push_back(labels_[i] + " = " + setting_text(settings[i]));
    std::string text = fmt::format(
        R"(<table><caption>{}</caption><tr><th><th class="axis" colspan="{}">{}<tr><th class="axis">{})",
        as_html(join(fixed, ", ")), across_.values.size(), as_html(labels_.back()),
        down_ != nullptr ? as_html(labels_[labels_.size() - 2]) : "");
    for (const Node& value : across_.values) text += R"(<th scope="col">)" + as_html(setting_text(value));
    for (std::size_t row = 0; row < rows(); ++row) {
      text +=
          "\n"
          R"(<tr><th scope="row">)" +
          (down_ != nullptr ? as_html(setting_text(down_->values[row])) : "");
      for (std::size_t column = 0; column < across_.values.size(); ++column)
        text += cell(first + row * across_.values.size() + column);
    }
    return text + "</table>\n";
  }

  std::string cell(std::uint64_t index) const {
    const auto found = std::ranges::lower_bound(result_.cells, index, {}, &Cell::index);
    if (found == result_.cells.end() || found->index != index) return R"(<td title="not run">)";
    const Trial& trial = found->trial;
    std::string text = "<td";
    if (!trial.passed()) {
      std::vector<std::string> reasons;
      for (const Diagnostic& objection : trial.objections) reasons.push_back(as_html(objection.message));
      for (const Fault& fault : trial.faults)
        reasons.push_back(as_html(fault.signature.check + ": " + fault.message));
      reasons.resize(trial.ran() ? reasons.size() : 1);
      text += fmt::format(R"( class="failed" title="{}")", join(reasons, "&#10;"));
    }
    const std::optional<double> value = trial.measures[quantity_];
    if (!value) return text + (trial.ran() ? ">-" : ">not valid");
    const double share = high_ > low_ ? scaled(*value) / scaled(high_) : 0;
    return text + fmt::format(R"( style="background:{};color:{}">{})", shade(share),
                              share > 0.6 ? "#fff" : "#000", amount(*value));
  }

  double scaled(double value) const { return knee_ > 0 ? std::log1p((value - low_) / knee_) : value - low_; }

  const SweepResult& result_;
  std::size_t quantity_;
  std::vector<std::string> labels_;
  const Axis& across_;
  const Axis* down_;
  double low_ = infinity;
  double high_ = -infinity;
  double knee_ = 0;  ///< Above this the scale is logarithmic, unless it is 0.
};

}  // namespace

std::string heat_map(const SweepResult& result, const std::vector<std::size_t>& shown) {
  const std::vector<std::size_t> measured = measured_quantities(result);
  const auto wanted = std::ranges::find_first_of(shown, measured);
  std::string rules;
  std::string buttons;
  std::string sections;
  // Radio buttons choose the metric, so the page needs no script.
  for (const std::size_t i : measured) {
    const bool checked = i == (wanted != shown.end() ? *wanted : measured.front());
    rules += fmt::format("#{0}:checked ~ .{0} {{ display: block; }}\n", quantities[i].name);
    buttons += fmt::format(R"(<input type="radio" name="metric" id="{0}"{1}><label for="{0}">{0}</label>)"
                           "\n",
                           quantities[i].name, checked ? " checked" : "");
    sections += fmt::format("<section class=\"{}\">\n{}</section>\n", quantities[i].name,
                            MetricMap(result, i).html());
  }
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Sweep of {0}</title>
<style>
{1}{2}</style>
<h1>Sweep of {0}</h1>
{3}{4}</html>
)",
                     as_html(result.study.scenario), embedded::heat_map_style, rules, buttons,
                     sections.empty() ? "<p>No run measured anything.</p>\n" : sections);
}

}  // namespace carrysim
