#pragma once

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

namespace carrysim::platform {

inline std::optional<std::string> environment_variable(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

/// An output counts only if it takes the escape codes for color.
bool is_terminal(std::FILE* stream);

/// How many cores this process may use.
int available_cores();

/// Whether this is an x86 processor without it.
bool lacks_avx2();

/// Runs a program with no arguments and waits for it. True if it succeeded.
bool run_program(const std::string& path);

/// That of the running program.
std::filesystem::path program_file();

/// Quoted for this system's shell.
std::string shell_word(const std::string& word);

}  // namespace carrysim::platform
