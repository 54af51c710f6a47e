#pragma once

#include <array>
#include <atomic>
#include <string_view>

#include "core/ids.hpp"
#include "platform/float_modes.hpp"

namespace carrysim::platform {

/// What one thread last asked of a plugin. It lies in memory that another process reads after a crash.
struct CallNote {
  using Text = std::array<char, 512>;

  std::atomic<bool> taken;     ///< By a live thread.
  std::atomic<bool> in_call;   ///< The plugin has not yet returned.
  std::atomic<bool> at_fault;  ///< This thread crashed, or called exit().
  std::atomic<std::uint64_t> calls;
  Text callee;
  Text scenario;  ///< Empty while the plugin is being loaded.
  Tick tick;
};

/// A note for each job, and some to spare.
using CallNotes = std::array<CallNote, 1100>;

/// The first that no thread has, or null.
CallNote* take_note(CallNotes& notes);

/// From now on, calls are noted in `notes`, and a thread that crashes marks its note. This takes over the
/// process's crash signals, so only the program asks for it. Call it before there are threads.
void note_plugin_calls(CallNotes& notes);

/// Spans a call into users' code, and notes it.
class PluginCall {
 public:
  explicit PluginCall(std::string_view callee, std::string_view scenario = "", Tick tick = 0);
  PluginCall(const PluginCall&) = delete;
  PluginCall& operator=(const PluginCall&) = delete;
  ~PluginCall();

 private:
  CallNote* note_;
  KeptFloatModes modes_;
};

}  // namespace carrysim::platform
