#include "load/loading.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST(Caps, FileSize) {
  const Sandbox box;
  box.write("s.yaml", "duration: 1\n#" + std::string(600'000, 'x'));
  EXPECT_EQ(box.run("run s.yaml").err, "s.yaml: error: the file is larger than the limit of 512 KiB\n");
  EXPECT_THAT(box.run("run /dev/zero").err, HasSubstr("larger than the limit"));
}

TEST(Caps, Nesting) {
  EXPECT_EQ(problems_in("duration: 1\nanchors: " + repeated("[", 60) + repeated("]", 60)), "ok");
  EXPECT_THAT(problems_in("anchors: " + repeated("[", 600) + repeated("]", 600)),
              HasSubstr("nested deeper than the limit of 64"));
  EXPECT_THAT(problems_in(repeated("- ", 600) + "x"), HasSubstr("nested deeper than the limit of 64"));
}

TEST(Caps, NestingThroughAliases) {
  std::string yaml = "anchors:\n- &a0 []\n";
  for (int i = 1; i < 100; ++i) yaml += "- &a" + std::to_string(i) + " [*a" + std::to_string(i - 1) + "]\n";
  EXPECT_THAT(problems_in(yaml), HasSubstr("nested deeper than the limit of 64"));
}

TEST(Caps, AliasExpansion) {
  std::string bomb = "anchors:\n- &a0 [x]\n";
  for (int i = 1; i < 10; ++i)
    bomb += "- &a" + std::to_string(i) + " [" + repeated("*a" + std::to_string(i - 1) + ", ", 9) + "]\n";
  EXPECT_THAT(problems_in(bomb), HasSubstr("more than the limit of 100000 values, with aliases expanded"));
  EXPECT_THAT(problems_in("anchors: [&a " + std::string(20'000, 'x') + repeated(", *a", 500) + "]"),
              HasSubstr("8192 KiB of text"));
}

TEST(Caps, Includes) {
  const Sandbox box;
  box.write("_0.yaml", "duration: 1");
  for (int i = 1; i < 30; ++i) {
    const std::string below = "_" + std::to_string(i - 1) + ".yaml";
    box.write("_" + std::to_string(i) + ".yaml", "include: [" + repeated(below + ", ", 2) + "]");
  }
  EXPECT_THAT(box.run("run _29.yaml").err, HasSubstr("more than the limit of 100 includes"));
}

TEST(Caps, Bodies) {
  EXPECT_EQ(problems_in("duration: 1\npiles: {a: {count: 1001, pieces: ragdoll}}"),
            "s.yaml:2:1: 10010 bodies are more than the limit of 10000");
  EXPECT_THAT(problems_in("duration: 1\npiles: {a: {count: 1e9}}"),
              HasSubstr("'count' must be from 1 to 10000"));
}

TEST(Caps, WhatPilesMultiply) {
  for (const std::string& key :
       {"compound: [" + repeated("{sphere: 1}, ", 256) + "]", "layers: [" + repeated("a, ", 999) + "]"}) {
    EXPECT_THAT(problems_in("duration: 1\npiles: {a: {count: 9000, " + key + "}}"),
                HasSubstr("values copied into pieces are more than"));
  }
  EXPECT_THAT(
      problems_in("duration: 1\npiles: {a: {count: 2000, arrangement: stack, sphere: 1}}\ntrace: {bodies: [" +
                  repeated("a, ", 501) + "]}"),
      HasSubstr("more than the limit of 1000000 mentions"));
}

TEST(Caps, Ticks) {
  EXPECT_THAT(problems_in("duration: 1e6"),
              HasSubstr("60000000 physics steps (duration x tick_rate x substeps) are more than the limit"));
}

TEST(Caps, RepeatedSteps) {
  EXPECT_THAT(problems_in("{duration: 1, players: {a: {script: [{repeat: 9999, steps: [{repeat: 9999, steps: "
                          "[{drop: true}]}]}]}}}"),
              HasSubstr("more than the limit of 1000000 steps"));
}

}  // namespace
}  // namespace carrysim::test
