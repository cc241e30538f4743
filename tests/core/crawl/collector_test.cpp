#include <map>

#include "core/crawl/collect/address.h"
#include "tests/core/crawl/support.h"

namespace credence::crawl {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::string LinksOf(const Crawl& crawl) {
  std::string text;
  for (uint32_t from = 0; from < crawl.Hosts(); ++from) {
    for (const uint32_t to : crawl.graph.out[from]) {
      text += crawl.hosts->Spell(from) + ">" + crawl.hosts->Spell(to) + " ";
    }
  }
  return text;
}

std::map<Skip, size_t> CountsOf(const Crawl& crawl) {
  std::map<Skip, size_t> counts;
  for (const SkippedRecords& records : crawl.skipped.List()) counts[records.kind] = records.count;
  return counts;
}

TEST(Collector, ReadsOneGraphFromEveryLayout) {
  for (const std::string_view text : {
           "a.com,b.com\nb.com,c.com\n",
           "b.com c.com 2\na.com b.com 0.5\n",
           "source\ttarget\na.com\tb.com\nb.com\tc.com\n",
           "von;nach\na.com;b.com\nb.com;c.com\n",
           "Target URL,Anchor,Source URL\nhttp://b.com/x,x,https://a.com?q\n//c.com,y,b.com/z\n",
           "from,to\na.com,b.com\nfrom,to\nb.com,c.com\n",
           "Links,,\nType,Source,Destination\nLink,a.com,b.com\nCSS,a.com,d.com\nLink,b.com,c.com",
       }) {
    EXPECT_EQ(LinksOf(CrawlOf(text)), "a.com>b.com b.com>c.com ") << text;
  }
}

TEST(Collector, AccountsForEveryRow) {
  const Crawl crawl = CrawlOf(
      "from,to\na.com,b.com\na.com/1,b.com/2\na.com,/about\na.com,mailto:x@b.com\na.com,\n"
      "z.com,no host\nb.com,NA\nb.com,a.com\n");
  EXPECT_EQ(LinksOf(crawl), "a.com>b.com b.com>a.com ");
  EXPECT_EQ(crawl.Hosts(), 2);
  EXPECT_THAT(CountsOf(crawl),
              ElementsAre(Pair(Skip::kSelfLink, 1), Pair(Skip::kRepeatedLink, 1),
                          Pair(Skip::kOtherLink, 1), Pair(Skip::kMalformedLink, 3)));
  EXPECT_THAT(crawl.warnings, ElementsAre(Says("malformed links")));
}

TEST(Collector, MergesWwwUnlessToldNotTo) {
  const std::string_view links = "www.a.com,b.com\nb.com,a.com\nb.com,www.c.com\n";
  const Crawl merged = CrawlOf(links);
  EXPECT_EQ(LinksOf(merged), "a.com>b.com b.com>a.com b.com>www.c.com ");
  EXPECT_EQ(merged.Find("www.a.com"), 0);
  EXPECT_EQ(merged.Find("c.com"), 2);
  EXPECT_EQ(LinksOf(CrawlOf(links, {{"www", "keep"}})),
            "www.a.com>b.com b.com>a.com b.com>www.c.com ");
}

TEST(Collector, DropsNofollowLinksButKeepsTheirHosts) {
  for (const std::string_view text : {"from,to,nofollow\na.com,b.com,false\nb.com,c.com,TRUE\n",
                                      "from,to,Follow\na.com,b.com,yes\nb.com,c.com,no\n",
                                      "from,to,rel\na.com,b.com,noopener\nb.com,c.com,me ugc\n"}) {
    EXPECT_EQ(CrawlOf(text).graph.Edges(), 2);
    const Crawl crawl = CrawlOf(text, {{"nofollow", "drop"}});
    EXPECT_EQ(LinksOf(crawl), "a.com>b.com ") << text;
    EXPECT_THAT(crawl.is_crawled, ElementsAre(true, true, false));
  }
}

TEST(Collector, SaysWhenThereIsNoGraphToSpeakOf) {
  for (const std::string_view text :
       {"a.com/1,a.com/2\na.com/2,a.com/3\n", "a.com,b.com\nblog.a.com,c.com\n",
        "b.com,a.com\nc.com,a.com\n"}) {
    EXPECT_THAT(CrawlOf(text).warnings, ElementsAre(Says("one site only"))) << text;
  }
}

TEST(Collector, AsksWhenTheColumnsAreInDoubt) {
  EXPECT_TRUE(Fails([] { CrawlOf("a.com,b.com,c.com\nd.com,e.com,f.com\n"); }, ErrorCode::kBadInput,
                    "which two columns"));
  EXPECT_TRUE(Fails([] { CrawlOf("a.com\nb.com\n"); }, ErrorCode::kBadInput, "two columns"));
  EXPECT_TRUE(Fails([] { CrawlOf("from,to\n"); }, ErrorCode::kBadInput, "No link"));
}

TEST(Collector, RefusesWhatWouldNotFitInMemory) {
  CrawlCollector collector((CrawlOptions()));
  EXPECT_TRUE(Fails([&] { collector.AddLinks(RowsOf("a.com,b.com\n"), Harness(1, 8)); },
                    ErrorCode::kTooLarge));
}

TEST(JudgeList, ClaimsOnlyWhatIsPlain) {
  EXPECT_EQ(JudgeList(RowsOf("a.com b.com 3\nb.com c.com 1\n")), ListKind::kLinks);
  EXPECT_EQ(JudgeList(RowsOf("host\na.com\nb.com\n")), ListKind::kHosts);
  EXPECT_EQ(JudgeList(RowsOf("url,domain,class\na.com/x,a.com,1\nb.com,b.com,0\n")),
            ListKind::kLabels);
  EXPECT_EQ(JudgeList(RowsOf("a.com,x@b.com,spam\nb.com,y@b.com,ham\n")), ListKind::kLabels);
  EXPECT_EQ(JudgeList(RowsOf("from,to,a,b,c,d,e,class\na.com,b.com,1,2,3,4,5,x\n")),
            ListKind::kOther);
  EXPECT_EQ(JudgeList(RowsOf("1.5,2.5\n3.5,4.5\n")), ListKind::kOther);
}

TEST(Address, KnowsAHomePage) {
  for (const char* path : {"/", "/index.html", "/Default.aspx"}) EXPECT_TRUE(IsHomePath(path));
  for (const char* path : {"/?p=2", "/a/", "/index.php?p=2", "/a/index.html", "/indexes"}) {
    EXPECT_FALSE(IsHomePath(path)) << path;
  }
}

}  // namespace
}  // namespace credence::crawl
