#include "platform/processes/workers.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/processes/post_mortem.hpp"

namespace carrysim::platform {
namespace {

/// Lets a run that is merely slow time out by itself, and say at which tick.
constexpr double overtime_seconds = 0.5;

// The last byte of a reply. The last two are a keeper's, and the tick follows as a message of its own.
constexpr char answer_mark = 'a';
constexpr char error_mark = 'e';
constexpr char crash_mark = 'c';
constexpr char timeout_mark = 't';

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

/// A forked process, and the line to it.
class Child {
 public:
  /// `live` runs in the child, which is killed when the thread that made it ends.
  explicit Child(const std::function<void(Line)>& live) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      throw SystemError("cannot open a line to a worker process; try fewer --jobs");
    std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the child's status would be lost.
    std::fflush(nullptr);
    const pid_t parent = ::getpid();
    process_ = ::fork();
    ::close(ends[process_ == 0 ? 0 : 1]);
    socket_ = ends[0];
    if (process_ < 0) throw SystemError("cannot start a worker process; try fewer --jobs");
    if (process_ > 0) return;

    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Ctrl-C reaches the whole group, and the command may want to wrap up.
    std::signal(SIGINT, SIG_IGN);
    std::signal(SIGTERM, SIG_IGN);
    if (::getppid() == parent) [&]() noexcept { live(Line(ends[1])); }();
    std::_Exit(0);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    if (process_ > 0) end();
    ::close(socket_);
  }

  Line line() const { return Line(socket_); }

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

/// The life of a worker.
void work(Line line, const Workers::Serve& serve, CallNotes& notes) {
  note_plugin_calls(notes);
  // The thread that loaded the plugins already has a note, among the supervisor's.
  std::thread([&] {
    for (std::string request; line.receive(request);) {
      const std::string reply = reply_to(request, serve);
      std::fflush(stdout);
      line.send(reply);
    }
  }).join();
}

std::string obituary(const CallNotes& notes, int status, std::optional<double> outlasted) {
  const CallNote& note = notes.front();  // A worker has one thread that calls plugins.
  if (outlasted && note.in_call) return accusation(notes, stall_of(*outlasted)) + timeout_mark;
  if (outlasted) {
    return fmt::format("the time limit of {} s ran out while it was loading, or within one tick",
                       exact(*outlasted)) +
           timeout_mark;
  }
  if (note.calls == 0) return "the process that ran a scenario " + deed_of(status) + error_mark;
  return accusation(notes, deed_of(status)) + crash_mark;
}

/// The life of a keeper.
void keep(Line command, const Workers::Serve& serve, std::optional<double> time_limit) {
  void* memory =
      ::mmap(nullptr, sizeof(CallNotes), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return;
  CallNotes* notes = nullptr;
  std::optional<Child> worker;
  for (std::string request, reply; command.receive(request);) {
    if (!worker) {
      notes = new (memory) CallNotes();
      worker.emplace([&](Line line) { work(line, serve, *notes); });
    }
    const Line line = worker->line();
    const bool was_sent = line.send(request);
    const bool timed_out = was_sent && time_limit && !line.wait(*time_limit + overtime_seconds);
    if (was_sent && !timed_out && line.receive(reply)) {
      command.send(reply);
      continue;
    }
    const int status = worker->end();
    worker.reset();
    reply = obituary(*notes, status, timed_out ? time_limit : std::nullopt);
    command.send(reply);
    if (!reply.ends_with(error_mark)) command.send(std::to_string(notes->front().tick));
  }
}

}  // namespace

struct Workers::Keeper {
  explicit Keeper(const std::function<void(Line)>& live) : child(live) {}
  Child child;
};

Workers::Workers(const Serve& serve, int count, std::optional<double> time_limit) {
  for (int i = 0; i < count; ++i) {
    keepers_.push_back(std::make_unique<Keeper>([&](Line line) { keep(line, serve, time_limit); }));
    idle_.push_back(keepers_.back().get());
  }
}

Workers::~Workers() = default;

std::variant<std::string, Workers::Death> Workers::ask(const std::string& request) {
  std::unique_lock lock(mutex_);
  freed_.wait(lock, [&] { return !idle_.empty(); });
  Keeper* const keeper = idle_.back();
  idle_.pop_back();
  lock.unlock();

  const Line line = keeper->child.line();
  std::string reply;
  std::string tick;
  const bool has_replied =
      line.send(request) && line.receive(reply) && !reply.empty() &&
      (reply.ends_with(answer_mark) || reply.ends_with(error_mark) || line.receive(tick));
  lock.lock();
  idle_.push_back(keeper);
  lock.unlock();
  freed_.notify_one();

  if (!has_replied) throw SystemError("a worker process could not be started, or was killed");
  const char mark = reply.back();
  reply.pop_back();
  if (mark == error_mark) throw SystemError(reply);
  if (mark == answer_mark) return reply;
  return Death{mark == timeout_mark, std::move(reply), std::stoll(tick)};
}

bool can_fork() {
  static const bool has_one_thread = [] {
    std::error_code ignored;
    return std::distance(std::filesystem::directory_iterator("/proc/self/task", ignored), {}) <= 1;
  }();
  return has_one_thread;
}

}  // namespace carrysim::platform
