#pragma once

#include <exception>

namespace carrysim::carry {

/// Makes a member function into one for C, whose first argument has the object as its `host`. No exception
/// may pass through C, so a call that fails gives zero, and the object keeps the error for later.
template <auto member>
struct Callback;

template <class Self, class Result, class... Arguments, Result (Self::*member)(Arguments...)>
struct Callback<member> {
  template <class Handle>
  static Result call(const Handle* handle, Arguments... arguments) noexcept {
    Self& self = *static_cast<Self*>(handle->host);
    try {
      return (self.*member)(arguments...);
    } catch (const std::exception&) {
      self.keep_error();
      return Result();
    }
  }
};

}  // namespace carrysim::carry
