#pragma once

#include <cstdio>
#include <optional>
#include <string>

namespace carrysim::platform {

std::optional<std::string> environment_variable(const char* name);

bool is_terminal(std::FILE* stream);

/// How many cores this process may use.
int available_cores();

bool has_avx2();

/// Runs a program with no arguments and waits for it. True if it succeeded.
bool run_program(const std::string& path);

enum class LetterCase { exact, any };

/// A shell's pattern, in which `*` also matches a slash.
bool matches_glob(const std::string& pattern, const std::string& text,
                  LetterCase letters = LetterCase::exact);

/// A limit on file size then fails a write, which is reported and cleaned up, instead of killing the program.
void survive_file_size_limit();

}  // namespace carrysim::platform
