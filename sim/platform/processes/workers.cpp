#include "platform/processes/workers.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/processes/post_mortem.hpp"
#include "platform/processes/worker.hpp"

namespace carrysim::platform {
namespace {

// The last byte of a reply. Before the last two stand a tick, a space and the cause.
constexpr char answer_mark = 'a';
constexpr char error_mark = 'e';
constexpr char crash_mark = 'c';
constexpr char timeout_mark = 't';

std::string marked(const std::function<std::string()>& answer) {
  try {
    return answer() + answer_mark;
  } catch (const std::bad_alloc&) {
    return std::string("out of memory") + error_mark;
  } catch (const std::exception& error) {
    return std::string(error.what()) + error_mark;
  }
}

}  // namespace

bool Line::send(std::string_view message) const {
  const std::size_t size = message.size();
  for (std::string_view bytes : {{reinterpret_cast<const char*>(&size), sizeof(size)}, message}) {
    while (!bytes.empty()) {
      const std::size_t count = send_some(bytes);
      if (count == 0) return false;
      bytes.remove_prefix(count);
    }
  }
  return true;
}

bool Line::receive(std::string& message) const {
  const auto receive_all = [&](char* bytes, std::size_t size) {
    for (std::size_t done = 0, count = 0; done < size; done += count) {
      count = receive_some(bytes + done, size - done);
      if (count == 0) return false;
    }
    return true;
  };
  std::size_t size = 0;
  if (!receive_all(reinterpret_cast<char*>(&size), sizeof(size))) return false;
  message.resize(size);
  return receive_all(message.data(), size);
}

void work(const Line& line, Workers::Hire hire) {
  std::string message;
  if (!line.receive(message)) return;
  Workers::Serve serve;
  const std::string hired = marked([&] {
    serve = hire(message);
    return "";
  });
  line.send("");
  while (line.receive(message)) {
    const std::string reply = serve ? marked([&] { return serve(message); }) : hired;
    std::fflush(stdout);
    line.send(reply);
  }
}

std::string obituary(const CallNotes& notes, int status, std::optional<double> outlasted) {
  const CallNote& note = notes.front();  // A worker has one thread that calls plugins.
  const std::string tick = std::to_string(note.tick) + " ";
  if (outlasted && note.in_call) return tick + accusation(notes, stall_of(*outlasted)) + timeout_mark;
  if (outlasted) {
    return fmt::format("{}the time limit of {} s ran out while it was loading, or within one tick{}", tick,
                       exact(*outlasted), timeout_mark);
  }
  const bool has_run_plugin = note.in_call || note.scenario.front() != '\0';
  if (!has_run_plugin) return "the process that ran a scenario " + deed_of(status) + error_mark;
  return tick + accusation(notes, deed_of(status)) + crash_mark;
}

Workers::Workers(const Job& job, int count) {
  for (int i = 0; i < count; ++i) idle_.push_back(make_worker(job));
}

Workers::~Workers() = default;

std::variant<std::string, Workers::Death> Workers::ask(const std::string& request) {
  std::unique_lock lock(mutex_);
  freed_.wait(lock, [&] { return !idle_.empty(); });
  std::unique_ptr<Worker> worker = std::move(idle_.back());
  idle_.pop_back();
  lock.unlock();

  std::string reply = worker->ask(request);
  lock.lock();
  idle_.push_back(std::move(worker));
  lock.unlock();
  freed_.notify_one();

  if (reply.empty()) throw SystemError("a worker process could not be started, or was killed");
  const char mark = reply.back();
  reply.pop_back();
  if (mark == error_mark) throw SystemError(reply);
  if (mark == answer_mark) return reply;
  return Death{mark == timeout_mark, reply.substr(reply.find(' ') + 1), std::stoll(reply)};
}

}  // namespace carrysim::platform
