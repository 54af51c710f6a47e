#pragma once

#include <cfenv>

namespace carrysim::platform {

/// Puts the floating-point modes back when it ends. Code built with -ffast-math changes them.
class KeptFloatModes {
 public:
  KeptFloatModes() { std::fegetenv(&modes_); }
  KeptFloatModes(const KeptFloatModes&) = delete;
  KeptFloatModes& operator=(const KeptFloatModes&) = delete;
  ~KeptFloatModes() { std::fesetenv(&modes_); }

 private:
  std::fenv_t modes_{};
};

}  // namespace carrysim::platform
