#include "core/id_set.hpp"

#include "support/matchers.hpp"

namespace carrysim::test {
namespace {

std::vector<EntityId> members(const IdSet& set) {
  std::vector<EntityId> ids;
  for (const EntityId id : set) ids.push_back(id);
  return ids;
}

TEST(IdSet, GoesInOrderAcrossWordsAndSurvivesErasingAsItGoes) {
  IdSet set(300);
  for (const EntityId id : {299U, 64U, 0U, 63U, 256U}) set.insert(id);
  EXPECT_THAT(members(set), ElementsAre(0, 63, 64, 256, 299));
  for (const EntityId id : set) set.set(id, id % 2 == 1);
  EXPECT_THAT(members(set), ElementsAre(63, 299));
}

TEST(IdSet, AllHoldsExactlyTheIdsBelowItsLimit) {
  for (const EntityId limit : {0U, 1U, 63U, 64U, 65U, 128U}) {
    EXPECT_EQ(members(IdSet::all(limit)).size(), limit);
    EXPECT_EQ(IdSet::all(limit).empty(), limit == 0);
  }
}

}  // namespace
}  // namespace carrysim::test
