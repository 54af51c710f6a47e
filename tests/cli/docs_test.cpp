#include <sstream>

#include "platform/files.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

/// The first code block of a language in a page.
std::string first_block(const std::string& page, const std::string& language) {
  const std::string text = read_file(source_path(page), 1U << 20U);
  const std::size_t start = text.find('\n', text.find("```" + language)) + 1;
  return text.substr(start, text.find("```", start) - start);
}

TEST(Docs, TheReadmeShowsWhatTheProgramPrints) {
  const std::string shown = first_block("README.md", "console");
  const std::string prompt = "$ scripts/carrysim";
  const Sandbox box;
  std::string printed;
  std::istringstream lines(shown);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(prompt)) continue;
    printed += (printed.empty() ? "" : "\n") + line + "\n";
    printed += box.shell("cd '" + source_path("") + "' && \"$carrysim\"" + line.substr(prompt.size())).out;
  }
  EXPECT_EQ(printed, shown);
}

TEST(Docs, TheOpeningExamplesPass) {
  for (const char* page : {"README.md", "docs/how-to/scenarios.md"}) {
    EXPECT_THAT(simulate(first_block(page, "yaml")).failed_checks(), IsEmpty()) << page;
  }
}

TEST(Docs, TheTremblingCrateFailsOnlyOnAFastMonitorWithoutInterpolation) {
  const std::string turn = first_block("docs/how-to/frames.md", "yaml");
  EXPECT_THAT(simulate(turn).failed_checks(), IsEmpty());
  EXPECT_THAT(simulate(turn, {"world.frame_rate=144"}).failed_checks(), ElementsAre("view_jitter"));
  EXPECT_THAT(simulate(turn, {"world={frame_rate: 144, interpolation: true}"}).failed_checks(), IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
