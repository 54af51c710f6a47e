#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace carrysim::suite {

/// What a file is, by its content.
enum class FileKind {
  nothing,  ///< Missing or blank.
  trace,
  damaged_trace,
  lfs_pointer,
  newer,  ///< Perhaps a trace or an ensemble, but of a later format.
  ensemble,
  junit,
  markdown,
  page,   ///< A replay or a heat map.
  table,  ///< A sweep's CSV.
  other   ///< Not written by carrysim, or unreadable.
};

FileKind kind_of(const std::filesystem::path& file);

/// The name of the scenario that a trace is of, if the file is one.
std::optional<std::string> scenario_in(const std::filesystem::path& file);

}  // namespace carrysim::suite
