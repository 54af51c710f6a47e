#include "platform/system.hpp"

#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#define environ (*_NSGetEnviron())
#endif

#include <array>
#include <csignal>
#include <thread>

#include "core/text.hpp"
#include "platform/native.hpp"
#include "platform/paths.hpp"

namespace carrysim::platform {

bool is_terminal(std::FILE* stream) { return ::isatty(fileno(stream)) != 0; }

int available_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

bool lacks_avx2() {
#ifdef __x86_64__
  return !static_cast<bool>(__builtin_cpu_supports("avx2"));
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

std::filesystem::path program_file() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return real_path(path.data());
#else
  return real_path("/proc/self/exe");
#endif
}

std::string shell_word(const std::string& word) { return "'" + replaced(word, {{"'", R"('\'')"}}) + "'"; }

int native::process_id() { return ::getpid(); }

}  // namespace carrysim::platform
