#include <cstdint>
#include <cstdlib>

#include "core/json_text.hpp"
#include "judge/stored.hpp"
#include "load/load.hpp"
#include "report/explain.hpp"
#include "report/json.hpp"
#include "support/subsystems.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {
namespace {

const Trace& reference_trace() {
  static const Trace trace = [] {
    const Scenario scenario = parse_scenario(
        "{duration: 0.05, bodies: {crate: {sphere: 1, carryable: true}}, players: {ann: {script: [{grab: "
        "crate}]}}}",
        "fuzz.yaml");
    return parse_trace(run_scene(Scene(scenario), {.write_trace = true}).trace, "fuzz.json");
  }();
  return trace;
}

/// Whatever is read must be identical to itself, and fit to be compared, reported and checked.
void exercise(const Trace& trace) {
  if (compare(trace, trace).verdict != Verdict::identical) std::abort();
  for (const Diff& diff : {compare(trace, reference_trace()), compare(reference_trace(), trace)}) {
    explain(diff);
    to_json(to_node(diff));
  }
  const Node* piles = trace.settings.find("piles");
  if (trace.last_tick() < 100 && (piles == nullptr || piles->items.empty())) check_trace(trace);
}

}  // namespace
}  // namespace carrysim::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    carrysim::test::exercise(
        carrysim::test::parse_trace({reinterpret_cast<const char*>(data), size}, "fuzz.json"));
  } catch (const carrysim::InputError&) {
    return 0;
  }
  return 0;
}
