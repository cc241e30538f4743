#include "core/evidence/rules.h"

#include "tests/core/evidence/support.h"

namespace credence::evidence {
namespace {

Combination Combine(std::string_view rule, const std::vector<Mass>& sources) {
  return FindMethod(Rules(), rule, "rule").combine(sources, Harness());
}

Mass By(std::string_view rule, const std::vector<Mass>& sources) {
  const std::optional<Mass> mass = Combine(rule, sources).mass;
  if (!mass) throw std::runtime_error("total conflict");
  return *mass;
}

TEST(Rules, GiveTheKnownAnswersToZadehsExample) {
  const std::vector<Mass> doctors = {{3, {{0b001, 0.99}, {0b100, 0.01}}},
                                     {3, {{0b010, 0.99}, {0b100, 0.01}}}};
  EXPECT_NEAR(Combine("dempster", doctors).conflict, 0.9999, 1e-12);
  EXPECT_TRUE(Same(By("dempster", doctors), {3, {{0b100, 1}}}));
  EXPECT_TRUE(Same(By("conjunctive", doctors), {3, {{0, 0.9999}, {0b100, 0.0001}}}));
  EXPECT_TRUE(Same(By("yager", doctors), {3, {{0b111, 0.9999}, {0b100, 0.0001}}}));
  const Mass unions(3, {{0b011, 0.9801}, {0b101, 0.0099}, {0b110, 0.0099}, {0b100, 0.0001}});
  EXPECT_TRUE(Same(By("disjunctive", doctors), unions));
  EXPECT_TRUE(Same(By("dubois-prade", doctors), unions));
  EXPECT_TRUE(Same(By("pcr6", doctors), {3, {{1, 0.499851}, {2, 0.499851}, {4, 0.000298}}}));
  const double total = 2 * 0.495 * 0.495 + 0.0001;
  EXPECT_NEAR(By("murphy", doctors).Of(0b100), 0.0001 / total, 1e-12);
  EXPECT_TRUE(Fails([&] { By("cautious", doctors); }, ErrorCode::kBadInput, "Discount"));
}

TEST(Rules, GiveMassFunctionsThatIgnoreTheOrderOfTheSources) {
  ForRandomMasses([](const Mass& a, const Mass& b, const Mass& c) {
    for (const Rule& rule : Rules()) {
      SCOPED_TRACE(rule.method.id);
      const Mass mass = By(rule.method.id, {a, b, c});
      double total = 0;
      for (const Focal& focal : mass.Focals()) {
        EXPECT_GT(focal.mass, 0);
        total += focal.mass;
      }
      EXPECT_NEAR(total, 1, 1e-10);
      EXPECT_TRUE(Same(mass, By(rule.method.id, {c, a, b})));
      EXPECT_TRUE(Same(a, By(rule.method.id, {a})));
    }
  });
}

TEST(Rules, AreAssociativeWhereTheTheorySaysSo) {
  ForRandomMasses([](const Mass& a, const Mass& b, const Mass& c) {
    for (const char* rule : {"dempster", "disjunctive", "cautious"}) {
      EXPECT_TRUE(Same(By(rule, {By(rule, {a, b}), c}), By(rule, {a, b, c}))) << rule;
    }
  });
}

TEST(Rules, VacuousMassChangesNothing) {
  ForRandomMasses([](const Mass& a, const Mass& /*b*/, const Mass& /*c*/) {
    for (const char* rule : {"dempster", "conjunctive", "yager", "dubois-prade", "pcr6"}) {
      EXPECT_TRUE(Same(By(rule, {a, Mass::Vacuous(a.Hypotheses())}), a)) << rule;
    }
  });
}

TEST(Rules, MultiplyCommonalitiesOrBeliefs) {
  ForRandomMasses([](const Mass& a, const Mass& b, const Mass& c) {
    for (const auto& [set, mass] : c.Focals()) {
      EXPECT_NEAR(By("conjunctive", {a, b}).Commonality(set),
                  a.Commonality(set) * b.Commonality(set), 1e-12);
      EXPECT_NEAR(By("disjunctive", {a, b}).Belief(set), a.Belief(set) * b.Belief(set), 1e-12);
    }
  });
}

TEST(Pcr6, SharesAConflictAmongAllThreeSources) {
  const Mass a(2, {{0b01, 1}});
  EXPECT_TRUE(Same(By("pcr6", {a, a, {2, {{0b10, 1}}}}), {2, {{1, 2.0 / 3}, {2, 1.0 / 3}}}));
}

TEST(Cautious, IsIdempotentAndKeepsTheStrongerSupport) {
  ForRandomMasses([](const Mass& a, const Mass& /*b*/, const Mass& /*c*/) {
    EXPECT_TRUE(Same(By("cautious", {a, a}), a));
  });
  const Mass weak(3, {{0b001, 0.3}, {0b111, 0.7}});
  const Mass strong(3, {{0b001, 0.6}, {0b111, 0.4}});
  const Mass other(3, {{0b110, 0.5}, {0b111, 0.5}});
  EXPECT_TRUE(Same(By("cautious", {weak, strong, other}), By("dempster", {strong, other})));
  EXPECT_NEAR(Combine("cautious", {weak, strong, other}).conflict, 0.3, 1e-12);
}

TEST(Dempster, TotalConflictIsAResult) {
  const std::vector<Mass> sources = {{2, {{0b01, 1}}}, {2, {{0b10, 1}}}};
  EXPECT_FALSE(Combine("dempster", sources).mass);
  EXPECT_EQ(Combine("dempster", sources).conflict, 1);
  EXPECT_FALSE(By("conjunctive", sources).Pignistic());
}

TEST(Dempster, ThousandsOfVotesDoNotUnderflow) {
  std::vector<Mass> votes(3000, Mass(2, {{0b01, 0.8}, {0b11, 0.2}}));
  votes.insert(votes.end(), 3001, Mass(2, {{0b10, 0.8}, {0b11, 0.2}}));
  EXPECT_LT(Combine("dempster", votes).conflict, 1);
  EXPECT_NEAR(By("dempster", votes).Of(0b10), 5.0 / 6, 1e-9);
}

TEST(Rules, RefuseAnExplosionWithItsSize) {
  std::vector<Mass> sources;
  Random random(1);
  for (int source = 0; source < 4; ++source) {
    std::vector<Focal> focals = {{WholeFrame(64), 1.0 / 200}};
    while (focals.size() < 200) focals.push_back({random.Bits(), 1.0 / 200});
    sources.emplace_back(64, focals);
  }
  EXPECT_TRUE(Fails([&] { By("dempster", sources); }, ErrorCode::kTooLarge, "e+06 products"));
  EXPECT_TRUE(Fails([&] { By("pcr6", sources); }, ErrorCode::kTooLarge, "10^9"));
  EXPECT_TRUE(Fails([&] { By("cautious", sources); }, ErrorCode::kTooLarge, "intersections"));
}

}  // namespace
}  // namespace credence::evidence
