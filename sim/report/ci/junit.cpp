#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "core/text.hpp"
#include "report/ci/ci.hpp"
#include "report/explain.hpp"

namespace carrysim::report {
namespace {

/// XML 1.0 has no way to write most control characters or U+FFFE and U+FFFF, so they are spelled out.
std::string writable(std::string_view text) {
  return replaced(printable(text), {{"\xEF\xBF\xBE", "\\ufffe"}, {"\xEF\xBF\xBF", "\\uffff"}});
}

void set_attribute(pugi::xml_node element, const char* name, std::string_view value) {
  element.append_attribute(name) = writable(value).c_str();
}

void add_verdict(pugi::xml_node test, const suite::Outcome& outcome) {
  if (outcome.skipped)
    return set_attribute(test.append_child("skipped"), "message", "an earlier scenario failed");
  const std::vector<Explanation> all = explanations(outcome);
  if (all.empty()) return;
  std::string body;
  for (const Explanation& explanation : all) {
    body += writable(fmt::format("{}: {}: {}", to_string(explanation.where), explanation.title,
                                 explanation.text)) +
            "\n";
    for (const Remark& remark : explanation.details)
      body += writable(fmt::format("  {:<8}{}", remark.label, remark.text)) + "\n";
  }
  const pugi::xml_node verdict =
      test.append_child(outcome.status() == suite::Status::error ? "error" : "failure");
  set_attribute(verdict, "type", all.front().title);
  set_attribute(verdict, "message", all.front().text);
  verdict.text() = body.c_str();
}

}  // namespace

std::string junit_report(const suite::SuiteResult& result) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set_attribute(declaration, "version", "1.0");
  set_attribute(declaration, "encoding", "UTF-8");
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  double seconds = 0;
  for (const suite::Outcome& outcome : result.outcomes) {
    seconds += outcome.seconds;
    pugi::xml_node test = suite.append_child("testcase");
    set_attribute(test, "classname", "carrysim");
    set_attribute(test, "name", outcome.source.title());
    set_attribute(test, "file", outcome.source.file.generic_string());
    set_attribute(test, "time", fmt::format("{:.3f}", outcome.seconds));
    add_verdict(test, outcome);
    if (!outcome.description.empty())
      test.append_child("system-out").text() = writable(outcome.description).c_str();
  }
  for (const pugi::xml_node totals : {suite.parent(), suite}) {
    set_attribute(totals, "name", "carrysim");
    set_attribute(totals, "tests", std::to_string(result.outcomes.size()));
    set_attribute(totals, "failures", std::to_string(result.count(suite::Status::failed)));
    set_attribute(totals, "errors", std::to_string(result.count(suite::Status::error)));
    set_attribute(totals, "skipped", std::to_string(result.count(suite::Status::skipped)));
    set_attribute(totals, "time", fmt::format("{:.3f}", seconds));
  }
  std::ostringstream out;
  document.save(out, "  ");
  return out.str();
}

}  // namespace carrysim::report
