#include "cli/workers.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "cli/post_mortem.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace carrysim::cli {
namespace {

/// Lets a run that is merely slow time out by itself, and say at which tick.
constexpr double overtime_seconds = 0.5;

// The last byte of a reply.
constexpr char answer_mark = 'a';
constexpr char error_mark = 'e';

/// Messages over a socket, each after its length. Both calls fail if the other end is gone.
class Line {
 public:
  explicit Line(int socket) : socket_(socket) {}

  bool send(std::string_view message) const {
    const std::size_t size = message.size();
    return send_bytes({reinterpret_cast<const char*>(&size), sizeof(size)}) && send_bytes(message);
  }

  bool receive(std::string& message) const {
    std::size_t size = 0;
    if (!receive_bytes(reinterpret_cast<char*>(&size), sizeof(size))) return false;
    message.resize(size);
    return receive_bytes(message.data(), size);
  }

  /// False if none of the poll() `events` comes within `seconds`.
  bool wait_for(short events, double seconds) const {
    const auto began = std::chrono::steady_clock::now();
    while (true) {
      const double left =
          seconds - std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
      pollfd watched{socket_, events};
      if (::poll(&watched, 1, static_cast<int>(std::clamp(left, 0.0, 3600.0) * 1000)) > 0) return true;
      if (left <= 0) return false;
    }
  }

 private:
  bool send_bytes(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (count < 0 && errno != EINTR) return false;
      if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
  }

  bool receive_bytes(char* bytes, std::size_t size) const {
    for (std::size_t done = 0; done < size;) {
      const ssize_t count = ::recv(socket_, bytes + done, size - done, 0);
      if (count == 0 || (count < 0 && errno != EINTR)) return false;
      if (count > 0) done += static_cast<std::size_t>(count);
    }
    return true;
  }

  int socket_;
};

std::string reply_to(const std::string& request, const Workers::Serve& serve) {
  try {
    return serve(request) + answer_mark;
  } catch (const std::bad_alloc&) {
    return std::string("out of memory") + error_mark;
  } catch (const std::exception& error) {
    return std::string(error.what()) + error_mark;
  }
}

/// The life of a worker. It ends when the command does, even in the middle of a call.
[[noreturn]] void work(const Line line, const Workers::Serve& serve, CallNotes& notes) {
  ::__fpurge(stdout);  // What another thread was printing at the fork is not ours to flush.
  // Ctrl-C reaches the whole group, and the command may want to wrap up.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  note_plugin_calls(notes);
  const std::thread server([&] {
    for (std::string request; line.receive(request);) {
      const std::string reply = reply_to(request, serve);
      std::fflush(stdout);
      line.send(reply);
    }
  });
  line.wait_for(POLLRDHUP, std::numeric_limits<double>::infinity());
  std::_Exit(0);
}

}  // namespace

class Workers::Worker {
 public:
  explicit Worker(const Serve& serve) {
    // One at a time, or a worker would hold another's end of the line, and hide its death.
    static std::mutex forking;
    const std::scoped_lock lock(forking);
    void* memory =
        ::mmap(nullptr, sizeof(CallNotes), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    notes_ = new (memory) CallNotes();
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      throw SystemError("cannot open a line to a worker process");
    std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the worker's status would be lost.
    process_ = ::fork();
    ::close(ends[process_ == 0 ? 0 : 1]);
    if (process_ == 0) work(Line(ends[1]), serve, *notes_);
    socket_ = ends[0];
    if (process_ < 0) throw SystemError("cannot start a worker process");
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  ~Worker() {
    if (process_ > 0) end();
    ::close(socket_);
    ::munmap(notes_, sizeof(CallNotes));
  }

  std::variant<std::string, Death> ask(const std::string& request, std::optional<double> time_limit) {
    const Line line(socket_);
    const bool was_sent = line.send(request);
    const bool timed_out = was_sent && time_limit && !line.wait_for(POLLIN, *time_limit + overtime_seconds);
    if (std::string reply; was_sent && !timed_out && line.receive(reply) && !reply.empty()) {
      const char mark = reply.back();
      reply.pop_back();
      if (mark != answer_mark) throw SystemError(reply);
      return reply;
    }

    const int status = end();
    const CallNote& note = notes_->front();  // A worker has one thread that calls plugins.
    if (timed_out && !note.in_call)
      return Death{true,
                   fmt::format("the time limit of {} s ran out while it was loading, or within one tick",
                               exact(*time_limit))};
    if (note.calls == 0) throw SystemError("the process that ran a scenario " + deed_of(status));
    return Death{timed_out, accusation(*notes_, timed_out ? stall_of(*time_limit) : deed_of(status)),
                 note.tick};
  }

 private:
  /// Gives its status. A kill does not change that of a process that is already on its way out.
  int end() {
    ::kill(process_, SIGKILL);
    int status = 0;
    while (::waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    process_ = 0;
    return status;
  }

  CallNotes* notes_;
  pid_t process_;
  int socket_;
};

Workers::Workers(Serve serve) : serve_(std::move(serve)) {}
Workers::~Workers() = default;

std::variant<std::string, Workers::Death> Workers::ask(const std::string& request,
                                                       std::optional<double> time_limit) {
  std::unique_ptr<Worker> worker;
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    worker = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!worker) worker = std::make_unique<Worker>(serve_);
  std::variant<std::string, Death> reply = worker->ask(request, time_limit);
  if (const std::scoped_lock lock(mutex_); std::holds_alternative<std::string>(reply))
    idle_.push_back(std::move(worker));
  return reply;
}

}  // namespace carrysim::cli
