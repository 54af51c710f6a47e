#pragma once

#include <functional>

namespace carrysim::platform {

/// From now on, Ctrl-C and SIGTERM ask for the work to be wrapped up. A third one ends the program at once.
void catch_interrupts();

/// True once there has been an interrupt after this call.
std::function<bool()> next_interrupt();

}  // namespace carrysim::platform
