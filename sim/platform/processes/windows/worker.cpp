#include <future>

#include "core/error.hpp"
#include "platform/processes/windows/twin.hpp"

namespace carrysim::platform {
namespace {

/// The end to read, and the end to write.
std::pair<Handle, Handle> make_pipe() {
  HANDLE in = nullptr;
  HANDLE out = nullptr;
  if (::CreatePipe(&in, &out, nullptr, 1U << 16U) == 0)
    throw SystemError("cannot open a line to a worker process");
  return {Handle(in), Handle(out)};
}

/// Its process is started by the first request, and by the first after a death.
class TwinWorker final : public Worker {
 public:
  explicit TwinWorker(Workers::Job job) : job_(std::move(job)) {}

  std::string ask(const std::string& request) override {
    try {
      if (!twin_) start();
    } catch (const SystemError&) {
      twin_.reset();
      return "";
    }
    std::string reply;
    // A pipe cannot be read with a time limit. Killing the worker ends the read.
    std::future<bool> replied = std::async(job_.time_limit ? std::launch::async : std::launch::deferred,
                                           [&] { return line_->send(request) && line_->receive(reply); });
    const std::chrono::duration<double> patience(std::min(job_.time_limit.value_or(0), 1e6) +
                                                 overtime_seconds);
    const bool timed_out = replied.wait_for(patience) == std::future_status::timeout;
    if (!timed_out && replied.get()) return reply;

    const int status = twin_->end();
    if (timed_out) replied.wait();
    reply = obituary(twin_->bond().supervision.notes, status, timed_out ? job_.time_limit : std::nullopt);
    twin_.reset();
    return reply;
  }

 private:
  void start() {
    auto [their_in, our_out] = make_pipe();
    auto [our_in, their_out] = make_pipe();
    Twin& twin = twin_.emplace();
    twin.bond().requests = twin.hand_over(std::move(their_in));
    twin.bond().replies = twin.hand_over(std::move(their_out));
    twin.start();
    line_.emplace(our_in.release(), our_out.release());
    if (std::string ready; line_->send(job_.brief)) line_->receive(ready);
  }

  Workers::Job job_;
  std::optional<PipeLine> line_;
  std::optional<Twin> twin_;
};

}  // namespace

std::unique_ptr<Worker> make_worker(const Workers::Job& job) { return std::make_unique<TwinWorker>(job); }

bool Workers::are_possible() { return ::IsDebuggerPresent() == 0; }

}  // namespace carrysim::platform
