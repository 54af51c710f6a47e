#include "report/text/terminal.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "platform/system.hpp"

namespace carrysim::report {
namespace {

constexpr std::size_t most_lines = 12;
constexpr int body_indent = 6;

bool wants_color() {
  return platform::is_terminal(stdout) && platform::environment_variable("NO_COLOR").value_or("").empty() &&
         platform::environment_variable("TERM") != "dumb";
}

std::string indented(int indent, std::string_view text) {
  return std::string(static_cast<std::size_t>(indent), ' ').append(text);
}

}  // namespace

Terminal::Terminal() : color_(wants_color()) {}

void Terminal::raw(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw SystemError("cannot write to standard output");
  }
}

void Terminal::print(std::string_view text) const {
  if (sink_ == nullptr) return raw(text);
  sink_->append(text);
}

void Terminal::print(const std::vector<Diagnostic>& problems, const char* kind) const {
  if (sink_ == nullptr) std::fflush(stdout);  // Keeps the two streams in order where they share a log.
  for (const Diagnostic& problem : problems) {
    const std::string place = problem.where.file ? to_string(problem.where) : "carrysim";
    const std::string text = fmt::format("{}: {}: {}\n", printable(place), kind, printable(problem.message));
    if (sink_ == nullptr) {
      std::fputs(text.c_str(), stderr);
    } else {
      sink_->append(text);
    }
  }
}

std::string Terminal::painted(std::string_view text, Tone tone) const {
  constexpr std::array<const char*, 5> codes{"", "32", "1;31", "33", "2"};
  if (!color_ || tone == Tone::plain) return printable(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tone)], printable(text));
}

void Terminal::line(std::string_view text, Tone tone) const { print(painted(text, tone) + "\n"); }

void Terminal::heading(std::string_view word, Tone tone, std::string_view name, std::string_view note) const {
  print(painted(fmt::format("{:<5}", word), tone) + " " + printable(name) +
        (note.empty() ? "" : painted(fmt::format("  ({})", note), Tone::quiet)) + "\n");
}

void Terminal::remarks(const std::vector<Remark>& remarks, int indent) const {
  for (const Remark& remark : remarks) {
    print(indented(indent, painted(fmt::format("{:<8}", remark.label), Tone::quiet)) +
          printable(remark.text) + "\n");
  }
}

void Terminal::complaints_about(const suite::Outcome& outcome) const {
  std::vector<Explanation> all = explanations(outcome);
  std::erase_if(all, [](const Explanation& explanation) { return explanation.title == "error"; });
  std::size_t hidden = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Explanation& explanation = all[i];
    if (i >= most_lines && explanation.details.empty()) {
      ++hidden;
      continue;
    }
    const bool has_own_place = to_string(explanation.where) != to_string(outcome.where);
    print(indented(body_indent, has_own_place ? printable(to_string(explanation.where)) + ": " : "") +
          painted(explanation.title, Tone::notice) + ": " + printable(explanation.text) + "\n");
    remarks(explanation.details, body_indent + 2);
  }
  if (hidden > 0)
    line(indented(body_indent, fmt::format("and {} more; --json lists them all", hidden)), Tone::quiet);
  print(outcome.errors, "error");
}

void Terminal::outcome(const suite::Outcome& outcome) const {
  print(outcome.warnings, "warning");
  if (outcome.status() == suite::Status::passed)
    return heading("pass", Tone::good, outcome.source.title(), aside(outcome));
  heading(outcome.status() == suite::Status::error ? "ERROR" : "FAIL", Tone::bad, outcome.source.title());
  complaints_about(outcome);
}

void Terminal::details(const judge::Run& run) const {
  const auto print_some = [&](const char* label, const std::vector<std::string>& rows) {
    for (std::size_t i = 0; i < std::min(rows.size(), most_lines); ++i)
      remarks({{label, rows[i]}}, body_indent);
    if (rows.size() > most_lines)
      remarks({{label, fmt::format("and {} more; --json lists them all", rows.size() - most_lines)}},
              body_indent);
  };
  std::vector<std::string> rows;
  for (const Failure& failure : run.findings.failures) {
    if (failure.expected)
      rows.push_back(fmt::format("{}: {}", name_of(failure.check), describe(failure, run.tick_rate)));
  }
  print_some("known", std::exchange(rows, {}));

  for (const trace::NamedEvent& event : run.events) rows.push_back(describe(event));
  print_some("event", std::exchange(rows, {}));

  std::vector<checks::Metrics> worst_first = run.findings.metrics;
  std::ranges::stable_sort(worst_first, std::greater(),
                           [](const checks::Metrics& m) { return std::max(m.jitter, m.penetration); });
  for (const checks::Metrics& m : worst_first) {
    rows.push_back(fmt::format("{}: jitter {}, penetration {}, peak {}", m.name, format_length(m.jitter),
                               format_length(m.penetration), format_length(m.peak_penetration)));
  }
  print_some("metric", std::exchange(rows, {}));

  for (const checks::Feel& feel : run.findings.feel) {
    std::vector<std::string> parts;
    for (const checks::FeelField& field : checks::feel_fields) {
      const std::optional<double> value = feel.*field.value;
      if (value && (field.value != &checks::Feel::drops || *value > 0))
        parts.push_back(fmt::format("{} {}", field.name, checks::format_quantity(*value, field.unit)));
    }
    if (!parts.empty()) rows.push_back(feel.name + ": " + join(parts, ", "));
  }
  print_some("feel", rows);
}

void Terminal::errors(const std::vector<Diagnostic>& problems) { Terminal().print(problems, "error"); }
void Terminal::warnings(const std::vector<Diagnostic>& problems) { Terminal().print(problems, "warning"); }

}  // namespace carrysim::report
