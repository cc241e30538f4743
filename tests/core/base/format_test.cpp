#include "core/base/format.h"

#include "tests/core/support/harness.h"

namespace credence::inline base {
namespace {

TEST(Quote, CutsLongTextBetweenCharacters) {
  EXPECT_EQ(Quote("spam"), "\"spam\"");
  const std::string start(59, 'a');
  EXPECT_EQ(Quote(start + "é and more"), "\"" + start + "…\"");
}

}  // namespace
}  // namespace credence::inline base
