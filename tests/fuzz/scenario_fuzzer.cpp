#include <cstdint>
#include <cstdlib>

#include "core/json_text.hpp"
#include "judge/run.hpp"
#include "load/load.hpp"
#include "simulation/simulation.hpp"
#include "support/subsystems.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {
namespace {

std::optional<Scenario> try_to_load(std::string_view text) {
  try {
    return parse_scenario(text, "fuzz.yaml");
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Whatever loads must also load from its own settings, run, and give a trace that can be read.
void exercise(Scenario scenario) {
  if (scenario.bodies.size() > 24) return;
  const Node settings = settings_of(scenario);
  if (to_json(settings_of(scenario_from(settings))) != to_json(settings)) std::abort();

  scenario.duration = 3 * scenario.world.dt();
  scenario.world.substeps = std::min(scenario.world.substeps, 2);
  if (scenario.world.solver_iterations > 10) scenario.world.solver_iterations = 10;
  const Scene scene(scenario);
  find_warnings(scene);
  parse_trace(run_scene(scene, {.write_trace = true}).trace, "fuzz.json");
}

}  // namespace
}  // namespace carrysim::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (text.find("include") != std::string_view::npos)
    return 0;  // It would read whatever file the input names.
  if (std::optional<carrysim::Scenario> scenario = carrysim::test::try_to_load(text))
    carrysim::test::exercise(std::move(*scenario));
  return 0;
}
