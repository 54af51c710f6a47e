#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "platform/spool.hpp"
#include "suite/discovery.hpp"
#include "suite/file_kind.hpp"

// Every file that carrysim writes or deletes goes through here. Links are followed, and a file is replaced
// only by one of its own kind. What writes or deletes throws SystemError if the machine will not.
namespace carrysim::suite {

/// The files that one command's flags ask for. They are claimed before the work begins, which refuses a slip
/// early, and removes what an earlier run left there.
class Outputs {
 public:
  /// An input. `what` completes "that would overwrite": "the recording". Call it before any claim.
  void protect(const std::filesystem::path& file, const std::string& what);

  /// Their files, and the goldens in their golden folders. Likewise.
  void protect(const std::vector<Case>& cases);

  /// Does nothing if `path` is empty, or that flag has it already. A refusal is kept for throw_if_refused(),
  /// so that the other outputs are still cleared.
  void claim(const std::string& flag, const std::string& path, FileKind kind);

  /// A folder that files will be put into. False if it is refused, or empty.
  bool claim_folder(const std::string& flag, const std::string& path);

  void throw_if_refused() const;

  bool holds(const std::string& path) const { return files_.contains(path); }

  /// `path` is as it was claimed.
  void write(const std::string& path, std::string_view content) const;
  void write(const std::string& path, const platform::Spool& content) const;

 private:
  struct File {
    std::filesystem::path target;
    std::string kept;  ///< What others wrote to a file that is meant to be shared.
  };

  std::string objection_to_place(const std::string& flag, const std::string& path, bool is_folder);
  std::string objection_to_content(const std::string& path, FileKind kind) const;
  bool is_golden(const std::filesystem::path& path) const;
  bool refuses(const std::string& flag, const std::string& path, const std::string& error);

  std::map<std::filesystem::path, std::string> inputs_;  ///< All paths here are real ones.
  std::set<std::filesystem::path> goldens_;
  std::set<std::filesystem::path> golden_dirs_;
  std::map<std::filesystem::path, std::string> flags_;  ///< That claimed each place, whatever its case.
  std::map<std::string, File> files_;
  std::map<std::string, Diagnostic> refusals_;  ///< The first for each flag.
};

/// Writes a file unless something has that name. False if it does.
bool create_file(const std::filesystem::path& path, std::string_view content);

/// Throws InputError if the place of a scenario's golden holds anything else, or belongs to another scenario.
void require_own_golden(const Case& source);

/// These throw InputError as that does.
void write_golden(const Case& source, const platform::Spool& trace);
void write_ensemble(const std::filesystem::path& file, std::string_view content);

/// The goldens in the covered folders that are not among `goldens_in_use`, and have no scenario elsewhere.
std::vector<std::filesystem::path> find_orphans(const Discovery& discovery,
                                                const std::vector<std::filesystem::path>& goldens_in_use);

/// Removes one of those, and its ensemble.
void remove_orphan(const std::filesystem::path& golden, const std::filesystem::path& ensemble);

}  // namespace carrysim::suite
