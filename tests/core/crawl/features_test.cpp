#include <cmath>

#include "core/crawl/rank/labels.h"
#include "core/crawl/rank/leads.h"
#include "core/crawl/rank/neighbourhood.h"
#include "core/crawl/rank/ranking.h"
#include "core/numeric/ratio.h"
#include "tests/core/crawl/support.h"

namespace credence::crawl {
namespace {

using testing::Contains;
using testing::ElementsAre;

// d.com is linked to and was not crawled. The hosts are a, b, c, d and x.a, in that order.
constexpr std::string_view kLinks =
    "a.com,b.com\nb.com,a.com\nb.com,c.com\nc.com,d.com\nx.a.com,b.com\n";

auto Are(const std::vector<double>& expected) {
  return testing::Pointwise(testing::NanSensitiveDoubleNear(1e-12), expected);
}

std::string LabelsOf(const HostLabels& result) {
  std::string text;
  for (size_t host = 0; host < result.labels.Rows(); ++host)
    text += result.labels.Spell(host) + ",";
  return text;
}

TEST(LinkFeatures, MatchACaseWorkedByHand) {
  const HostFeatures it = FeaturesOf(CrawlOf(kLinks));
  EXPECT_THAT(it.Values("indegree"), Are({1, 2, 1, 1, 0}));
  EXPECT_THAT(it.Values("outdegree"), Are({1, 2, 1, numeric::kUndefined, 1}));
  EXPECT_THAT(it.Values("reciprocity"), Are({1, 0.5, 0, numeric::kUndefined, 0}));
  EXPECT_THAT(it.Values("assortativity"), Are({0.5, 4 / 1.75, 0.8, numeric::kUndefined, 0.25}));
  EXPECT_THAT(it.Values("avgin_of_out"), Are({2, 1, 1, numeric::kUndefined, 2}));
  EXPECT_THAT(it.Values("avgout_of_in"), Are({2, 1, 2, 1, numeric::kUndefined}));
  EXPECT_THAT(it.Values("neighbors_2"), Are({2, 2, 3, 2, 0}));
  EXPECT_THAT(it.Values("neighbors_3"), Are({2, 2, 3, 4, 0}));
  EXPECT_THAT(it.Values("siteneighbors_1"), Are({1, 1, 1, 1, 0}));
  EXPECT_THAT(it.Values("siteneighbors_3"), Are({1, 1, 2, 3, 0}));
  const std::vector<double>& rank = it.Values("pagerank");
  EXPECT_THAT(it.Values("prsigma"), Are({0, (rank[0] - rank[4]) / 2, 0, 0, numeric::kUndefined}));
  EXPECT_DOUBLE_EQ(it.Values("pagerank_relative")[1], 5 * rank[1]);
  EXPECT_EQ(FeaturesOf(CrawlOf(kLinks, {{"complete", true}})).Values("outdegree")[3], 0);
}

TEST(LinkFeatures, TrustFlowsAlongLinksAndDistrustAgainstThem) {
  const table::Table trusted = ListOf("c.com\n");
  const table::Table spam = ListOf("a.com\nabsent.com\n");
  const HostFeatures it = FeaturesOf(CrawlOf(kLinks), {.trusted = &trusted, .spam = &spam});
  EXPECT_THAT(it.Values("trustrank"), Are({0, 0, 1 / 1.85, 0.85 / 1.85, 0}));
  EXPECT_GT(it.Values("antitrustrank")[4], 0);
  EXPECT_EQ(it.Values("antitrustrank")[2], 0);
  EXPECT_TRUE(std::isnan(it.Values("antitrustrank")[3]));
  EXPECT_THAT(it.warnings, ElementsAre(Says("absent.com")));
  EXPECT_TRUE(Fails([&] { FeaturesOf(CrawlOf(kLinks), {.trusted = &spam, .spam = &spam}); },
                    ErrorCode::kBadInput, "both"));
  EXPECT_TRUE(Fails([] { FeaturesOf(CrawlOf(kLinks)).RequireForModel("trustrank_relative"); },
                    ErrorCode::kBadInput, "trusted hosts"));
}

TEST(ContentFeatures, MatchACaseWorkedByHand) {
  const std::vector<PageText> pages = {{.host = "a.com", .path = "/more", .words = "the café"},
                                       {.host = "a.com",
                                        .words = "buy the pill buy the pill",
                                        .title_words = 3,
                                        .anchor_words = 3,
                                        .characters = 100,
                                        .text_characters = 25,
                                        .text_bytes = 30,
                                        .deflated_bytes = 20},
                                       {.host = "a.com", .words = "a second copy"},
                                       {.host = "b.com", .path = "/empty"}};
  const Crawl crawl = CrawlOf("a.com,b.com\nb.com,c.com\n", {{"common-words", 2.0}}, pages);
  const HostFeatures it = FeaturesOf(crawl);
  const auto only_first = [](double value) {
    return Are({value, numeric::kUndefined, numeric::kUndefined});
  };
  EXPECT_THAT(it.common_words, ElementsAre("the", "buy"));
  EXPECT_THAT(it.Values("pages"), Are({2, 1, numeric::kUndefined}));
  EXPECT_THAT(it.Values("words_home"), only_first(6));
  EXPECT_THAT(it.Values("words_mean"), Are({4, 0, numeric::kUndefined}));
  EXPECT_THAT(it.Values("words_std"), Are({2, 0, numeric::kUndefined}));
  EXPECT_THAT(it.Values("title_words_home"), only_first(3));
  EXPECT_THAT(it.Values("word_length_mean"), only_first((20.0 / 6 + 3.5) / 2));
  EXPECT_THAT(it.Values("anchor_share_home"), only_first(0.5));
  EXPECT_THAT(it.Values("visible_share_home"), only_first(0.25));
  EXPECT_THAT(it.Values("compression_home"), only_first(1.5));
  EXPECT_THAT(it.Values("common_share_home"), only_first(4.0 / 6));
  EXPECT_THAT(it.Values("common_coverage_mean"), Are({0.75, 0, numeric::kUndefined}));
  EXPECT_THAT(it.Values("trigram_entropy_home"), only_first(1.5));

  const HostFeatures next = FeaturesOf(crawl, {.common_words = {{"pill", "absent"}}});
  EXPECT_THAT(next.Values("common_coverage_home"), only_first(0.5));
}

TEST(Labels, LeaveOutSeedsDisputesAndTheUndecided) {
  const table::Table trusted = ListOf("a.com\n");
  const HostFeatures features = FeaturesOf(CrawlOf(kLinks), {.trusted = &trusted});
  const table::Table list =
      ListOf("a.com,ham\nb.com,spam\nb.com,ham\nc.com,undecided\nwww.d.com,spam\n");
  const HostLabels result = LabelHosts(features, std::vector{&list});
  EXPECT_EQ(LabelsOf(result), ",,,spam,,");
  EXPECT_EQ(result.seeds_left_out, 1);
  EXPECT_THAT(result.warnings, Contains(Says("two different labels")));
}

TEST(Labels, PointOutAThirdClass) {
  const table::Table list = ListOf("a.com,ham\nb.com,Spam\nc.com,spam\nd.com,spam.\n");
  const HostLabels result = LabelHosts(FeaturesOf(CrawlOf(kLinks)), std::vector{&list});
  EXPECT_THAT(result.warnings, Contains(Says("such as \"spam.\", is a class")));
}

TEST(Labels, ALaterListOverrulesInTheWordsOfTheFirst) {
  const HostFeatures features = FeaturesOf(CrawlOf(kLinks));
  const table::Table clicks = ListOf("a.com,nonspam\nd.com,spam\n");
  const auto label = [&](std::string_view text) {
    const table::Table first = ListOf(text);
    const HostLabels result = LabelHosts(features, std::vector{&first, &clicks});
    return LabelsOf(result) + result.spam.value_or("none");
  };
  EXPECT_EQ(label("a.com,1\nb.com,1\nc.com,0\n"), "0,1,0,1,,1");
  EXPECT_EQ(label("a.com,fine\nb.com,scam\nc.com,fine\nx.a.com,fine\n"),
            "fine,scam,fine,scam,fine,scam");
}

TEST(Ranking, ListsTheUnlabelledAndOffersOneDoubtfulHostADomain) {
  const table::Table trusted = ListOf("d.com\n");
  const HostFeatures features = FeaturesOf(CrawlOf(kLinks), {.trusted = &trusted});
  const table::Table list = ListOf("c.com,spam\n");
  const table::Column labels = LabelHosts(features, std::vector{&list}).labels;
  const Ranking ranking = RankHosts(features, labels, std::vector{0.4, 0.9, 1.0, 0.5, 0.55}, 0.5);
  EXPECT_THAT(ranking.hosts, ElementsAre(1, 4, 0));
  EXPECT_EQ(ranking.flagged, 2);
  EXPECT_THAT(ranking.doubtful, ElementsAre(4, 1));
}

TEST(Leads, AreTheExchangeAndTheTargetOfTheStar) {
  std::string links;
  const auto link = [&](const std::string& from, const std::string& to) {
    links.append(from).append(".com,").append(to).append(".com\n");
  };
  for (int at = 0; at < 200; ++at) {
    link("ring" + std::to_string(at), "ring" + std::to_string((at + 1) % 200));
    if (at < 15) link("booster" + std::to_string(at), "target");
    if (at < 15) link("target", "booster" + std::to_string(at));
    if (at < 25) link("club" + std::to_string(at / 5), "club" + std::to_string(at % 5));
  }
  const HostFeatures features = FeaturesOf(CrawlOf(links));
  const table::Table groups = ReciprocalGroups(features, Harness());
  ASSERT_EQ(groups.Rows(), 1);
  EXPECT_EQ(groups[4].Spell(0), "club0.com club1.com club2.com club3.com club4.com");
  const table::Table nearby = NearbyRanks(features);
  ASSERT_EQ(nearby.Rows(), 1);
  EXPECT_EQ(nearby[0].Spell(0), "target.com");
  EXPECT_NEAR(nearby[4].numbers[0], 1, 1e-6);
}

TEST(Neighbourhood, HasTheLinksAmongASampleOfNeighbours) {
  const Crawl crawl = CrawlOf(kLinks);
  const Neighbourhood all = FindNeighbourhood(crawl.graph, 1, 3);
  EXPECT_THAT(all.hosts, ElementsAre(1, 0, 2, 4));
  EXPECT_THAT(all.links, ElementsAre(graph::Edge{0, 1}, graph::Edge{0, 2}, graph::Edge{1, 0},
                                     graph::Edge{3, 0}));
  const Neighbourhood few = FindNeighbourhood(crawl.graph, 1, 2);
  EXPECT_EQ(few.hosts.size(), 3);
  EXPECT_EQ(few.neighbours, 3);
  EXPECT_THAT(FindNeighbourhood(crawl.graph, 0, 3).hosts, ElementsAre(0, 1, 2, 4));
}

}  // namespace
}  // namespace credence::crawl
