#pragma once

#include <carrysim/plugin.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

// carrysim as a library, for C++17 and later. Link carrysim::carrysim.
// Objects are cheap to copy, and their const members may be called from several threads at once.
namespace carrysim {
namespace v1 {

/// Bad input, or a file that cannot be written. `what()` has one line for each problem, with its place.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  ~Error() override;
};

/// One reason why a scenario does not pass.
struct Problem {
  std::string kind;  ///< A check, such as "tunneling"; or "golden changed", "golden missing" and the like.
  std::string message;
  std::string file;
  int line = 0;
};

/// What became of one run.
class Result {
 public:
  /// A known-bad control passes when it fails as it should.
  bool passed() const;

  /// Empty if it passed.
  std::vector<Problem> problems() const;

  /// What `carrysim check` prints for it.
  std::string report() const;

  /// A figure of a dynamic body or a player, named as in JSON output: "jitter", say. NaN if the run gave
  /// no occasion to measure it. Throws Error.
  double metric(const std::string& body, const std::string& name) const;

  /// Where a player, or a body that can move, was in the end. Throws Error.
  carrysim_pose final_pose(const std::string& body) const;

  /// The text of the trace, for `carrysim diff` and `carrysim view`.
  const std::string& trace() const;

 private:
  friend class Scenario;
  struct Data;
  explicit Result(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

/// A valid scenario file, with its overrides and models. Each run reads the file anew, and throws Error if it
/// or the golden cannot be read.
class Scenario {
 public:
  /// As the program names it: its path below `scenarios`, without the extension.
  const std::string& name() const;

  /// Simulates it and applies its checks, like `carrysim run`.
  Result run() const;

  /// Also compares it with a golden, like `carrysim check`. The default is the one that the program uses.
  Result check(const std::filesystem::path& golden = {}) const;

  /// Runs it, and writes the golden if the checks pass. Throws Error if the scenario has overrides, or unless
  /// has_portable_math().
  Result update(const std::filesystem::path& golden = {}) const;

 private:
  friend class Harness;
  struct Data;
  explicit Scenario(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

/// A key under a player's `carry`. The fields are those of carrysim_setting.
struct Setting {
  std::string name;
  std::string description{};
  double default_value = 0;
  double min = 0;
  double max = 0;
  std::int32_t type = CARRYSIM_NUMBER;
  std::vector<std::string> choices{};
};

/// Knows your carry models, and loads scenarios that may use them. It reads each mesh file once. All of its
/// functions throw Error.
class Harness {
 public:
  /// Called on each tick of a grab. Every grab gets a fresh copy, so what it holds by value is that grab's
  /// state. An exception from it fails the run.
  using Drive = std::function<void(const carrysim_input&, carrysim_answer&)>;

  Harness();

  /// `flags` are as in carrysim_model.
  void add_model(const std::string& name, Drive drive, const std::vector<Setting>& settings = {},
                 std::uint32_t flags = 0);

  /// A plugin's model, linked into this program. Leave `version` out: it tells how long the struct is.
  void add_model(const carrysim_model& model, std::uint32_t version = CARRYSIM_PLUGIN_VERSION);

  /// Like `--plugin`, except that a crash is this program's own.
  void load_plugin(const std::filesystem::path& file);

  /// `overrides` are `PATH=VALUE`, as for `--set`.
  Scenario load(const std::filesystem::path& file, const std::vector<std::string>& overrides = {}) const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

/// The scenario files in a folder and below it, in name order. Throws Error if there are none.
std::vector<std::filesystem::path> find_scenarios(const std::filesystem::path& folder);

/// Whether this program links carrysim::portable_math. Only then are its runs the same on every CPU, and the
/// same as the carrysim program's.
bool has_portable_math();

}  // namespace v1

// Not an inline namespace, since the library's insides have a Scenario of their own.
using namespace v1;

}  // namespace carrysim
