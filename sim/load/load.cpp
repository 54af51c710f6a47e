#include "load/load.hpp"

#include <fmt/core.h>

#include "assets/store.hpp"
#include "core/text.hpp"
#include "load/catalog.hpp"
#include "load/keys/tables.hpp"
#include "load/passes.hpp"
#include "load/shape_files.hpp"
#include "platform/files.hpp"

namespace carrysim::load {
namespace {

/// A newer format may hold anything, so its other keys are not worth reporting.
void refuse_newer_format(const Node& document) {
  const Node* format = document.find("format");
  if (format == nullptr || parse_number(format->text).value_or(0) <= scenario_format) return;
  throw InputError(format->where,
                   fmt::format("format {} is newer than this carrysim reads ({}); upgrade carrysim",
                               format->text, scenario_format));
}

/// How many values a node holds, with long text counted as several.
std::size_t weight_of(const Node& node) {
  std::size_t total = 1 + node.text.size() / caps::name_bytes;
  for (const Node& item : node.items) total += weight_of(item);
  return total;
}

/// Refuses before anything large is built.
void check_size(const Node& document, const Scenario& scenario, Diagnostics& problems) {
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
  refuse_over("piles", size("piles", document), caps::bodies, "piles");
  refuse_over(scenario.piles.empty() ? "bodies" : "piles", bodies, caps::bodies, "bodies");
  double copies = 0;
  for (const Pile& pile : scenario.piles) {
    copies += static_cast<double>(bodies_in(pile) * weight_of(*document.find("piles")->find(pile.name)));
  }
  refuse_over("piles", copies, caps::pile_copies, "values copied into pieces");
  refuse_over("players", size("players", document), caps::players, "players");
  refuse_over("duration", scenario.duration * scenario.world.tick_rate * scenario.world.substeps,
              caps::physics_steps, "physics steps (duration x tick_rate x substeps)");
}

Scenario decode(const Node& document, const Resources& resources, Diagnostics& problems) {
  refuse_newer_format(document);
  const ModelCatalog* models = resources.models.get();
  if (models != nullptr && !models->refusal().empty()) throw InputError(document.where, models->refusal());
  Scenario scenario;
  check_size(document, scenario, problems);
  (models != nullptr ? models->format() : keys::scenario()).read(document, scenario, problems);
  check_size(document, scenario, problems);
  fill_in_defaults(document, scenario);
  load_shape_files(scenario, resources.meshes.get(), problems);
  generate_piles(scenario);
  put_in_order(scenario);
  resolve(scenario, problems);
  problems.throw_if_any();
  place_on_ground(scenario, problems);
  problems.throw_if_any();
  std::ranges::move(find_ignored_keys(document, scenario), std::back_inserter(scenario.ignored_keys));
  return scenario;
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& file, const std::vector<std::string>& overrides,
                       const Resources& resources) {
  return parse_scenario(platform::read_file(file, caps::file_bytes), file, overrides, resources);
}

Scenario parse_scenario(std::string_view text, const std::filesystem::path& file,
                        const std::vector<std::string>& overrides, const Resources& resources) {
  Diagnostics problems;
  Resources shared = resources;
  if (!shared.meshes) shared.meshes = std::make_shared<assets::MeshStore>();
  Scenario scenario = decode(assemble_document(text, file, overrides, problems, shared), shared, problems);
  refuse_idle_rules(scenario);
  scenario.name = file.stem().generic_string();
  return scenario;
}

Node settings_of(const Scenario& scenario) { return keys::scenario().write(scenario); }

Scenario scenario_from(const Node& document, const Resources& resources) {
  Diagnostics problems;
  return decode(document, resources, problems);
}

Node shape_settings(const Shape& shape) {
  static const keys::Type<Body> type = keys::body_shapes().type();
  return type.write({.shape = shape});
}

}  // namespace carrysim::load
