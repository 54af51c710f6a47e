#include <map>
#include <set>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "explore/hunt/tally.hpp"
#include "explore/vary/pattern.hpp"
#include "load/yaml/emit.hpp"
#include "load/yaml/parse.hpp"
#include "support/matchers.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {
namespace {

Node yaml_value(const std::string& text) { return parse_assignment("--set", "x=" + text).value; }

std::vector<double> drawn_values(const std::string& pattern, const std::string& path = "mass") {
  const Pattern compiled(yaml_value(pattern), path, {});
  std::vector<double> values;
  for (std::uint64_t run = 0; run < 4000; ++run)
    values.push_back(parse_number(compiled.draw(Dice(1, run)).text).value());
  std::ranges::sort(values);
  return values;
}

TEST(Draws, RangesHaveTheQuantilesOfTheirKind) {
  const std::vector<double> even = drawn_values("-2..6");
  EXPECT_NEAR(even.front(), -2, 0.02);
  EXPECT_NEAR(even[1000], 0, 0.2);
  EXPECT_NEAR(even.back(), 6, 0.02);
  const std::vector<double> logarithmic = drawn_values("0.01..100 log");
  EXPECT_NEAR(logarithmic[1000], 0.1, 0.02);
  EXPECT_NEAR(logarithmic[2000], 1, 0.2);
}

TEST(Draws, StepsAndChoicesAreEquallyLikelyUpToTheEnds) {
  for (const char* pattern : {"-0.3..0 step 0.1", "{one_of: [-0.3, -0.2, -0.1, 0]}"}) {
    const std::vector<double> values = drawn_values(pattern);
    for (const double value : {-0.3, -0.2, -0.1, 0.0})
      EXPECT_NEAR(static_cast<double>(std::ranges::count(values, value)), 1000, 90) << pattern;
  }
}

TEST(Draws, AKeyThatTakesWholeNumbersGetsThem) {
  const std::vector<double> values = drawn_values("1..3", "world.substeps");
  EXPECT_THAT(std::set(values.begin(), values.end()), ElementsAre(1, 2, 3));
}

TEST(Draws, ANarrowRangeFarFromZeroStillVaries) {
  const std::vector<double> values = drawn_values("1000..1000.001");
  EXPECT_GT(std::set(values.begin(), values.end()).size(), 500);
}

TEST(Draws, EachNumberOfAVectorHasItsOwnDie) {
  const Node vector = Pattern(yaml_value("[0..1, 0..1, 7]"), "position", {}).draw(Dice(1, 1));
  EXPECT_NE(vector.items[0].text, vector.items[1].text);
  EXPECT_EQ(vector.items[2].text, "7");
}

TEST(Draws, NeighboringSeedsShareNoRuns) {
  std::set<double> rolls;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    for (std::uint64_t run = 0; run < 50; ++run) rolls.insert(Dice(seed, run).roll("x"));
  }
  EXPECT_EQ(rolls.size(), 2500);
}

TEST(Draws, GridsIncludeBothEnds) {
  const auto grid = [](const char* text, int count) {
    return Interval::parse(Node::of(text), false)->grid(count);
  };
  EXPECT_THAT(grid("0..1", 5), ElementsAre(0, 0.25, 0.5, 0.75, 1));
  EXPECT_THAT(grid("1..1000 log", 4), ElementsAre(1, 10, 100, 1000));
  EXPECT_THAT(grid("0.1 .. 0.4 step 0.1", 2), ElementsAre(0.1, 0.2, 0.3, 0.4));
  EXPECT_THAT(grid("3..3", 5), ElementsAre(3));
}

TEST(Draws, RangesThatMakeNoSenseAreRefused) {
  for (const char* text :
       {"4..1", "0..1 log", "1..2 step 0", "1..", "1...2", "1..2 kg", "1..2 log step 1", "0..1e12"})
    EXPECT_THROW(Interval::parse(Node::of(text), false), InputError) << text;
  EXPECT_EQ(Interval::parse(Node::of("../level.obj"), false), std::nullopt);
}

TEST(GeneratedInput, UsesEveryMoveAndKeepsToItsBounds) {
  std::map<std::string, double> most;
  for (std::uint64_t run = 0; run < 200; ++run) {
    Node player = yaml_value("{yaw: 90, script: [{grab: crate}]}");
    generate_input(
        player,
        yaml_value(
            "{moves: [flick, shove, jump, throw, reach, twist], max_turn: 30, max_speed: 2, max_throw: 5}"),
        Dice(1, run));
    for (const Node& step : player.find("script")->items) {
      const Node& action = step.items.front();
      const auto part = [&](std::size_t i) { return parse_number(action.items[i].text).value(); };
      const double size = action.key == "look"   ? std::abs(part(0) - 90)
                          : action.key == "walk" ? std::hypot(part(0), part(1))
                                                 : parse_number(action.text).value_or(0);
      most[action.key] = std::max(most[action.key], size);
      EXPECT_TRUE(action.key != "grab" || action.text == "crate");
    }
  }
  EXPECT_EQ(most.size(), 8);
  EXPECT_NEAR(most["look"], 29.5, 0.51);
  EXPECT_NEAR(most["walk"], 1.95, 0.051);
  EXPECT_NEAR(most["throw"], 4.9, 0.101);
}

TEST(Rates, AreWilsonIntervals) {
  // For no hits the upper end is z² / (n + z²), and a half gives ends that mirror each other.
  EXPECT_EQ(Rate(0, 1000).low, 0);
  EXPECT_NEAR(Rate(0, 1000).high, 3.8415 / 1003.8415, 1e-6);
  EXPECT_NEAR(Rate(50, 100).low, 0.5 - 1.96 / (2 * std::sqrt(103.8415)), 1e-4);
  EXPECT_NEAR(Rate(50, 100).high, 1 - Rate(50, 100).low, 1e-12);
  EXPECT_EQ(Rate(7, 7).high, 1);
}

TEST(WrittenYaml, KeepsAwkwardTextAsText) {
  for (const char* text : {"null", "~", "a: b", "#1", "[x]", "- y", "*z", "&w", "it's \"so\"", " padded ", "",
                           "two\nlines", "é☃", "a,b", "{", "!tag", "%", "@"}) {
    const Node document = Node::map()
                              .add(text, Node::of(text))
                              .add("list", Node::list({Node::map().add(text, Node::of(text))}));
    ParseBudget budget;
    Diagnostics problems;
    EXPECT_EQ(to_json(parse_yaml(to_yaml(document), {}, budget, problems)), to_json(document));
  }
}

}  // namespace
}  // namespace carrysim::test
