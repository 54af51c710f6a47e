#include "platform/system.hpp"

#include <fnmatch.h>
#include <sched.h>
#include <unistd.h>

#include <spawn.h>
#include <sys/wait.h>
#include <array>
#include <csignal>
#include <cstdlib>

namespace carrysim::platform {

std::optional<std::string> environment_variable(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

int available_cores() {
  cpu_set_t allowed;
  return ::sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool has_avx2() {
#ifdef __x86_64__
  return static_cast<bool>(__builtin_cpu_supports("avx2"));
#else
  return false;
#endif
}

bool run_program(const std::string& path) {
  std::string name = path;
  const std::array<char*, 2> arguments{name.data(), nullptr};
  pid_t child = 0;
  int status = 0;
  return ::posix_spawn(&child, path.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
         ::waitpid(child, &status, 0) == child && status == 0;
}

bool matches_glob(const std::string& pattern, const std::string& text, LetterCase letters) {
  return ::fnmatch(pattern.c_str(), text.c_str(), letters == LetterCase::any ? FNM_CASEFOLD : 0) == 0;
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace carrysim::platform
