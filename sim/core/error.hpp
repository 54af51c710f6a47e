#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace carrysim {

/// A place in a user's input. Lines and columns count characters from 1; line 0 means the whole file.
struct Location {
  std::shared_ptr<const std::string> file;
  int line = 0;
  int column = 0;

  static Location of(std::string file) { return {std::make_shared<const std::string>(std::move(file))}; }
};

/// "file:line:column", as much of it as is known.
std::string to_string(const Location& where);

struct Diagnostic {
  Location where;
  std::string message;
};

/// "file:line:column: message".
std::string to_string(const Diagnostic& diagnostic);

/// The user's input is at fault. Holds every problem found, in file order.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::vector<Diagnostic> problems);
  InputError(Location where, std::string message);

  const std::vector<Diagnostic>& problems() const { return problems_; }

 private:
  std::vector<Diagnostic> problems_;
};

/// The machine is at fault: a full disk, say.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Collects a file's problems, so that the user sees them all at once.
class Diagnostics {
 public:
  void add(const Location& where, std::string message);
  std::size_t count() const { return found_.size(); }
  void throw_if_any();

 private:
  std::vector<Diagnostic> found_;
};

}  // namespace carrysim
