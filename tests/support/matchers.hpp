#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace carrysim::test {

// NOLINTBEGIN(misc-unused-using-decls): each test file uses some
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
// NOLINTEND(misc-unused-using-decls)

}  // namespace carrysim::test
