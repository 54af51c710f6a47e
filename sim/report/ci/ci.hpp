#pragma once

#include <string>

#include "suite/outcome.hpp"

// Reports for continuous integration. In each, users' text stays text.
namespace carrysim::report {

std::string junit_report(const suite::SuiteResult& result);

/// A pull-request summary.
std::string markdown_report(const suite::SuiteResult& result);

/// GitHub workflow commands that put each failure and warning on its line.
std::string github_annotations(const suite::SuiteResult& result);

}  // namespace carrysim::report
