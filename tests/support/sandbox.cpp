#include "support/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "platform/files.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {

namespace fs = std::filesystem;

const char* const lift_yaml = R"(description: A hand lifts a crate.
tags: [lift]
duration: 1
bodies:
  floor: {type: static, box: [10, 1, 10], position: [0, -0.5, 0]}
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 0.25, -1.5], carryable: true}
players:
  ann:
    bodiless: true
    carry: {model: force_spring, spring_constant: 800, damping_constant: 50}
    script:
      - {at: 0.1, grab: crate}
)";

const char* const pellet_yaml = R"(duration: 0.2
bodies:
  pane: {type: static, box: [4, 4, 0.02]}
  pellet: {sphere: 0.05, position: [0, 0, 1.5], velocity: [0, 0, -60]}
)";

Sandbox::Sandbox() {
  std::string pattern = (fs::temp_directory_path() / "carrysim-test-XXXXXX").string();
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = fs::canonical(pattern) / "project";
  fs::create_directory(root_);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_.parent_path(), ignored);
}

void Sandbox::write(const std::string& relative, const std::string& content) const {
  fs::create_directories(path(relative).parent_path());
  std::ofstream(path(relative), std::ios::binary) << content;
}

std::string Sandbox::read(const std::string& relative) const { return read_file(path(relative), 1U << 30U); }

void Sandbox::edit(const std::string& relative, const std::string& from, const std::string& to) const {
  std::string text = read(relative);
  write(relative, text.replace(text.find(from), from.size(), to));
}

Reply Sandbox::shell(const std::string& command) const {
  write("../command", "unset GITHUB_WORKSPACE NO_COLOR\ncarrysim='" CARRYSIM_PROGRAM "'\n" + command + "\n");
  const std::string line = "cd '" + root_.string() + "' && bash ../command </dev/null >../out 2>../err";
  const int status = std::system(line.c_str());  // NOLINT(concurrency-mt-unsafe): tests have one thread
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

}  // namespace carrysim::test
