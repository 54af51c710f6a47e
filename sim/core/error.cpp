#include "core/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <tuple>

namespace carrysim {
namespace {

constexpr std::size_t max_problems = 100;

std::string one_per_line(const std::vector<Diagnostic>& problems) {
  std::string text;
  for (const Diagnostic& problem : problems) text += (text.empty() ? "" : "\n") + to_string(problem);
  return text;
}

auto file_order(const Diagnostic& d) {
  const std::string_view file = d.where.file ? *d.where.file : std::string_view();
  return std::tuple(file, d.where.line, d.where.column, std::string_view(d.message));
}

}  // namespace

std::string to_string(const Location& where) {
  if (!where.file) return "";
  return where.line == 0 ? *where.file : fmt::format("{}:{}:{}", *where.file, where.line, where.column);
}

std::string to_string(const Diagnostic& diagnostic) {
  return diagnostic.where.file ? to_string(diagnostic.where) + ": " + diagnostic.message : diagnostic.message;
}

InputError::InputError(std::vector<Diagnostic> problems)
    : std::runtime_error(one_per_line(problems)), problems_(std::move(problems)) {}

InputError::InputError(Location where, std::string message)
    : InputError(std::vector<Diagnostic>{{std::move(where), std::move(message)}}) {}

void Diagnostics::add(const Location& where, std::string message) {
  found_.push_back({where, std::move(message)});
  if (found_.size() >= max_problems) throw_if_any();
}

void Diagnostics::throw_if_any() {
  if (found_.empty()) return;
  const bool cut_short = found_.size() >= max_problems;
  std::ranges::sort(found_, {}, file_order);
  // An anchor that is used twice reports its mistakes twice.
  const auto same = [](const Diagnostic& a, const Diagnostic& b) { return file_order(a) == file_order(b); };
  found_.erase(std::unique(found_.begin(), found_.end(), same), found_.end());
  if (cut_short)
    found_.push_back({{found_.back().where.file}, fmt::format("stopped after {} problems", max_problems)});
  throw InputError(std::move(found_));
}

}  // namespace carrysim
