#include "platform/system.hpp"

#include <fnmatch.h>
#include <sched.h>
#include <unistd.h>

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

bool matches_glob(const std::string& pattern, const std::string& text, LetterCase letters) {
  return ::fnmatch(pattern.c_str(), text.c_str(), letters == LetterCase::any ? FNM_CASEFOLD : 0) == 0;
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace carrysim::platform
