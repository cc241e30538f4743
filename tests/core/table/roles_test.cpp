#include "core/table/roles.h"

#include <functional>

#include "core/base/format.h"
#include "core/base/random.h"
#include "tests/core/support/tables.h"

namespace credence::table {
namespace {

using testing::ElementsAre;
using Make = std::function<double(size_t row, double label, Random& random)>;

// The role of one made column, beside a weak feature and labels of which the last is rare.
Role RoleOf(const Make& make, bool as_text = false, uint32_t classes = 2, uint64_t seed = 1) {
  constexpr size_t kRows = 2000;
  Random random(seed);
  std::vector<double> labels;
  std::vector<double> weak;
  std::vector<double> made;
  for (size_t row = 0; row < kRows; ++row) {
    labels.push_back(random.Below(10 * classes - 9) / 10);  // NOLINT(bugprone-integer-division)
    weak.push_back(labels.back() + 9 * random.Normal());
    made.push_back(make(row, labels.back(), random));
  }
  Table table;
  table.Add(as_text ? AsLevels(NumberColumn("made", made)) : NumberColumn("made", made));
  table.Add(NumberColumn("weak", weak));
  table.Add(NumberColumn("answer", labels));
  const Inspection inspection = Inspect(table, {.target = "answer"}, Harness());
  EXPECT_EQ(inspection.columns[1].role, Role::kFeature);
  return inspection.columns[0].role;
}

TEST(Guards, IdentifiersAreFoundByTheirValues) {
  const Make counts = [](size_t row, double, Random&) { return row + 1; };
  EXPECT_EQ(RoleOf(counts), Role::kIdentifier);
  EXPECT_EQ(RoleOf(counts, true), Role::kIdentifier);
  const Make shuffled_with_gaps = [](size_t row, double, Random& random) {
    return (row * 7919 % 2003) * 30 + random.Below(30);
  };
  EXPECT_EQ(RoleOf(shuffled_with_gaps), Role::kIdentifier);
  EXPECT_EQ(RoleOf([](size_t, double, Random& random) { return 1e11 + random.Below(4e9); }),
            Role::kIdentifier);
}

TEST(Guards, MeasurementsAreNoIdentifiers) {
  EXPECT_EQ(RoleOf([](size_t row, double, Random&) { return 0.37 * row; }), Role::kFeature);
  EXPECT_EQ(RoleOf([](size_t, double, Random& random) { return random.Below(20'000); }),
            Role::kFeature);
  const Make sorted_sizes = [](size_t row, double, Random&) {
    return std::floor(1e6 * std::exp(row / 300.0));
  };
  EXPECT_EQ(RoleOf(sorted_sizes), Role::kFeature);
}

TEST(Guards, LeaksAreFoundThroughNoiseAndManyClasses) {
  for (const uint32_t classes : {2, 5, 40}) {
    for (uint64_t seed = 1; seed <= 3; ++seed) {
      SCOPED_TRACE(Format("{} classes, seed {}", classes, seed));
      const Make blurred = [](size_t, double label, Random& random) {
        return std::fmod(label * 7, 41) + 0.15 * random.Normal();
      };
      const Make miscopied = [&](size_t, double label, Random& random) {
        return random.Uniform() < 0.02 ? random.Below(classes) : label;
      };
      const Make subclass = [](size_t, double label, Random& random) {
        return label + 50 * random.Below(3);
      };
      EXPECT_EQ(RoleOf(blurred, false, classes, seed), Role::kLeak);
      EXPECT_EQ(RoleOf(miscopied, false, classes, seed), Role::kLeak);
      EXPECT_EQ(RoleOf(miscopied, true, classes, seed), Role::kLeak);
      EXPECT_EQ(RoleOf(subclass, true, classes, seed), Role::kLeak);
    }
  }
}

TEST(Guards, ANoisierCopyLeaksUnlessAnotherFeatureComesNear) {
  const auto inspect = [](double rival_gap) {
    Random random(1);
    std::string text = "copy,blur,rival,class\n";
    for (int row = 0; row < 2000; ++row) {
      const int label = row % 2;
      text += Format("{},{},{},{}\n", row % 50 < 2 ? 1 - label : label,
                     label + 0.3 * random.Normal(), rival_gap * label + random.Normal(), label);
    }
    return Inspect(TableOf(text), {}, Harness());
  };
  const Inspection alone = inspect(0.5);
  EXPECT_EQ(alone.columns[0].role, Role::kLeak);
  EXPECT_EQ(alone.columns[1].role, Role::kFeature);
  EXPECT_THAT(alone.warnings, ElementsAre(Says("\"blur\" may be a noisy copy")));
  const Inspection rivalled = inspect(2.2);
  EXPECT_EQ(rivalled.columns[0].role, Role::kFeature);
  EXPECT_THAT(rivalled.warnings, ElementsAre(Says("\"copy\" may be a noisy copy")));
}

TEST(Guards, GapsCanLeakAndHideNoLeak) {
  EXPECT_EQ(RoleOf([](size_t, double label, Random& random) {
              return label == 1 ? random.Normal() : NAN;
            }),
            Role::kLeak);
  EXPECT_EQ(RoleOf([](size_t row, double label, Random&) { return row % 2 == 0 ? label : NAN; }),
            Role::kLeak);
}

TEST(Guards, StrongFeaturesAndNoiseStay) {
  for (uint64_t seed = 1; seed <= 5; ++seed) {
    const Make strong = [](size_t, double label, Random& random) {
      return 3.2 * label + random.Normal();
    };
    const Make category = [](size_t, double, Random& random) { return random.Below(600); };
    EXPECT_EQ(RoleOf(strong, false, 2, seed), Role::kFeature);
    EXPECT_EQ(RoleOf(category, true, 2, seed), Role::kFeature);
  }
}

TEST(Guards, FarApartClassesKeepTheirFeatures) {
  Random random(1);
  std::string text = "a,b,class\n";
  for (int row = 0; row < 60; ++row) {
    text += Format("{},{},{}\n", row % 2 + random.Uniform(0, 0.5), row % 2 + random.Uniform(0, 0.5),
                   row % 2);
  }
  const Dataset dataset = MakeDataset(TableOf(text), {}, Harness());
  EXPECT_EQ(dataset.features.Columns(), 2);
  EXPECT_THAT(dataset.warnings, ElementsAre(Says("apart alone")));
}

TEST(Guards, OnPublicData) {
  if (!HasData()) GTEST_SKIP() << "CREDENCE_DATA is not set";
  const auto excluded = [](const std::string& path) {
    std::vector<std::string> names;
    for (const auto& it : MakeDataset(TableOf(ReadData(path)), {}, Harness()).excluded) {
      names.push_back(it.column);
    }
    return names;
  };
  EXPECT_THAT(excluded("webspam/uk-2007-05.link_based_features.csv.train.arff"),
              ElementsAre("hostid", "assessmentscore"));
  EXPECT_THAT(excluded("tabular/iris.arff"), ElementsAre());
}

constexpr const char* kSmall =
    "id,site,x,same,verdict\n1,a,0.5,7,+1\n2,a,inf,7,-1\n3,,1.5,7,-1.0\n4,b,2.5,7,\n5,,0.1,7,-1\n";

TEST(Roles, ADatasetFollowsItsRoles) {
  const Dataset dataset = MakeDataset(TableOf(kSmall), {.group = "site"}, Harness());
  EXPECT_EQ(dataset.target, "verdict");
  EXPECT_THAT(dataset.classes, ElementsAre("-1", "1"));
  EXPECT_EQ(dataset.positive, 1);
  EXPECT_THAT(dataset.labelled, ElementsAre(0, 1, 2, 4));
  EXPECT_THAT(dataset.groups, ElementsAre(0, 0, 2, 1, 3));
  EXPECT_EQ(CsvHeader(dataset.identifiers), "id\n");
  EXPECT_EQ(CsvHeader(dataset.features), "x\n");
  EXPECT_TRUE(dataset.features[0].IsMissing(1));
  EXPECT_THAT(dataset.warnings, ElementsAre(Says("no label"), Says("infinite")));
}

TEST(Roles, OptionsOverruleGuardsAndAdvice) {
  const auto features = [](const RoleOptions& options) {
    return CsvHeader(MakeDataset(TableOf(kSmall), options, Harness()).features);
  };
  EXPECT_EQ(features({.drop = {"site"}, .keep = {"id"}}), "id,x\n");
  const std::vector<Advice> advice = {{"id", true}, {"x", false, "No."}, {"absent", true}};
  EXPECT_EQ(features({.advice = advice}), "id,site\n");
  EXPECT_EQ(features({.drop = {"id"}, .keep = {"x"}, .advice = advice}), "site,x\n");
  EXPECT_EQ(MakeDataset(TableOf(kSmall), {.positive = "-1.0"}, Harness()).positive, 0);
  EXPECT_TRUE(Fails([&] { features({.positive = "2"}); }, ErrorCode::kBadOption, "-1 or 1"));
  EXPECT_TRUE(Fails([&] { features({.drop = {"x"}, .keep = {"x"}}); }, ErrorCode::kBadOption));
}

TEST(Roles, DegenerateTablesAreDescribedAndRefused) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"x,y\n", "no rows"},
      {"x,y\n1,a\n", "only the class \"a\""},
      {"x,class\n1.5,0\n2.5,0\n", "only the class \"0\""},
      {"x,y\n1.5,0.1\n2.5,0.2\n3.5,0.4\n", "No column looks like"},
      {"x,y\n1,a\n1,b\n", "same value"},
      {"y\na\nb\na\nb\n", "no column to learn from"}};
  for (const auto& [text, part] : cases) {
    const Table table = TableOf(text, {.header = true});
    EXPECT_EQ(Inspect(table, {}, Harness()).columns.size(), table.Columns());
    EXPECT_TRUE(Fails([&] { MakeDataset(table, {}, Harness()); }, ErrorCode::kBadInput, part));
  }
}

}  // namespace
}  // namespace credence::table
