#pragma once

#include <carrysim/plugin.h>

#include "carry/plugin/declaration.hpp"
#include "judge/run.hpp"
#include "load/catalog.hpp"
#include "load/load.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {

/// Builds `name` in the sandbox from a C file of the repository, as the guide does.
inline void build_plugin(const Sandbox& box, const std::string& name, const std::string& source,
                         const std::string& flags = "") {
  const Reply reply = box.shell("cc -shared -fPIC -I'" + source_path("include") + "' " + flags + " '" +
                                source_path(source) + "' -o " + name + " -lm");
  ASSERT_EQ(reply.status, 0) << reply.err;
}

/// Resources with one model, `mine`. Each grab gets a copy of `drive`.
inline Resources with_model(const carry::Drive& drive, const std::vector<carrysim_setting>& settings = {},
                            std::uint32_t flags = 0) {
  const auto model = std::make_shared<const ModelType>(declare_function("mine", flags, settings, drive));
  return {.models = std::make_shared<ModelCatalog>(ModelTypes{model})};
}

/// The same for a model that is only declared.
inline Resources with_idle_model(const std::vector<carrysim_setting>& settings, std::uint32_t flags = 0) {
  return with_model([](const carrysim_input&, carrysim_answer&) {}, settings, flags);
}

/// In weightlessness, a hand at the origin grabs a 1 m cube of 10 kg that floats 2 m ahead of its eye.
inline const char* const cube_yaml = R"(duration: 1
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  cube: {box: [1, 1, 1], mass: 10, position: [0, 1.5, -2], angular_damping: 0, carryable: {carry_damping: 0}}
players:
  ann:
    bodiless: true
    carry: {model: mine}
    script: [{grab: cube}]
)";

}  // namespace carrysim::test
