#include "cli/result_output.hpp"

#include <set>
#include <sstream>

#include "cli/flags.hpp"
#include "explore/hunt/standalone.hpp"
#include "report/explore/reports.hpp"

namespace carrysim::cli {
namespace {

/// Work that was cut short has not passed.
Exit exit_of(const explore::Provenance& provenance, suite::Status status) {
  return provenance.interrupted && status == suite::Status::passed ? Exit::interrupted : exit_for(status);
}

void write_findings(const explore::HuntResult& result, const std::filesystem::path& folder) {
  for (const explore::FailureGroup* found : result.groups()) {
    // The name follows from the content, so a file of that name is this finding, perhaps edited since.
    const auto write = [&](const std::filesystem::path& file, const std::string& yaml) {
      suite::create_file(file, explore::moved_to(yaml, found->folder, file.parent_path()));
    };
    write(folder / file_name_of(result.provenance, *found), found->yaml);
    if (!found->original_yaml.empty())
      write(folder / original_file_name_of(result.provenance, *found), found->original_yaml);
  }
}

/// Each once, since one mistake spoils a whole row of the grid.
std::vector<Diagnostic> errors_in(const explore::SweepResult& result) {
  std::vector<Diagnostic> all;
  std::set<std::string> seen;
  for (const explore::Cell& cell : result.cells) {
    for (const Diagnostic& error : cell.trial.errors) {
      if (seen.size() < 10 && seen.insert(error.message).second) all.push_back(error);
    }
  }
  return all;
}

}  // namespace

Option ResultOutput::out_flag() {
  return {"--out", "DIR", &findings_dir_, "Where a hunt's failing scenarios go (default: findings)"};
}
Option ResultOutput::csv_flag() { return {"--csv", "FILE", &csv_file_, "Write a sweep's table as CSV"}; }
Option ResultOutput::html_flag() { return {"--html", "FILE", &html_file_, "Write a sweep's heat maps"}; }
Option ResultOutput::metric_flag() {
  return {"--metric", "NAME", &metrics_,
          "Show only this metric in a sweep's table, and first in its heat map; repeatable"};
}

void ResultOutput::claim() {
  outputs_.claim("--csv", csv_file_, suite::FileKind::table);
  outputs_.claim("--html", html_file_, suite::FileKind::page);
  outputs_.claim_folder("--out", findings_dir_);
}

void ResultOutput::check_flags() const { shown_quantities(); }

std::vector<std::size_t> ResultOutput::shown_quantities() const {
  std::vector<std::size_t> shown;
  for (const std::string& name : split_at_commas(metrics_))
    shown.push_back(explore::quantity_index(name, "--metric"));
  return shown;
}

Exit ResultOutput::deliver(const explore::HuntResult& result, bool json) const {
  if (!csv_file_.empty() || !html_file_.empty() || !metrics_.empty())
    throw InputError({}, "--csv, --html and --metric are for a sweep, and this is a hunt");
  if (json) {
    print_json(to_node(result));
  } else {
    print_hunt(report::Terminal(), result, findings_dir_);
  }
  // A shard's findings are in its JSON, and merge writes the first of each kind.
  if (!json || result.provenance.shard.count == 1) write_findings(result, findings_dir_);
  const explore::Tally& tally = result.tally;
  if (tally.runs == 0 && result.provenance.shard.count == 1 && !result.provenance.interrupted)
    throw InputError({}, "nothing was tried: every draw was an impossible start");
  if (tally.runs < tally.draws() / 2)
    report::Terminal::warnings({{{}, "most draws were impossible starts; narrow the ranges"}});
  return exit_of(result.provenance, result.status());
}

Exit ResultOutput::deliver(const explore::SweepResult& result, bool json) const {
  const auto ran = [](const explore::Cell& cell) { return cell.trial.ran(); };
  if (result.provenance.shard.count == 1 && result.status() == suite::Status::error &&
      std::ranges::none_of(result.cells, ran))
    throw InputError(errors_in(result));
  if (json) {
    print_json(to_node(result));
  } else {
    print_sweep(report::Terminal(), result, shown_quantities());
  }
  report::Terminal::errors(errors_in(result));
  if (!csv_file_.empty()) outputs_.write(csv_file_, report::sweep_csv(result));
  if (!html_file_.empty()) outputs_.write(html_file_, report::heat_map(result, shown_quantities()));
  return exit_of(result.provenance, result.status());
}

}  // namespace carrysim::cli
