#pragma once

#include <filesystem>
#include <string>

namespace carrysim::test {

struct Reply {
  int status = 0;
  std::string out;
  std::string err;
};

/// A folder of its own, in which a test uses the real program as a user would.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::filesystem::path path(const std::string& relative) const { return root_ / relative; }
  bool has(const std::string& relative) const { return std::filesystem::exists(path(relative)); }
  void write(const std::string& relative, const std::string& content) const;
  std::string read(const std::string& relative) const;

  /// Replaces the first `from` in a file. Throws if there is none.
  void edit(const std::string& relative, const std::string& from, const std::string& to) const;

  /// Runs a shell command here, with `$carrysim` set to the program.
  Reply shell(const std::string& command) const;

  Reply run(const std::string& arguments) const { return shell("\"$carrysim\" " + arguments); }

 private:
  std::filesystem::path root_;
};

/// A quick scenario that passes: a hand lifts a crate.
extern const char* const lift_yaml;

/// A quick scenario that fails: a pellet goes through a pane.
extern const char* const pellet_yaml;

}  // namespace carrysim::test
