#include "core/select/lattice.h"

#include <numeric>
#include <set>

#include "core/select/rules.h"
#include "tests/core/select/examples.h"

namespace credence::select {
namespace {

struct Example {
  explicit Example(uint64_t seed) : dataset(Planted(2, seed, 70)) {
    formal = ScaleFeatures(dataset, dataset.labelled, std::vector<uint32_t>{1, 3, 4}, 3);
    properties.resize(formal.properties.size());
    std::iota(properties.begin(), properties.end(), 0);
  }

  // By trying every set of up to `longest` properties.
  [[nodiscard]] std::set<RowSet> Extents(size_t min_support, size_t longest = 99) const {
    std::set<RowSet> extents;
    for (uint32_t mask = 0; mask < 1U << properties.size(); ++mask) {
      std::vector<uint32_t> chosen = properties;
      std::erase_if(chosen, [&](uint32_t it) { return (mask >> it & 1) == 0; });
      const RowSet extent = formal.Extent(chosen);
      if (chosen.size() <= longest && CountRows(extent) >= min_support) extents.insert(extent);
    }
    return extents;
  }

  table::Dataset dataset;
  FormalContext formal;
  std::vector<uint32_t> properties;
};

TEST(Scaling, CutsAtQuartilesWithShortExactNumbers) {
  const table::Dataset dataset = DatasetOf(
      "x,rare,class\n0.11,0,a\n0.22,0,a\n0.33,0,a\n0.44,0,b\n0.55,0,b\n0.66,0,b\n0.77,0,a\n0.88,5,"
      "b\n,0,a\n");
  const FormalContext formal =
      ScaleFeatures(dataset, dataset.labelled, std::vector<uint32_t>{0, 1}, 4);
  std::string described;
  for (const Property& it : formal.properties)
    described += Format("{}: {}; ", it.text, CountRows(it.rows));
  EXPECT_EQ(described,
            "x ≤ 0.3: 2; x > 0.3: 6; x ≤ 0.5: 4; x > 0.5: 4; x ≤ 0.7: 6; x > 0.7: 2; "
            "rare ≤ 0: 8; rare > 0: 1; ");
}

TEST(Lattice, FindsEachConceptOnceWithItsWholeIntent) {
  for (uint64_t seed = 1; seed <= 4; ++seed) {
    const Example example(seed);
    for (const size_t support : {1, 8}) {
      const auto [concepts, truncated] =
          EnumerateConcepts(example.formal, example.properties, support, 10'000, Harness());
      std::set<RowSet> found;
      for (const Concept& it : concepts) {
        EXPECT_TRUE(found.insert(it.extent).second);
        std::vector<uint32_t> shared = example.properties;
        std::erase_if(shared, [&](uint32_t p) {
          return !IsSubset(it.extent, example.formal.properties[p].rows);
        });
        EXPECT_EQ(it.intent, shared);
      }
      EXPECT_EQ(found, example.Extents(support));
      EXPECT_FALSE(truncated);
    }
    EXPECT_TRUE(EnumerateConcepts(example.formal, example.properties, 1, 5, Harness()).truncated);
  }
}

TEST(Lattice, EdgesAreTheCoveringRelation) {
  const Example example(1);
  const auto concepts =
      EnumerateConcepts(example.formal, example.properties, 15, 1000, Harness()).concepts;
  const std::vector<LatticeNode> nodes = LayOutLattice(concepts);
  const auto below = [&](size_t a, size_t b) {
    return a != b && IsSubset(concepts[a].extent, concepts[b].extent);
  };
  for (uint32_t low = 0; low < nodes.size(); ++low) {
    for (uint32_t high = 0; high < nodes.size(); ++high) {
      bool covers = below(low, high);
      for (size_t other = 0; other < nodes.size(); ++other)
        covers &= !(below(low, other) && below(other, high));
      EXPECT_EQ(std::ranges::count(nodes[low].parents, high), covers ? 1 : 0);
      if (covers) {
        EXPECT_GT(nodes[low].layer, nodes[high].layer);
      }
    }
  }
}

TEST(Rules, ConsiderEveryConceptWithAShortGenerator) {
  for (uint64_t seed = 1; seed <= 4; ++seed) {
    const Example example(seed);
    EXPECT_EQ(FindRules(example.formal, {}, Harness()).concepts, example.Extents(5, 3).size());
  }
}

TEST(Rules, DescribeAConjunction) {
  std::string text = "a,b,other,class\n";
  for (int row = 0; row < 80; ++row) {
    text += Format("{},{},{},{}\n", row & 1, row >> 1 & 1, row >> 2 & 1,
                   (row & 3) == 3 ? "both" : "not");
  }
  const table::Dataset dataset = DatasetOf(text);
  const FormalContext formal =
      ScaleFeatures(dataset, dataset.labelled, std::vector<uint32_t>{0, 1, 2}, 4);
  std::string described;
  for (const ClassRule& rule : FindRules(formal, {}, Harness()).rules) {
    described += dataset.classes[rule.label] + ":";
    for (const uint32_t property : rule.properties)
      described += " " + formal.properties[property].text;
    described += Format(" {:.3f}; ", rule.score);
  }
  EXPECT_EQ(described, "not: a ≤ 0 0.617; not: b ≤ 0 0.283; both: a > 0 b > 0 0.900; ");
}

}  // namespace
}  // namespace credence::select
