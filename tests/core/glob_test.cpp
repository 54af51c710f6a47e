#include "core/glob.hpp"

#include <fnmatch.h>

#include "core/random.hpp"
#include "support/matchers.hpp"

namespace carrysim::test {
namespace {

TEST(Glob, AgreesWithFnmatch) {
  const std::vector<std::string> elements{"a", "B",    "/",    "-",     "]",    "*",    "*",
                                          "?", "[ab]", "[!a]", "[a-c]", "[]a]", "[a-]", "\\*"};
  const std::string letters = "abB/-]*";
  Random random(1, "glob");
  int matches = 0;
  for (int i = 0; i < 20000; ++i) {
    std::string pattern;
    std::string text;
    for (auto left = random.index(5); left > 0; --left) pattern += elements[random.index(elements.size())];
    for (auto left = random.index(5); left > 0; --left) text += letters[random.index(letters.size())];
    const bool expected = ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
    ASSERT_EQ(matches_glob(pattern, text), expected) << pattern << " " << text;
    ASSERT_EQ(matches_glob(pattern, text, LetterCase::any),
              ::fnmatch(pattern.c_str(), text.c_str(), FNM_CASEFOLD) == 0)
        << pattern << " " << text;
    matches += expected ? 1 : 0;
  }
  EXPECT_GT(matches, 1000);
}

TEST(Glob, TakesWholeLettersAndAnOpenBracketAsText) {
  EXPECT_TRUE(matches_glob("T?r", "Tür"));
  EXPECT_TRUE(matches_glob("T[äöü]r", "Tür"));
  EXPECT_TRUE(matches_glob("wall[1*", "wall[12"));
  EXPECT_FALSE(matches_glob("*a*a*a*a*a*a*a*a*a*a*b", std::string(2000, 'a')));
}

}  // namespace
}  // namespace carrysim::test
