#include "trace/trace.hpp"

#include "core/text.hpp"

namespace carrysim::trace {

double Trace::setting(std::string_view section, std::string_view key, double fallback) const {
  const Node* map = settings.find(section);
  const Node* value = map != nullptr ? map->find(key) : nullptr;
  return value != nullptr ? parse_number(value->text).value_or(fallback) : fallback;
}

}  // namespace carrysim::trace
