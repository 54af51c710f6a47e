#include "platform/processes/worker.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#endif

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <thread>

#include "core/error.hpp"
#include "platform/processes/posix/fork.hpp"

// A fork beside other threads copies the locks that they hold. So a keeper is forked for each worker at the
// start. It has one thread, passes requests on, and starts a new worker after a death.
namespace carrysim::platform {
namespace {

class SocketLine final : public Line {
 public:
  explicit SocketLine(int socket) : socket_(socket) {}

  /// False if neither a message nor the end comes within `seconds`.
  bool wait(double seconds) const {
    const auto began = std::chrono::steady_clock::now();
    while (true) {
      const double left =
          seconds - std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
      pollfd watched{socket_, POLLIN};
      if (::poll(&watched, 1, static_cast<int>(std::clamp(left, 0.0, 3600.0) * 1000)) > 0) return true;
      if (left <= 0) return false;
    }
  }

 private:
  template <class Call>
  static std::size_t uninterrupted(const Call& call) {
    ssize_t count = call();
    while (count < 0 && errno == EINTR) count = call();
    return count < 0 ? 0 : static_cast<std::size_t>(count);
  }

  std::size_t send_some(std::string_view bytes) const override {
    return uninterrupted([&] { return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); });
  }

  std::size_t receive_some(char* bytes, std::size_t size) const override {
    return uninterrupted([&] { return ::recv(socket_, bytes, size, 0); });
  }

  int socket_;
};

/// A forked process, and the line to it.
class Child {
 public:
  /// `live` runs in the child.
  explicit Child(const std::function<void(const Line&)>& live) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
      throw SystemError("cannot open a line to a worker process; try fewer --jobs");
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    process_ = fork_dependent();
    ::close(ends[process_ == 0 ? 0 : 1]);
    socket_ = ends[0];
    if (process_ < 0) throw SystemError("cannot start a worker process; try fewer --jobs");
    if (process_ > 0) return;

    // Ctrl-C reaches the whole group, and the command may want to wrap up.
    std::signal(SIGINT, SIG_IGN);
    std::signal(SIGTERM, SIG_IGN);
    [&]() noexcept { live(SocketLine(ends[1])); }();
    std::_Exit(0);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    if (process_ > 0) end();
    ::close(socket_);
  }

  SocketLine line() const { return SocketLine(socket_); }

  /// Gives its status. A kill does not change that of a process that is already on its way out.
  int end() {
    ::kill(process_, SIGKILL);
    int status = 0;
    while (::waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    process_ = 0;
    return status;
  }

 private:
  pid_t process_;
  int socket_;
};

/// The life of a keeper.
void keep(const Line& command, const Workers::Job& job) {
  void* const memory = shared_memory(sizeof(CallNotes));
  CallNotes* notes = nullptr;
  std::optional<Child> worker;
  for (std::string request, reply; command.receive(request);) {
    if (!worker) {
      notes = new (memory) CallNotes();
      worker.emplace([&](const Line& line) {
        note_plugin_calls(*notes);
        // The thread that loaded the plugins already has a note, among the supervisor's.
        std::thread([&] { work(line, job.hire); }).join();
      });
      if (worker->line().send(job.brief)) worker->line().receive(reply);
    }
    const SocketLine line = worker->line();
    const bool was_sent = line.send(request);
    const bool timed_out = was_sent && job.time_limit && !line.wait(*job.time_limit + overtime_seconds);
    if (!was_sent || timed_out || !line.receive(reply)) {
      reply = obituary(*notes, worker->end(), timed_out ? job.time_limit : std::nullopt);
      worker.reset();
    }
    command.send(reply);
  }
}

class KeptWorker final : public Worker {
 public:
  explicit KeptWorker(const Workers::Job& job) : keeper_([&](const Line& line) { keep(line, job); }) {}

  std::string ask(const std::string& request) override {
    std::string reply;
    return keeper_.line().send(request) && keeper_.line().receive(reply) ? reply : "";
  }

 private:
  Child keeper_;
};

}  // namespace

std::unique_ptr<Worker> make_worker(const Workers::Job& job) { return std::make_unique<KeptWorker>(job); }

bool Workers::are_possible() {
  static const bool has_one_thread = [] {
#if __has_include(<sys/single_threaded.h>)
    // An emulator's own threads are listed under /proc too, and hold none of the program's locks.
    if (__libc_single_threaded != 0) return true;
#endif
    std::error_code ignored;
    return std::distance(std::filesystem::directory_iterator("/proc/self/task", ignored), {}) <= 1;
  }();
  return has_one_thread;
}

}  // namespace carrysim::platform
