#include "load/keys/tables.hpp"
#include "load/loading.hpp"
#include "platform/files.hpp"
#include "suite/discovery.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

TEST(Reference, ThePageIsCurrent) {
  EXPECT_TRUE(read_file(source_path("docs/reference/keys.md"), 1U << 20U) == keys::reference_markdown())
      << "run: scripts/carrysim schema --markdown > docs/reference/keys.md";
}

TEST(Reference, EveryScenariosSettingsLoadBackAsThemselves) {
  for (const Case& found : discover({source_path("scenarios")}).cases) {
    const Node settings = settings_of(load_scenario(found.file));
    EXPECT_EQ(to_json(settings_of(scenario_from(settings))), to_json(settings)) << found.name;
  }
}

}  // namespace
}  // namespace carrysim::test
