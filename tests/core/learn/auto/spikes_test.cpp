#include "core/learn/auto/spikes.h"

#include <cmath>

#include "core/base/json.h"
#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::learn::ensemble {
namespace {

// A measurement, a count, and a column that is mostly 0. Every fifth row of a copy of the first two
// is filled in with their median.
Matrix<float> Columns() {
  Random random(1);
  Matrix<float> raw(500, 5);
  for (size_t row = 0; row < raw.Rows(); ++row) {
    raw(row, 0) = static_cast<float>(random.Normal());
    raw(row, 1) = static_cast<float>(std::round(40 + 8 * random.Normal()));
    raw(row, 2) = std::max(raw(row, 0) - 1, 0.0F);
    raw(row, 3) = row % 5 == 0 ? 0.25F : raw(row, 0);
    raw(row, 4) = row % 5 == 0 ? 40 : raw(row, 1);
  }
  return raw;
}

TEST(Spikes, MarkFilledInValuesAndNoOthers) {
  const Spikes spikes = Spikes::Load(Spikes(Columns(), 5, Harness()).Save(), 5);
  ASSERT_EQ(spikes.Count(), 2);
  std::vector<float> marks(2);
  spikes.Mark(std::vector<float>{0.25, 40, 0, 0.25, 41}, marks);
  EXPECT_THAT(marks, testing::ElementsAre(1, 0));
  spikes.Mark(std::vector<float>{0.25, 40, 0, 0.26F, 40}, marks);
  EXPECT_THAT(marks, testing::ElementsAre(0, 1));
}

TEST(Spikes, RefuseAColumnThatTheModelLacks) {
  const Json saved = Spikes(Columns(), 5, Harness()).Save();
  EXPECT_TRUE(Fails([&] { Spikes::Load(saved, 4); }, ErrorCode::kBadInput));
}

}  // namespace
}  // namespace credence::learn::ensemble
