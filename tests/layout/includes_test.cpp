#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <regex>

#include "platform/files.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The text of each file, by its path under sim/.
using Sources = std::map<std::string, std::string>;

std::vector<std::string> captures(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  std::vector<std::string> found;
  std::smatch match;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty() && line[0] != ' ' && std::regex_search(line, match, expression))
      found.push_back(match[1]);
  }
  return found;
}

/// The folders, in the order of the table on the architecture page.
std::vector<std::string> layers() {
  return captures(read_start(source_path("docs/explanation/architecture.md")), R"(^\| `(\w+)/` \|)");
}

Sources all_sources() {
  namespace fs = std::filesystem;
  Sources sources;
  const fs::path root = source_path("sim");
  for (const auto& folder : fs::directory_iterator(root)) {
    if (!folder.is_directory() || folder.path().filename() == "viewer") continue;
    for (const auto& file : fs::recursive_directory_iterator(folder)) {
      if (file.path().extension() == ".cpp" || file.path().extension() == ".hpp")
        sources[file.path().lexically_relative(root).generic_string()] = read_start(file);
    }
  }
  return sources;
}

std::string top_folder(const std::string& path) { return path.substr(0, path.find('/')); }

/// "file: header" for each include that points down the table, and for each file that it has no row for.
std::vector<std::string> backward_includes(const Sources& sources) {
  const std::vector<std::string> order = layers();
  std::vector<std::string> found;
  for (const auto& [file, text] : sources) {
    const auto own = std::ranges::find(order, top_folder(file));
    if (own == order.end()) found.push_back(file + ": its folder is not in the table");
    for (const std::string& header : captures(text, R"re(^#include "(?!embedded/)(.*)")re")) {
      if (std::ranges::find(order, top_folder(header)) > own)
        found.push_back(fmt::format("{}: {}", file, header));
    }
  }
  return found;
}

/// The same for each header that is used outside the folders that may know it.
std::vector<std::string> leaked_includes(const Sources& sources) {
  const std::map<std::string, std::string> homes{
      {R"(<(sys/.*|unistd|fcntl|dlfcn|fnmatch|iconv|sched|spawn|poll|pthread|signal|windows)\.h>|<csignal>)",
       "platform/"},
      {R"(<Jolt/.*|"dynamics/jolt/module/.*)", "dynamics/jolt/module/"},
      {R"(<recastnavigation/.*)", "route/"},
      {R"(<(bt|Bullet).*)", "dynamics/bullet/|geometry/bounds_index"},
      {R"("dynamics/bullet/.*)", "dynamics/bullet/"},
      {R"("models/(?!kit/values|table).*)", "models/"},
      {R"("guarded/.*)", "guarded/"}};
  std::vector<std::string> found;
  for (const auto& [headers, home] : homes) {
    const std::regex inside("^(" + home + ")");
    for (const auto& [file, text] : sources) {
      if (std::regex_search(file, inside)) continue;
      for (const std::string& header : captures(text, "^#include (" + headers + ")"))
        found.push_back(fmt::format("{}: {}", file, header));
    }
  }
  return found;
}

TEST(Includes, PointOneWay) {
  const Sources sources = all_sources();
  ASSERT_TRUE(sources.contains("scene/world.cpp"));
  EXPECT_THAT(backward_includes(sources), IsEmpty());
}

TEST(Includes, KeepTheSystemTheEnginesAndTheModelsInTheirFolders) {
  EXPECT_THAT(leaked_includes(all_sources()), IsEmpty());
}

TEST(Includes, LeaveTheGuardedLibraryOnItsOwn) {
  const Sources sources = all_sources();
  ASSERT_TRUE(sources.contains("guarded/guard.cpp"));
  for (const auto& [file, text] : sources) {
    if (top_folder(file) != "guarded") continue;
    EXPECT_THAT(captures(text, R"re(^#include ("(?!guarded/).*|<(?!carrysim/guarded\.h)[^>]*[./].*))re"),
                IsEmpty())
        << file;
  }
}

TEST(Includes, AreCaughtWhenTheyBreakTheRules) {
  const Sources bad{{"scene/a.cpp", "#include \"checks/checker.hpp\"\n#include \"core/math.hpp\"\n"},
                    {"cli/b.cpp", "#include <unistd.h>\n"},
                    {"stray/c.cpp", ""}};
  EXPECT_THAT(backward_includes(bad),
              ElementsAre("scene/a.cpp: checks/checker.hpp", "stray/c.cpp: its folder is not in the table"));
  EXPECT_THAT(leaked_includes(bad), ElementsAre("cli/b.cpp: <unistd.h>"));
}

}  // namespace
}  // namespace carrysim::test
