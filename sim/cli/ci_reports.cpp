#include "cli/ci_reports.hpp"

#include "platform/files.hpp"
#include "report/ci/ci.hpp"

namespace carrysim::cli {

void CiReports::claim() {
  outputs_.claim("--junit", junit_file_, FileKind::junit);
  outputs_.claim("--markdown", markdown_file_, FileKind::markdown);
}

void CiReports::begin() const {
  const SuiteResult result = aborted({{{}, "carrysim did not finish: it was killed, or it crashed"}});
  const auto can_be_replaced = [&](const std::string& file) {
    return outputs_.holds(file) && !is_stream(file);
  };
  if (can_be_replaced(junit_file_)) outputs_.write(junit_file_, junit_report(result));
  if (can_be_replaced(markdown_file_)) outputs_.write(markdown_file_, markdown_report(result));
}

void CiReports::write(const SuiteResult& result) const {
  if (outputs_.holds(junit_file_)) outputs_.write(junit_file_, junit_report(result));
  if (outputs_.holds(markdown_file_)) outputs_.write(markdown_file_, markdown_report(result));
}

SuiteResult aborted(std::vector<Diagnostic> causes) {
  const Location program = Location::of("carrysim");
  for (Diagnostic& cause : causes) {
    if (!cause.where.file) cause.where = program;
  }
  return {{{.source = {.name = "carrysim"}, .where = program, .errors = std::move(causes)}}};
}

}  // namespace carrysim::cli
