#pragma once

#include "support/json.hpp"
#include "support/matchers.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {

/// A folder with a shooting range, whose odds have a closed form. The pellet flies straight, and passes
/// through the pane if and only if it is aimed within 0.25 m of the middle. It is drawn from 5 m to each
/// side.
class ShootingRange : public testing::Test, protected Sandbox {
 protected:
  ShootingRange() {
    write("_level.yaml", R"(world: {gravity: [0, 0, 0]}
bodies:
  pane: {type: static, box: [0.5, 4, 0.02]}
  post: {type: static, box: [0.2, 1, 0.2], position: [0, 9, 0]}
  ball: {sphere: 0.2, position: [0, -9, 0]}
)");
    write("range.yaml", R"(include: _level.yaml
duration: 0.4
bodies:
  pellet: {sphere: 0.001, position: [3, 0, 1.5], velocity: [0, 0, -60]}
vary:
  bodies.pellet.position.0: -5..5
  bodies.pellet.mass: 0.01..1 log
)");
    write("lift.yaml", lift_yaml);
  }

  Json query(const std::string& arguments) const { return Json(run(arguments + " --json").out); }

  void expect_refusal(const std::string& arguments, const std::string& message) const {
    const Reply reply = run(arguments);
    EXPECT_EQ(reply.status, 2) << arguments;
    EXPECT_THAT(reply.err, HasSubstr(message)) << arguments;
  }
};

}  // namespace carrysim::test
