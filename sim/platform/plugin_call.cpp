#include "platform/plugin_call.hpp"

#include "platform/native.hpp"

namespace carrysim::platform {
namespace {

void copy_text(std::string_view text, CallNote::Text& to) { to[text.copy(to.data(), to.size() - 1)] = '\0'; }

}  // namespace

CallNote* take_note(CallNotes& notes) {
  for (CallNote& note : notes) {
    if (!note.taken.exchange(true)) return &note;
  }
  return nullptr;
}

PluginCall::PluginCall(std::string_view callee, std::string_view scenario, Tick tick)
    : note_(native::own_note()) {
  if (note_ == nullptr) return;
  copy_text(callee, note_->callee);
  copy_text(scenario, note_->scenario);
  note_->tick = tick;
  ++note_->calls;
  note_->in_call = true;
}

PluginCall::~PluginCall() {
  if (note_ != nullptr) note_->in_call = false;
}

}  // namespace carrysim::platform
