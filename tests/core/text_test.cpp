#include "core/text.hpp"

#include "core/json_text.hpp"
#include "support/matchers.hpp"

namespace carrysim::test {
namespace {

std::string rounded_text(double value) {
  std::string out;
  append_rounded(out, value);
  return out;
}

TEST(JsonText, RoundsToMillionthsWithNoNoiseAndNoNegativeZero) {
  EXPECT_EQ(rounded_text(1.999556), "1.999556");
  EXPECT_EQ(rounded_text(-0.0000016), "-0.000002");
  EXPECT_EQ(rounded_text(-0.0000004), "0");
  EXPECT_EQ(rounded_text(0.9999999), "1");
  EXPECT_EQ(rounded_text(-120.05), "-120.05");
  EXPECT_EQ(rounded_text(3e20), "3e+20");
  EXPECT_EQ(rounded_text(std::nan("")), "null");
}

TEST(JsonText, EscapesAnyBytes) {
  EXPECT_EQ(to_json(Node::of("a\"b\\c\n\x01 é \xff")), "\"a\\\"b\\\\c\\n\\u0001 é \\ufffd\"");
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  const std::vector<std::string> known{"max_strength", "mass", "model"};
  EXPECT_EQ(suggestion("max_strenght", known), ", did you mean 'max_strength'?");
  EXPECT_EQ(suggestion("MASS", known), ", did you mean 'mass'?");
  EXPECT_EQ(suggestion("strength", known), ", did you mean 'max_strength'?");
  EXPECT_EQ(suggestion("banana", known), "");
}

TEST(Text, PrintableSpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2Jb\rc\nd é"), "a\\x1b[2Jb\\x0dc\\nd é");
  EXPECT_EQ(printable("\xc2\x9b"), "\\xc2\\x9b");
}

TEST(Text, FormatsLengthsForPeople) {
  EXPECT_EQ(format_length(0.0007), "0.7 mm");
  EXPECT_EQ(format_length(0.023), "23 mm");
  EXPECT_EQ(format_length(0.9999), "0.9999 m");
  EXPECT_EQ(format_length(1.2041), "1.204 m");
}

}  // namespace
}  // namespace carrysim::test
