#include <fmt/core.h>

#include "core/text.hpp"
#include "load/loading.hpp"

namespace carrysim::test {
namespace {

const std::string clean = R"(description: Café 箱
duration: 10
world:
  tick_rate: 60
  solver_iterations: 10
bodies:
  箱:
    box: [1, 0.5, 1]
    mass: 1000
    ccd: true
    carryable: false
players:
  zoë:
    carry: {model: velocity_spring, gate: off}
    script:
      - {grab: 箱}
)";

std::string with(std::string_view from, std::string_view to) {
  EXPECT_THAT(clean, HasSubstr(std::string(from)));
  return replaced(clean, {{from, to}});
}

/// The same text as `clean`, which has no character beyond U+FFFF.
std::string as_utf16(bool little_endian) {
  std::string bytes;
  for (std::string_view text = clean; !text.empty(); text.remove_prefix(utf8_length(text))) {
    const std::size_t size = utf8_length(text);
    unsigned code = static_cast<unsigned char>(text[0]) & (size == 1 ? 0x7FU : 0x7FU >> size);
    for (std::size_t i = 1; i < size; ++i) code = code << 6U | (static_cast<unsigned char>(text[i]) & 0x3FU);
    const auto low = static_cast<char>(code & 0xFFU);
    const auto high = static_cast<char>(code >> 8U);
    bytes += little_endian ? std::string{low, high} : std::string{high, low};
  }
  return bytes;
}

TEST(AsPeopleWrite, EncodingsAndLineEndsDoNotMatter) {
  for (const std::string& text :
       {"\xEF\xBB\xBF" + clean, with("\n", "\r\n"), with("\n", "\r"), clean.substr(0, clean.size() - 1),
        "\xFF\xFE" + as_utf16(true), "\xFE\xFF" + as_utf16(false)}) {
    EXPECT_EQ(meaning_of(text), meaning_of(clean));
  }
}

TEST(AsPeopleWrite, MarkersCommentsAndBlankLinesDoNotMatter) {
  for (const std::string& text :
       {"---\n" + clean, "%YAML 1.2\n---\n" + clean + "...\n", clean + "---\n", "# it's a \"note\n" + clean,
        with("\n", "   # note\n\n"), with("\nplayers", "\n\t\n\t# note\nplayers"), with("mass: ", "mass:\t"),
        clean + "timeline:\n  # - {at: 1, remove: zoë}\n"}) {
    EXPECT_EQ(meaning_of(text), meaning_of(clean)) << text;
  }
}

TEST(AsPeopleWrite, NumbersMayBeSpelledInAnyUsualWay) {
  for (const char* mass :
       {"\"1000\"", "'1000'", "1e3", "1E+3", "+1000", "01000", "1000.0", "1000.", "!!float 1000"}) {
    EXPECT_EQ(meaning_of(with("1000", mass)), meaning_of(clean)) << mass;
  }
  for (const char* ten : {"010", "1e1", "10.0", "+10", "'10'"}) {
    EXPECT_EQ(meaning_of(with("iterations: 10", std::string("iterations: ") + ten)), meaning_of(clean))
        << ten;
  }
  EXPECT_EQ(meaning_of(with("0.5", ".5")), meaning_of(clean));
}

TEST(AsPeopleWrite, BooleansAndWordsMayBeInAnyCase) {
  for (const char* yes : {"yes", "on", "True", "YES", "'true'", "y"})
    EXPECT_EQ(meaning_of(with("true", yes)), meaning_of(clean)) << yes;
  for (const char* no : {"no", "off", "FALSE", "Off"})
    EXPECT_EQ(meaning_of(with("false", no)), meaning_of(clean)) << no;
  EXPECT_EQ(meaning_of(with("velocity_spring", "Velocity_Spring")), meaning_of(clean));
  EXPECT_EQ(meaning_of(with("gate: off", "gate: OFF")), meaning_of(clean));
  EXPECT_EQ(meaning_of(with("gate: off", "gate: false")), meaning_of(clean));
}

TEST(AsPeopleWrite, JsonIsYamlEvenWithTabs) {
  EXPECT_EQ(meaning_of("{\n\t\"duration\": 2,\n\t\"world\": {\n\t\t\"seed\": 3\n\t}\n}\n"),
            meaning_of("{duration: 2, world: {seed: 3}}"));
}

TEST(AsPeopleWrite, TheOrderOfKeysAndNamesDoesNotMatter) {
  EXPECT_EQ(meaning_of("{duration: 1, bodies: {a: {sphere: 1, mass: 2}, b: {sphere: 2}}}"),
            meaning_of("{bodies: {b: {sphere: 2}, a: {mass: 2, sphere: 1}}, duration: 1}"));
}

TEST(AsPeopleWrite, ATabIndentIsRefused) {
  EXPECT_EQ(problems_in(with("  tick_rate", "\ttick_rate")),
            "s.yaml:4:1: a tab indents this line; YAML needs spaces");
}

TEST(AsPeopleWrite, ATabThatWouldIndentIsNamedWhereverItIs) {
  EXPECT_THAT(problems_in(with("  solver", "\tsolver")), StartsWith("s.yaml:5:1: a tab indents"));
  EXPECT_THAT(problems_in(with("    mass", "  \tmass")), StartsWith("s.yaml:9:3: a tab indents"));
  EXPECT_THAT(problems_in(with("    mass", "    \tmass")), StartsWith("s.yaml:9:5: a tab indents"));
  EXPECT_THAT(problems_in(with("    ccd", "    \tccd")), StartsWith("s.yaml:10:5: a tab indents"));
  EXPECT_THAT(problems_in(with("      - {", "\t- {")), StartsWith("s.yaml:16:1: a tab indents"));
  EXPECT_THAT(problems_in(with("players", "\tplayers")), StartsWith("s.yaml:12:1: a tab indents"));
}

TEST(AsPeopleWrite, ATabAfterTheIndentIsText) {
  const auto description = [](const char* text) {
    return parse_scenario(with("Café 箱", text), "s.yaml").description;
  };
  EXPECT_EQ(description("|\n  Steps:\n  \tlift\n  \t\tdrop"), "Steps:\n\tlift\n\t\tdrop");
  EXPECT_EQ(description("|-\n  \tlift\n  drop"), "\tlift\ndrop");
  EXPECT_EQ(description("\"lift\n  \tdrop\""), "lift drop");
  EXPECT_EQ(meaning_of(with("0.5, ", "0.5,\n    \t")), meaning_of(clean));
}

TEST(AsPeopleWrite, AQuestionMarkIsTextBetweenBracketsToo) {
  for (const std::string id : {"is it held?", "held? yes", "tenu ?", "a?b", "held - or not ?"}) {
    const Scenario scenario =
        parse_scenario(fmt::format("{}expect: [{{body: 箱, id: {}, held: true}}]", clean, id), "s.yaml");
    EXPECT_EQ(scenario.expect.at(0).id, id);
  }
  EXPECT_EQ(meaning_of("? duration\n: 1\nworld: {? seed : 3}"),
            meaning_of("{duration: 1, world: {seed: 3}}"));
  EXPECT_THAT(problems_in("{description: why?, what?: 1}"), HasSubstr("s.yaml:1:21: unknown key 'what?'"));
}

TEST(AsPeopleWrite, ADuplicateKeyIsRefused) {
  EXPECT_EQ(problems_in(with("    ccd", "    mass: 2\n    ccd")),
            "s.yaml:10:5: duplicate key 'mass', first set on line 9");
}

TEST(AsPeopleWrite, AnUnclosedQuoteIsRefusedWhereItOpens) {
  EXPECT_EQ(problems_in(with("description: ", "description: \"")), "s.yaml:1:14: this quote is not closed");
  EXPECT_EQ(problems_in(with("grab: ", "grab: '")), "s.yaml:16:16: this quote is not closed");
  EXPECT_EQ(problems_in("description: \"one\nduration: 1\ntags: [\"two\"]\n"),
            "s.yaml:1:14: this quote is not closed");
}

TEST(AsPeopleWrite, ADecimalCommaIsRefusedWithTheRemedy) {
  EXPECT_EQ(problems_in(with("1000", "1,5")),
            "s.yaml:9:11: 'mass' must be a number, not '1,5'; write decimals with a point, not a comma");
  EXPECT_EQ(
      problems_in(with("0.5", "0,5")),
      "s.yaml:8:10: 'box' must be [x, y, z], not a list of 4; write decimals with a point, not a comma");
  EXPECT_EQ(problems_in(with("gate: off", "follow_strength: 1,5")),
            "s.yaml:14:56: unknown key '5'; write decimals with a point, not a comma");
}

TEST(AsPeopleWrite, WhatIsNotAFiniteNumberIsRefused) {
  for (const std::string mass : {".nan", "NaN", ".inf", "inf", "1e999", "0x10", "1_000", "20kg"}) {
    EXPECT_EQ(problems_in(with("1000", mass)), "s.yaml:9:11: 'mass' must be a number, not '" + mass + "'");
  }
  EXPECT_EQ(problems_in(with(" 1000", "")), "s.yaml:9:5: 'mass' must be a number, not empty");
}

TEST(AsPeopleWrite, ANegativeMassIsRefused) {
  EXPECT_EQ(problems_in(with("1000", "-5")), "s.yaml:9:11: 'mass' must be from 0.0001 to 10000000, not '-5'");
}

TEST(AsPeopleWrite, ASecondDocumentIsRefused) {
  EXPECT_EQ(problems_in(clean + "---\nduration: 1\n"),
            "s.yaml:17:1: a second YAML document starts here; a file holds one scenario");
}

TEST(AsPeopleWrite, AStrayCommaIsRefusedAndDoesNotHang) {
  EXPECT_THAT(problems_in("{duration: 1},"), HasSubstr("stray text"));
  EXPECT_THAT(problems_in(","), HasSubstr("stray text"));
}

TEST(AsPeopleWrite, OtherEncodingsAndBinaryFilesAreRefused) {
  EXPECT_EQ(problems_in("duration: 1\ndescription: Caf\xE9\n"),
            "s.yaml:2:17: byte 0xE9 is not UTF-8; save the file as UTF-8");
  EXPECT_THAT(problems_in(as_utf16(true)), EndsWith("save the file as UTF-8"));
  EXPECT_EQ(problems_in(std::string("duration: 1\0", 12)),
            "s.yaml:1:12: control character 0x00 does not belong in a text file");
}

TEST(AsPeopleWrite, AMergeConflictIsNamed) {
  EXPECT_EQ(problems_in("duration: 1\n<<<<<<< HEAD\n"),
            "s.yaml:2:1: a merge conflict starts here; resolve it first");
}

TEST(AsPeopleWrite, WhatPastingLeavesIsNamed) {
  EXPECT_EQ(problems_in("```yaml\n" + clean + "```\n"),
            "s.yaml:1:1: this is a Markdown code fence; remove it");
  EXPECT_EQ(problems_in(with("mass: ", "mass:\u00A0")),
            "s.yaml:9:10: this is a non-breaking space; YAML needs a plain one");
  EXPECT_EQ(problems_in(with("Café ", "Café\u00A0")), "ok");
  EXPECT_EQ(problems_in(with(" Café 箱", "")), "ok");
}

TEST(AsPeopleWrite, ColumnsCountCharactersNotBytes) {
  EXPECT_THAT(problems_in("{description: 箱箱箱, durtion: 1}"),
              StartsWith("s.yaml:1:20: unknown key 'durtion'"));
}

}  // namespace
}  // namespace carrysim::test
