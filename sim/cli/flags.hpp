#pragma once

#include "cli/command.hpp"
#include "cli/isolation.hpp"
#include "cli/plugins.hpp"
#include "suite/suite.hpp"

namespace carrysim::cli {

/// The flags that several commands share, so that each means the same everywhere.
class SharedFlags {
 public:
  SharedFlags();

  Option json_flag();
  Option set_flag();
  Option plugin_flag() { return plugins_.flag(); }
  Option engine_flag();
  Option timeout_flag();
  Option jobs_flag();
  Option golden_dir_flag();
  Option shard_flag();

  /// The paths, the filters and `--jobs`, followed by `more`.
  std::vector<Option> selection_flags(std::vector<Option> more);

  /// Those, `--shard`, `--golden-dir` and `--json`, followed by `more`.
  std::vector<Option> suite_flags(std::vector<Option> more);

  bool json() const { return json_; }
  const std::string& golden_dir() const { return options_.golden_dir; }

  /// All of the work, if `--shard` makes no sense. options() reports that.
  suite::Shard shard_or_all() const;

  /// The scenarios at those of the paths that exist, or else the default ones, whatever the filters.
  std::vector<suite::Case> known_cases() const;

  /// Throws InputError for a value that makes no sense. Loads the plugins, so call it before there
  /// are threads. A command without selection_flags() gives its `scenario`, or is in the project of the
  /// working folder.
  suite::SuiteOptions options(suite::Depth depth, const std::filesystem::path& scenario = {}) const;

  /// A base whose trials run in `options.jobs` workers, if there is a plugin. Throws InputError.
  explore::BaseScenario base(const suite::Case& source, const suite::SuiteOptions& options) const {
    return isolated_base(source, options, plugins_.files());
  }

 private:
  suite::SuiteOptions options_;
  mutable Plugins plugins_;
  std::vector<std::string> engines_;
  std::string shard_ = "1/1";
  double timeout_ = 0;
  bool json_ = false;
};

/// Throws InputError unless `value`, given for `flag`, lies within the bounds.
void require_within(const std::string& flag, int value, int least, int most);

/// Lets "a,b" stand for a repeated flag.
std::vector<std::string> split_at_commas(const std::vector<std::string>& values);

Exit exit_for(suite::Status status);

void print_json(const Node& node);

}  // namespace carrysim::cli
