#pragma once

#include <functional>

#include "platform/processes/supervisor.hpp"
#include "platform/processes/workers.hpp"

namespace carrysim::platform {

/// What a process of the program may be for. Windows cannot fork, so it starts the program again for each.
struct Roles {
  std::function<int()> command;
  Workers::Hire worker;
  Supervisor::Report supervisor;
};

/// Readies the process, plays its role, and gives the status to exit with.
int play(const Roles& roles);

}  // namespace carrysim::platform
