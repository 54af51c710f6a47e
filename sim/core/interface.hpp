#pragma once

namespace carrysim {

/// The base of a class with virtual functions: it is deleted through a pointer, and never copied.
class Interface {
 public:
  Interface() = default;
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;
  virtual ~Interface() = default;
};

}  // namespace carrysim
