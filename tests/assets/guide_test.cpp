#include "platform/files.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

TEST(LevelGuide, ShowsItsExampleWhichPassesAndNeedsTheDoorway) {
  const std::string example = source_path("examples/level/through_the_door.yaml");
  EXPECT_THAT(read_file(source_path("docs/how-to/levels.md"), 1U << 20U),
              HasSubstr(read_file(example, 1U << 20U)));
  const Sandbox box;
  const Reply through = box.run("run '" + example + "'");
  EXPECT_EQ(through.status, 0);
  EXPECT_THAT(through.err, IsEmpty());
  EXPECT_THAT(box.run("run '" + example + "' --set 'bodies.level.position=[2, 0, 0]'").out,
              HasSubstr("script: step 2 of ann"));
}

}  // namespace
}  // namespace carrysim::test
