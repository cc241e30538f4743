// From tables to votes: layouts, labels and times.
#include "core/fusion/votes/votes.h"

#include "core/fusion/read/table_kind.h"
#include "tests/core/fusion/support.h"

namespace credence::fusion {
namespace {

using testing::ElementsAre;

TEST(Layout, EveryUsualShapeGivesTheSameVotes) {
  for (const char* text : {
           "item,worker,label\n007,a,x\n007,b,y\n8,a,y\n8,b,y\n9,a,x\n",
           "Answer;Annotator ID;Task\nx;a;007\ny;b;007\ny;a;8\ny;b;8\nx;a;9\n",
           "HITId,WorkerId,Duration,Answer.tag\n007,a,4,x\n007,b,5,y\n8,a,6,y\n8,b,7,y\n9,a,8,x\n",
           "item,gold label,rater,rating\n007,x,a,x\n007,x,b,y\n8,y,a,y\n8,y,b,y\n9,x,a,x\n",
           "007 a x\n007 b y\n8 a y\n8 b y\n9 a x\n",
           "item,a,b\n007,x,y\n8,y,y\n9,x,\n",
           "item,a,b\n007,x,y\n8,y,y\n9,x,\nTotal,3,2\n",
           "item,worker,label\n007,a,x\n8,b,Y \n9,a,x\n007,b,y\n8,a,y\n8,c,-\n",
       }) {
    EXPECT_EQ(Listed(VotesOf(text)), "007:a:x 007:b:y 8:a:y 8:b:y 9:a:x") << text;
  }
}

TEST(Layout, OptionsOverruleTheNames) {
  const VoteOptions swapped = {.layout = {.item = "worker", .assessor = "1"}};
  EXPECT_EQ(Listed(VotesOf("item,worker,label\n1,a,x\n2,a,y\n", swapped)), "a:1:x a:2:y");
}

TEST(Layout, FindsUnnamedColumnsInAnyOrder) {
  std::string text;
  for (int vote = 0; vote < 90; ++vote) {
    text += Format("{} w{} i{}\n", vote % 7 < 4 ? "x" : "y", vote % 3, vote / 3);
  }
  EXPECT_THAT(Listed(VotesOf(text)),
              testing::StartsWith("i0:w0:x i0:w1:x i0:w2:x i1:w0:x i1:w1:y"));
}

TEST(Layout, RatersAloneNumberTheirItems) {
  EXPECT_EQ(Listed(VotesOf("rater1,rater2\nx,y\ny,y\n")),
            "1:rater1:x 1:rater2:y 2:rater1:y 2:rater2:y");
}

TEST(Votes, NameEachFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"item,worker,label\n1,a,x\n2,,y\n", "vote 2 has no assessor"},
      {"item,worker,label\n1,a,?\n2,a,unknown\n", "No vote names a class"},
      {"item,label\n1,x\n1,y\n", "who gave each vote"},
      {"item,worker,label,time\n1,a,x,soon\n1,a,y,later\n", "\"soon\""},
      {"item,worker,label,time\n1,a,x,03/04/2024\n1,a,y,04/03/2024\n", "day or its month"},
  };
  for (const auto& [text, part] : cases) {
    EXPECT_TRUE(Fails([&] { VotesOf(text); }, ErrorCode::kBadInput, part)) << text;
  }
}

TEST(Votes, TheLatestStandsWhateverTheRowOrder) {
  const std::string_view text = "item,worker,label,time\n1,a,x,03/04/2024\n1,a,y,04/03/2024\n";
  EXPECT_EQ(Listed(VotesOf(text, {.dates = DateOrder::kDayFirst})), "1:a:y 1:a:x");
  EXPECT_EQ(Listed(VotesOf(text, {.dates = DateOrder::kMonthFirst})), "1:a:x 1:a:y");
}

TEST(Ballots, UntimedRepeatsShareOneVoteUnlessTheLastRowWins) {
  const std::string_view text = "item,worker,label\n1,a,x\n1,a,x\n1,a,y\n";
  const Votes shared = VotesOf(text);
  EXPECT_THAT(shared.warnings, ElementsAre(Says("share one vote")));
  EXPECT_THAT(CastBallots(shared, Harness()).class_votes, ElementsAre(0.5, 0.5));
  EXPECT_THAT(CastBallots(VotesOf(text, {.last_row_wins = true}), Harness()).class_votes,
              ElementsAre(0, 1));
}

