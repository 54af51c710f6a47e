#include "explore/stored.hpp"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "core/from_json.hpp"
#include "core/text.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"
#include "trace/reader.hpp"

namespace carrysim::explore {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uintmax_t largest_stored = std::uintmax_t{1} << 30U;

}  // namespace

Stored::Stored(const Node& root, const std::filesystem::path& file, std::string what)
    : node_(&root), where_(Location::of(file.generic_string())), what_(std::move(what)) {}

Node Stored::read(const std::filesystem::path& file, const std::string& what) {
  const Location where = Location::of(file.generic_string());
  const std::string text = platform::decode_text(platform::read_file(file, largest_stored), where);
  if (text.find_first_not_of(" \t\n") == std::string::npos)
    throw InputError(where, "not " + what + ": it is empty");
  try {
    return from_json(Json::parse(text), where);
  } catch (const Json::parse_error& error) {
    const bool cut_short = error.byte > text.size();
    throw InputError(platform::locate(text, std::min(error.byte - 1, text.size()), where),
                     "not " + what + (cut_short ? ": it is cut short" : ": this is not JSON"));
  } catch (const Json::out_of_range&) {
    throw InputError(where, "not " + what + ": a number is too large");
  }
}

Stored Stored::within(const Node& item) const {
  Stored inner = *this;
  inner.node_ = &item;
  return inner;
}

void Stored::refuse(const std::string& cause) const {
  throw InputError(where_, "not " + what_ + ": " + cause);
}

Stored Stored::operator[](std::string_view key) const {
  const Node* item = node_->find(key);
  if (item == nullptr) refuse(quote(key) + " is missing");
  return within(*item);
}

std::vector<Stored> Stored::items() const {
  if (!node_->is_list() && !node_->is_map()) refuse(quote(node_->key) + " must be a list or an object");
  std::vector<Stored> all;
  for (const Node& item : node_->items) all.push_back(within(item));
  return all;
}

const std::string& Stored::text() const {
  if (node_->kind != Node::Kind::text) refuse(quote(node_->key) + " must be a string");
  return node_->text;
}

double Stored::number() const {
  const std::optional<double> value = parse_number(node_->text);
  if (node_->kind != Node::Kind::literal || !value) refuse(quote(node_->key) + " must be a number");
  return *value;
}

std::int64_t Stored::integer() const {
  std::int64_t value = 0;
  const char* end = node_->text.data() + node_->text.size();
  const auto [stop, error] = std::from_chars(node_->text.data(), end, value);
  if (stop != end || error != std::errc()) refuse(quote(node_->key) + " must be a whole number");
  return value;
}

std::int64_t Stored::count() const {
  const std::int64_t value = integer();
  if (value < 0 || value > std::int64_t{1} << 40U) refuse(quote(node_->key) + " must be a count");
  return value;
}

bool Stored::flag() const {
  if (node_->text != "true" && node_->text != "false") refuse(quote(node_->key) + " must be true or false");
  return node_->text == "true";
}

void Stored::require_format(int newest) const {
  if (const std::int64_t format = (*this)["format"].count(); format > newest) {
    throw trace::NewerFormatError(
        where_,
        fmt::format("format {} is newer than this carrysim reads ({}); upgrade carrysim", format, newest));
  }
}

}  // namespace carrysim::explore
