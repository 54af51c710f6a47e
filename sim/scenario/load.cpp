#include "scenario/load.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "scenario/document.hpp"
#include "scenario/keys/tables.hpp"
#include "scenario/piles.hpp"
#include "scenario/resolve.hpp"

namespace carrysim {
namespace {

/// A newer format may hold anything, so its other keys are not worth reporting.
void refuse_newer_format(const Node& document) {
  const Node* format = document.find("format");
  if (format == nullptr || parse_number(format->text).value_or(0) <= scenario_format) return;
  throw InputError(format->where,
                   fmt::format("format {} is newer than this carrysim reads ({}); upgrade carrysim",
                               format->text, scenario_format));
}

std::size_t complexity(const Shape& shape) {
  if (const auto* hull = std::get_if<Hull>(&shape)) return hull->points.size();
  if (const auto* mesh = std::get_if<Mesh>(&shape)) return mesh->vertices.size() + mesh->triangles.size();
  std::size_t total = 1;
  if (const auto* compound = std::get_if<Compound>(&shape)) {
    for (const Part& part : compound->parts) total += complexity(part.shape);
  }
  return total;
}

/// Refuses before anything large is built.
void check_size(const Node& document, const Scenario& scenario, Problems& problems) {
  const auto refuse_over = [&](const char* key, double count, double cap, const char* what) {
    if (count <= cap) return;
    const Node* item = document.find(key);
    problems.add(item != nullptr ? item->key_where : document.where,
                 fmt::format("{:.0f} {} are more than the limit of {:.0f}", count, what, cap));
    problems.throw_if_any();
  };
  const auto size = [](const char* key, const Node& map) {
    return map.find(key) != nullptr ? static_cast<double>(map.find(key)->items.size()) : 0;
  };
  double bodies = size("bodies", document);
  for (const Pile& pile : scenario.piles) bodies += static_cast<double>(bodies_in(pile));
  refuse_over(scenario.piles.empty() ? "bodies" : "piles", bodies, caps::bodies, "bodies");
  double geometry = 0;
  for (const Pile& pile : scenario.piles)
    geometry += pile.count * static_cast<double>(complexity(pile.piece.shape));
  refuse_over("piles", geometry, caps::pile_geometry, "copied points and parts");
  refuse_over("players", size("players", document), caps::players, "players");
  refuse_over("duration", scenario.duration * scenario.world.tick_rate * scenario.world.substeps,
              caps::physics_steps, "physics steps (duration x tick_rate x substeps)");
}

Scenario decode(const Node& document, Problems& problems) {
  refuse_newer_format(document);
  Scenario scenario;
  check_size(document, scenario, problems);
  keys::scenario().read(document, scenario, problems);
  check_size(document, scenario, problems);
  generate_piles(scenario);
  resolve(scenario, problems);
  problems.throw_if_any();
  return scenario;
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& file, const std::vector<std::string>& overrides) {
  return parse_scenario(read_file(file, caps::file_bytes), file, overrides);
}

Scenario parse_scenario(std::string_view text, const std::filesystem::path& file,
                        const std::vector<std::string>& overrides) {
  Problems problems;
  Scenario scenario = decode(assemble_document(text, file, overrides, problems), problems);
  scenario.name = file.stem().string();
  return scenario;
}

Node settings_of(const Scenario& scenario) { return keys::scenario().write(scenario); }

Scenario scenario_from(const Node& settings) {
  Problems problems;
  return decode(settings, problems);
}

Node shape_settings(const Shape& shape) {
  static const keys::Type<Body> type = keys::body_shapes().type();
  return type.write({.shape = shape});
}

}  // namespace carrysim
