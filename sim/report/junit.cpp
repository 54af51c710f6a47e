#include <fmt/core.h>

#include "core/text.hpp"
#include "report/ci.hpp"
#include "report/explain.hpp"

namespace carrysim {
namespace {

/// XML 1.0 has no way to write most control characters or U+FFFE and U+FFFF, so they are spelled out.
std::string xml(std::string_view text) {
  return replaced(printable(text), {{"&", "&amp;"},
                                    {"<", "&lt;"},
                                    {">", "&gt;"},
                                    {"\"", "&quot;"},
                                    {"'", "&apos;"},
                                    {"\xEF\xBF\xBE", "\\ufffe"},
                                    {"\xEF\xBF\xBF", "\\uffff"}});
}

std::string verdict_element(const Outcome& outcome) {
  if (outcome.skipped) return "      <skipped message=\"an earlier scenario failed\"/>\n";
  const std::vector<Complaint> all = complaints(outcome);
  if (all.empty()) return "";
  std::string body;
  for (const Complaint& complaint : all) {
    body +=
        xml(fmt::format("{}: {}: {}", to_string(complaint.where), complaint.title, complaint.text)) + "\n";
    for (const Remark& remark : complaint.details)
      body += xml(fmt::format("  {:<8}{}", remark.label, remark.text)) + "\n";
  }
  return fmt::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n",
                     outcome.status() == Status::error ? "error" : "failure", xml(all.front().title),
                     xml(all.front().text), body);
}

}  // namespace

std::string junit_report(const SuiteResult& result) {
  std::string cases;
  double seconds = 0;
  for (const Outcome& outcome : result.outcomes) {
    seconds += outcome.seconds;
    cases += fmt::format("    <testcase classname=\"carrysim\" name=\"{}\" file=\"{}\" time=\"{:.3f}\">\n",
                         xml(outcome.source.name), xml(outcome.source.file.string()), outcome.seconds);
    cases += verdict_element(outcome);
    if (!outcome.description.empty())
      cases += "      <system-out>" + xml(outcome.description) + "</system-out>\n";
    cases += "    </testcase>\n";
  }
  const std::string totals =
      fmt::format(R"(name="carrysim" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")",
                  result.outcomes.size(), result.count(Status::failed), result.count(Status::error),
                  result.count(Status::skipped), seconds);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  "
      "</testsuite>\n</testsuites>\n",
      totals, cases);
}

}  // namespace carrysim