std::vector<std::string> ClassesOf(const std::vector<std::string>& labels,
                                   const std::vector<Meaning>& meanings = {}) {
  std::vector<Spelling> spellings;
  spellings.reserve(labels.size());
  for (const std::string& label : labels) spellings.push_back({label, 1});
  return MakeVocabulary(spellings, meanings).classes;
}

TEST(Vocabulary, KnowsWhatIsNoClass) {
  EXPECT_THAT(ClassesOf({"spam", "Don’t know", "N/A", "?", "Borderline", "-", "can't tell"}),
              ElementsAre("spam"));
}

TEST(Vocabulary, KeepsClassesThatLookLikeBlanks) {
  EXPECT_THAT(ClassesOf({"+", "-"}), ElementsAre("+", "-"));
  EXPECT_THAT(ClassesOf({"hate", "None"}), ElementsAre("hate", "None"));
}

TEST(Vocabulary, OrdersAndMergesNumbersByValue) {
  EXPECT_THAT(ClassesOf({"10", "2", "-1", "2.0", "+10", "2.000e+00"}),
              ElementsAre("-1", "2", "+10"));
}

TEST(Vocabulary, PointsOutALabelThatLooksLikeASlip) {
  const std::vector<Spelling> spellings = {{"ham", 300}, {"spam", 5}, {"spma", 1}};
  EXPECT_THAT(MakeVocabulary(spellings, {}).warnings, ElementsAre(Says("say \"spma\",")));
}

TEST(Vocabulary, FollowsTheUsersMeanings) {
  EXPECT_THAT(ClassesOf({"a", "b", "either", "junk", "unknown"},
                        {{"either", Sense::kClasses, {"a", "b"}},
                         {"junk", Sense::kDontKnow},
                         {"unknown", Sense::kClasses, {"unknown"}}}),
              ElementsAre("a", "b", "unknown"));
  EXPECT_TRUE(Fails([] { ClassesOf({"a"}, {{"a", Sense::kClasses, {"undecided"}}}); },
                    ErrorCode::kBadOption, "another name"));
}

TEST(Timestamp, ReadsTheUsualSpellings) {
  for (const char* text :
       {"1709571600", "1709571600000", "1709571600000000", "2024-03-04T17:00:00Z",
        "2024-03-04 18:00:00.000+01:00", "20240304T170000", "4/3/2024 5:00 PM", "04.03.24 17:00",
        "Mon Mar 04 09:00:00 PST 2024", "March 4th, 2024 at 5:00pm",
        "Mon, 04 Mar 2024 12:00:00 -0500"}) {
    EXPECT_EQ(ParseTimestamp(text, DateOrder::kDayFirst), 1709571600) << text;
  }
  for (const char* text : {"2023-02-29", "25:00", "yesterday", "2024-03", "1e999"}) {
    EXPECT_EQ(ParseTimestamp(text, DateOrder::kDayFirst), std::nullopt) << text;
  }
}

TEST(TableKind, TellsVotesFromOtherTables) {
  const std::pair<const char*, TableKind> cases[] = {
      {"item,worker,label\n1,a,x\n", TableKind::kVotes},
      {"4 j6 spam 1197326914 INITIAL\n4 j7 spam 1197326999 REVISED\n", TableKind::kVotes},
      {"id,rater 1,rater 2\n1,x,y\n2,y,y\n", TableKind::kVotes},
      {"item,truth\n1,x\n2,y\n", TableKind::kAnswers},
      {"1 a.example\n2 b.example\n", TableKind::kNames},
      {"id,width,height,depth,class\n1,0.5,3,7,x\n2,0.7,4,9,y\n", TableKind::kOther},
      {"host,a,b,c,d,reviewer,class\n1,4,5,6,7,r,x\n2,5,6,7,8,r,y\n", TableKind::kOther},
      {"from,to,count\n1,2,1\n1,3,2\n2,3,1\n", TableKind::kOther},
      {"a.example b.example 1\na.example c.example 2\nb.example c.example 1\n", TableKind::kOther},
  };
  for (const auto& [text, kind] : cases) {
    EXPECT_EQ(RecogniseTable(TextTable(text).table), kind) << text;
  }
}

}  // namespace
}  // namespace credence::fusion
