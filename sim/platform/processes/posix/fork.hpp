#pragma once

#include <sys/mman.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace carrysim::platform {

/// As fork(). On Linux, the child is killed when the thread that made it ends.
inline pid_t fork_dependent() {
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the child's status would be lost.
  std::fflush(nullptr);
  const pid_t parent = ::getpid();
  const pid_t child = ::fork();
  if (child != 0) return child;
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (::getppid() != parent) std::_Exit(EXIT_FAILURE);
  return 0;
}

/// Memory that stays shared after a fork. It is never freed.
inline void* shared_memory(std::size_t size) {
  void* memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return memory;
}

}  // namespace carrysim::platform
