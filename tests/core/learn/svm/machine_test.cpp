#include "core/learn/svm/machine.h"

#include "core/base/json.h"
#include "tests/core/support/harness.h"

namespace credence::learn::svm {
namespace {

TEST(Machine, TheClassWithTheMostWinsScoresHighest) {
  // Class 0 beats 1 and 2 but loses heavily to 3, and 1 beats 2 and 3 after a narrow loss.
  const auto score = [](const std::vector<double>& margins) {
    std::vector<Plane> planes;
    planes.reserve(margins.size());
    for (const double margin : margins) planes.push_back({.bias = margin});
    const Matrix<float> scores =
        Machine({1}, 4, {numeric::Kernel{}}, planes, Matrix<float>(0, 1)).Score({1, 1}, Harness());
    return std::vector(scores.Values().begin(), scores.Values().end());
  };
  EXPECT_THAT(score({1, 2, 3, 4, 5, 6}), testing::ElementsAre(1, -1, -4, -6));
  EXPECT_THAT(score({1, 2, -8, 4, 5, 6}), testing::ElementsAre(-8, -1, -4, -6));
  // Class 1 has the narrowest loss but one win, and class 3 has two wins and the narrower loss.
  EXPECT_THAT(score({1, 2, -8, 4, -1, 6}), testing::ElementsAre(-8, -1, -4, -0.5));
}

// One basis row at 2, with the weights 1 and 2 in twin planes.
Json StoredMachine() {
  return Json::parse(R"({
    "basis": "AAAAQA==",
    "kernels": [{"kind": "polynomial", "gamma": 0.5, "offset": 1, "degree": 2}],
    "planes": [{"kernel": 0, "terms": "AAAAAA==", "weights": "AAAAAAAA8D8=", "bias": -20},
               {"kernel": 0, "terms": "AAAAAA==", "weights": "AAAAAAAAAEA=", "bias": 1}]})");
}

TEST(Machine, OpensTheFirstStoredFormat) {
  const Matrix<float> scores = Machine::Load(StoredMachine(), {1}, 2)->Score({1, 1, 3}, Harness());
  EXPECT_THAT(scores.Values(), testing::ElementsAre(33 - 4, 4 - 33));
}

TEST(Machine, RefusesADamagedFile) {
  for (const auto& [place, value] :
       std::vector<std::pair<std::string, Json>>{{"/basis", ""},
                                                 {"/kernels/0/kind", "cubic"},
                                                 {"/kernels/0/degree", 1e9},
                                                 {"/kernels/0/gamma", 1e300},
                                                 {"/planes/1/kernel", 1},
                                                 {"/planes/1/weights", ""},
                                                 {"/planes", Json::array()}}) {
    Json saved = StoredMachine();
    saved[Json::json_pointer(place)] = value;
    EXPECT_TRUE(Fails([&] { Machine::Load(saved, {1}, 2); }, ErrorCode::kBadInput)) << place;
  }
}

}  // namespace
}  // namespace credence::learn::svm
