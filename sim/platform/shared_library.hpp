#pragma once

#include <filesystem>
#include <string>

namespace carrysim::platform {

/// Loads a library for good, and finds a symbol in it. Null if it has none of that name. Throws SystemError,
/// with the system's words, if it cannot be loaded.
void* load_symbol(const std::filesystem::path& library, const char* name);

/// The same for a module of our own, which the build has told the system where to find.
void* load_module_symbol(const std::string& module, const char* name);

/// The file whose `symbol` takes the place of the one that carrysim was linked with, or nothing. Not on
/// Windows.
std::string interposer_of(const char* symbol);

}  // namespace carrysim::platform
