#pragma once

#include "support/json.hpp"
#include "support/matchers.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {

/// A project with the scenarios `a` and `deep/b`, which pass, and their goldens.
class Project : public testing::Test, protected Sandbox {
 protected:
  Project() {
    write("scenarios/a.yaml", lift_yaml);
    write("scenarios/deep/b.yml", "include: ../a.yaml\ntags: [deep]\n");
    write("scenarios/_level.yaml", "not: a scenario");
    EXPECT_EQ(run("update").status, 0);
  }

  void stiffen_spring() const { edit("scenarios/a.yaml", "spring_constant: 800", "spring_constant: 840"); }

  Json json(const std::string& arguments) const { return Json(run(arguments).out); }
};

}  // namespace carrysim::test
