#include "cli/ci_reports.hpp"

#include "platform/files.hpp"
#include "report/ci/ci.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {

void CiReports::claim() {
  outputs_.claim("--junit", junit_file_, suite::FileKind::junit);
  outputs_.claim("--markdown", markdown_file_, suite::FileKind::markdown);
}

void CiReports::begin(bool prints_json) const {
  const suite::SuiteResult result = aborted({{{}, "carrysim did not finish: it was killed, or it crashed"}});
  const auto can_be_replaced = [&](const std::string& file) {
    return outputs_.holds(file) && !platform::is_stream(file);
  };
  if (can_be_replaced(junit_file_)) outputs_.write(junit_file_, report::junit_report(result));
  if (can_be_replaced(markdown_file_)) outputs_.write(markdown_file_, report::markdown_report(result));
  if (annotates_ && prints_json)
    throw InputError({}, "--annotations and --json both need standard output; choose one");
}

void CiReports::annotate(const suite::SuiteResult& result) const {
  if (annotates_) report::Terminal::raw(report::github_annotations(result));
}

void CiReports::write(const suite::SuiteResult& result) const {
  if (outputs_.holds(junit_file_)) outputs_.write(junit_file_, report::junit_report(result));
  if (outputs_.holds(markdown_file_)) outputs_.write(markdown_file_, report::markdown_report(result));
}

suite::SuiteResult aborted(std::vector<Diagnostic> causes) {
  const Location program = Location::of("carrysim");
  for (Diagnostic& cause : causes) {
    if (!cause.where.file) cause.where = program;
  }
  return {{{.source = {.name = "carrysim"}, .where = program, .errors = std::move(causes)}}};
}

}  // namespace carrysim::cli
