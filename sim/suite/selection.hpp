#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace carrysim::suite {

/// One of N parts of some work, counted from 1.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  /// From "I/N". Throws InputError.
  static Shard parse(const std::string& text);

  /// Depends on the name alone, so adding a scenario never moves another.
  bool contains(const std::string& name) const;
};

/// Which of the scenarios that were found to use.
struct Selection {
  std::vector<std::string> names;  ///< Any of these: a part of the name, or a pattern for all of it.
  std::vector<std::string> tags;   ///< Any of these.
  std::vector<std::string> excluded_tags;
  Shard shard;

  bool is_everything() const {
    return names.empty() && tags.empty() && excluded_tags.empty() && shard.count == 1;
  }
  bool accepts_name(const std::string& name) const;
  bool accepts_tags(const std::vector<std::string>& own) const;
};

}  // namespace carrysim::suite
