#include "platform/processes/program.hpp"

#include <csignal>

namespace carrysim::platform {

int play(const Roles& roles) {
  // A limit on file size then fails a write, which is reported and cleaned up, instead of killing the
  // program.
  std::signal(SIGXFSZ, SIG_IGN);
  return roles.command();
}

}  // namespace carrysim::platform
