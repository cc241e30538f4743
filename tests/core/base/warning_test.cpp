#include "core/base/warning.h"

#include "tests/core/support/harness.h"

namespace credence::inline base {
namespace {

using testing::FieldsAre;

TEST(Warning, QuotesDataUnlessItHoldsOnlyNumbersAndOurOwnWords) {
  const Warning ours = Warn({"few", "folds"}, "{} {}.", 2, "rows");
  EXPECT_THAT(ours, FieldsAre("few", "2 rows.", "folds", false));
  EXPECT_THAT(ours.About("a.csv"), FieldsAre("few", "a.csv: 2 rows.", "folds", true));
  EXPECT_TRUE(Warn({"odd"}, "{} in {}.", 2, Quote("x")).quotes_data);
  EXPECT_TRUE(Warn({"odd"}, "{}.", std::string_view("x")).quotes_data);
}

}  // namespace
}  // namespace credence::inline base
