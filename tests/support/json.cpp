#include "support/json.hpp"

#include <nlohmann/json.hpp>

namespace carrysim::test {

using nlohmann::ordered_json;

Json::Json(const std::string& text) : value_(std::make_shared<ordered_json>(ordered_json::parse(text))) {
  // This parser overlooks both, and others refuse them.
  if (text.starts_with("\xEF\xBB\xBF") || text.find('\0') != std::string::npos)
    throw std::runtime_error("the JSON has a byte order mark or a NUL");
}

Json::Json(const Json& whole, const ordered_json& part) : value_(whole.value_, &part) {}

Json Json::operator[](const std::string& key) const { return {*this, value_->at(key)}; }

Json Json::operator[](std::size_t index) const { return {*this, value_->at(index)}; }

std::vector<std::string> Json::keys() const {
  std::vector<std::string> all;
  for (const auto& member : value_->get_ref<const ordered_json::object_t&>()) all.push_back(member.first);
  return all;
}

std::vector<Json> Json::elements() const {
  std::vector<Json> all;
  for (const auto& element : value_->get_ref<const ordered_json::array_t&>()) all.push_back({*this, element});
  return all;
}

double Json::number() const { return value_->get<double>(); }

std::string Json::text() const { return value_->get<std::string>(); }

std::string Json::dump(int indent) const { return value_->dump(indent); }

Json Json::with_sorted_keys() const { return Json(nlohmann::json::parse(dump()).dump()); }

Json Json::patched(const std::string& patch) const {
  return Json(value_->patch(ordered_json::parse(patch)).dump());
}

}  // namespace carrysim::test
