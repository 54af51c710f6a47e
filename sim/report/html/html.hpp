#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "report/html/replay.hpp"
#include "suite/suite.hpp"

// The HTML report: one file that needs nothing else. In it, users' text stays text.
namespace carrysim::report {

bool has_viewer();

/// Throws InputError, which says how to get the viewer, if this build lacks it. `feature` is what needs it.
void require_viewer(const std::string& feature);

/// A table of outcomes, with as many replays as keep the file small, failures first.
class SuitePage {
 public:
  explicit SuitePage(suite::SuiteOptions options = {}) : options_(std::move(options)) {}

  void take_replay(suite::Outcome& outcome);
  std::string finish(const suite::SuiteResult& result);

 private:
  suite::SuiteOptions options_;
  std::map<std::pair<std::filesystem::path, EngineName>, html::PackedReplay> replays_;
};

/// The replay of one scenario on each engine. `compared` holds the same outcomes with their replays and
/// goldens. The ghost is the other engine, or else the golden.
std::string html_report(const std::vector<suite::Outcome>& outcomes, std::vector<suite::Outcome> compared,
                        const load::Resources& resources);

struct TracePage {
  std::string html;
  std::vector<std::string> warnings;  ///< About shapes whose files are missing or have changed.
};

/// The replay of a stored trace, with another as its ghost. The files of their shapes are sought from
/// `scenario_folder` first. Throws InputError if either trace cannot be read.
TracePage html_report(const std::filesystem::path& trace, const std::optional<std::filesystem::path>& ghost,
                      const std::optional<std::filesystem::path>& scenario_folder);

}  // namespace carrysim::report
