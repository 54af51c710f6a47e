#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "suite/suite.hpp"

// The HTML report: one file that needs nothing else. In it, users' text stays text.
namespace carrysim {

bool has_viewer();

/// Throws InputError, which says how to get the viewer, if this build lacks it. `feature` is what needs it.
void require_viewer(const std::string& feature);

/// A table of the outcomes, with as many replays as keep the file small, failures first.
std::string html_report(const SuiteResult& result, const SuiteOptions& options);

/// The replay of one run. If the run kept its trace and has a golden, that is its ghost.
std::string html_report(const Outcome& outcome, const SuiteOptions& options);

struct TracePage {
  std::string html;
  std::vector<std::string> warnings;  ///< About shapes whose files are missing or have changed.
};

/// The replay of a stored trace, with another as its ghost. The files of their shapes are sought from
/// `scenario_folder` first. Throws InputError if either trace cannot be read.
TracePage html_report(const std::filesystem::path& trace, const std::optional<std::filesystem::path>& ghost,
                      const std::optional<std::filesystem::path>& scenario_folder);

}  // namespace carrysim
