#include "core/learn/immune/models.h"

#include "core/base/json.h"
#include "core/learn/immune/common.h"
#include "core/learn/save/stored.h"
#include "tests/core/learn/immune/support.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

using testing::ElementsAre;
using testing::FloatEq;

// Class 1 has no cell.
const Examples kLine = ExamplesOf({{0}, {1}, {2}, {9}, {3}, {7}}, {0, 0, 0, 0, 2, 2});

Settings SettingsOf(const std::string& votes, double neighbours = 1) {
  return Settings(std::vector{VotesParameter(), NeighboursParameter(1)}, Preset::kDefault,
                  {{"votes", votes}, {"neighbours", neighbours}});
}

std::unique_ptr<const Model> Neighbours(const std::string& votes, double neighbours) {
  return MakeNeighbourModel({kLine.features, kLine.labels}, kLine, SettingsOf(votes, neighbours));
}

std::unique_ptr<const Model> Avidity(const std::string& votes) {
  return MakeAvidityModel({kLine.features, kLine.labels}, kLine, SettingsOf(votes));
}

std::vector<float> ScoreAt(const Model& model, float place) {
  const Matrix<float> scores = model.Score(Matrix<float>(1, 1, place), Harness());
  return {scores.Values().begin(), scores.Values().end()};
}

TEST(NeighbourModel, HardVotesGoToTheMajorityAndTiesToTheFirstClass) {
  EXPECT_THAT(ScoreAt(*Neighbours("hard", 1), 4), ElementsAre(0, 0, 1));
  EXPECT_THAT(ScoreAt(*Neighbours("hard", 2), 4), ElementsAre(1, 0, 0));
  EXPECT_THAT(ScoreAt(*Neighbours("hard", 3), 6), ElementsAre(0, 0, 1));
  EXPECT_THAT(ScoreAt(*Neighbours("hard", 1000), 6), ElementsAre(1, 0, 0));
}

TEST(NeighbourModel, GradesEachClassByItsShareOfTheNeighbours) {
  // Two cells of class 0, at 2 and 3 from the row; one of class 2, at 1.
  EXPECT_THAT(ScoreAt(*Neighbours("graded", 3), 4),
              ElementsAre(FloatEq(2.F / 7), 0, FloatEq(5.F / 7)));
  EXPECT_THAT(ScoreAt(*Neighbours("graded", 1), 3), ElementsAre(testing::Lt(1e-20), 0, 1));
}

TEST(AvidityModel, GradesEachClassByItsMeanDistance) {
  // The mean distances are 3.5 and 2.
  EXPECT_THAT(ScoreAt(*Avidity("graded"), 4), ElementsAre(FloatEq(4.F / 11), 0, FloatEq(7.F / 11)));
  EXPECT_THAT(ScoreAt(*Avidity("hard"), 4), ElementsAre(0, 0, 1));
}

TEST(CentroidModel, WeighsEachClassByItsRows) {
  // Four rows at a distance of 3, and two at 1.
  const Cells centroids = {ExamplesOf({{3}, {5}}, {0, 2}).features, {0, 2}};
  EXPECT_THAT(ScoreAt(*MakeCentroidModel(centroids, kLine, SettingsOf("graded")), 6),
              ElementsAre(FloatEq(0.4F), 0, FloatEq(0.6F)));
}

TEST(ImmuneModels, OpenTheirSavedForms) {
  Json saved = Json::parse(R"({"cells": "AAAAAAAAgD8AAABAAAAQQQAAQEAAAOBA",
      "labels": "AAAAAAAAAAAAAAAAAAAAAAIAAAACAAAA", "hard": false, "neighbours": 3})");
  EXPECT_FLOAT_EQ(ScoreAt(*LoadImmuneModel(saved, kLine.layout, 3), 4)[0], 2.F / 7);
  saved.erase("neighbours");
  saved.update(Json::parse(R"({"sizes": "AACAPwAAgD8AAIA/", "holdsRows": true})"));
  EXPECT_FLOAT_EQ(ScoreAt(*LoadImmuneModel(saved, kLine.layout, 3), 4)[0], 4.F / 11);
}

TEST(ImmuneModels, RefuseWhatTheyCouldNotScoreWith) {
  const auto refused = [](Json saved, const Json& damage) {
    saved.update(damage);
    return Fails([&] { LoadImmuneModel(saved, kLine.layout, 3); }, ErrorCode::kBadInput, "damaged");
  };
  const Json saved = Neighbours("hard", 3)->Save();
  EXPECT_TRUE(refused(saved, {{"neighbours", 0}}));
  EXPECT_TRUE(refused(saved, {{"cells", ""}, {"labels", ""}}));
  EXPECT_TRUE(refused(saved, {{"cells", SaveArray(std::vector(6, 1e30F))}}));
  EXPECT_TRUE(refused(saved, {{"labels", SaveArray(std::vector(6, 3U))}}));
  EXPECT_TRUE(refused(Avidity("hard")->Save(), {{"sizes", SaveArray(std::vector(3, 0.F))}}));
}

}  // namespace
}  // namespace credence::learn
