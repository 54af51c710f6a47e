#include "cli/workflow.hpp"

#include <iostream>

#include "core/glob.hpp"
#include "core/json_text.hpp"
#include "core/text.hpp"
#include "embedded/starter_workflow.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace carrysim::cli {
namespace {

namespace fs = std::filesystem;

/// `folder` itself if it is in no repository yet.
fs::path repository_top(const fs::path& folder) {
  std::error_code ignored;
  for (fs::path at = folder; at.has_relative_path(); at = at.parent_path()) {
    if (fs::exists(at / ".git", ignored)) return at;
  }
  return folder;
}

std::string ask_for_releases() {
  std::string answer;
  if (!platform::is_terminal(stdin) || !platform::is_terminal(stderr)) return answer;
  std::cerr << "Which GitHub repository has carrysim's releases? OWNER/NAME, or Enter to say later: "
            << std::flush;
  std::getline(std::cin, answer);
  return replaced(answer, {{" ", ""}, {"\r", ""}});
}

/// OWNER/NAME, out of that or of a repository's address.
std::string repository_named(const std::string& typed) {
  std::string name = typed;
  if (const std::size_t host = name.find("github.com"); host != name.npos)
    name.erase(0, name.find_first_of("/:", host) + 1);
  name = name.substr(0, name.find('/', name.find('/') + 1));
  if (name.ends_with(".git")) name.resize(name.size() - 4);
  if (matches_glob("?*/?*", name) && !matches_glob("*[!a-z0-9._/-]*", name, LetterCase::any)) return name;
  throw InputError({},
                   "releases live in a GitHub repository, such as my-studio/carrysim, not " + quote(typed));
}

/// scripts/release leaves it beside the program. Empty in any other build.
std::string release_checksum() {
  const fs::path file = platform::program_file().parent_path() / "../share/carrysim/release.checksum";
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) ? platform::read_start(file).substr(0, 64) : "";
}

}  // namespace

Workflow::Workflow(const fs::path& project) {
  const fs::path real = platform::real_path(project / ".");
  const fs::path top = repository_top(real);
  folder_ = real.lexically_relative(top).generic_string();
  // A repository may hold several games.
  const std::string name =
      top == real ? "carrysim.yml" : "carrysim-" + replaced(folder_, {{"/", "-"}}) + ".yml";
  file_ = (top == real ? project : platform::for_display(top)) / ".github/workflows" / name;
}

std::string Workflow::text(std::string releases, std::vector<Diagnostic>& warnings) const {
  constexpr std::string_view blank = "OWNER/REPOSITORY";
  const Location where = Location::of(file_.generic_string());
  if (releases.empty()) releases = ask_for_releases();
  if (releases.empty())
    warnings.push_back({where, "in place of OWNER/REPOSITORY, name the one that has carrysim's releases"});
  const std::string checksum = release_checksum();
  if (checksum.empty())
    warnings.push_back(
        {where, "this carrysim is not from a release, so fill in a release's version and checksum"});
  const std::string repository = releases.empty() ? std::string(blank) : repository_named(releases);
  return replaced(embedded::starter_workflow, {{blank, repository},
                                               {"VERSION", CARRYSIM_VERSION},
                                               {"CHECKSUM", to_json(Node::of(checksum))},
                                               {"FOLDER", to_json(Node::of(folder_))}});
}

}  // namespace carrysim::cli
