#pragma once

#include <string>

#include "platform/plugin_call.hpp"

// Says why a process that ran plugins has ended.
namespace carrysim::platform {

inline constexpr const char* deed_of_exit = "ended the program, as exit() does";

/// What a process did to end with this status, which is the system's own: "crashed (SIGABRT...)".
std::string deed_of(int status);

/// The deed of a call that outlasts `--timeout`.
std::string stall_of(double time_limit);

/// Names the thread that marked itself. If none did, as when the thread was the plugin's own, names all that
/// were in a call, or else all that have made one.
std::string accusation(const CallNotes& notes, const std::string& deed);

}  // namespace carrysim::platform
