#include "core/base/context.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <thread>

#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::inline base {
namespace {

// Sums of numbers of very different sizes, three loops deep, so that any change of order shows.
std::vector<double> NestedSums(const Context& context) {
  std::vector<double> sums(6);
  ParallelTasks(context, sums.size(), 0, [&](size_t fold, const Context& fold_context) {
    std::vector<double> trials(5);
    ParallelTasks(fold_context, trials.size(), 0, [&](size_t trial, const Context& part) {
      std::vector<double> runs(40);
      ParallelFor(part, 4000, 100, [&](size_t begin, size_t end) {
        Random random = Random(1).Fork(fold).Fork(trial).Fork(begin);
        for (size_t i = begin; i < end; ++i) runs[begin / 100] += 1 / random.Uniform();
      });
      trials[trial] = std::accumulate(runs.begin(), runs.end(), 0.0);
    });
    sums[fold] = std::accumulate(trials.begin(), trials.end(), 0.0);
  });
  return sums;
}

TEST(ParallelFor, VisitsEachItemOnce) {
  Harness harness(4);
  for (const size_t count : {0, 1, 63, 64, 65, 1000}) {
    std::vector<int> visits(count);
    ParallelFor(harness, count, 64, [&](size_t begin, size_t end) {
      for (size_t i = begin; i < end; ++i) ++visits[i];
    });
    EXPECT_THAT(visits, testing::Each(1));
  }
}

TEST(ParallelFor, NestedWorkGivesOneAnswerOnAnyNumberOfThreads) {
  const std::vector<double> alone = NestedSums(Harness(1));
  for (const size_t threads : {2, 3, 8}) {
    Harness harness(threads);
    for (int repeat = 0; repeat < 10; ++repeat) EXPECT_EQ(NestedSums(harness), alone);
  }
}

TEST(ParallelFor, ReallyRunsChunksAtOnce) {
  std::atomic<int> arrived = 0;
  ParallelFor(Harness(3), 3, 1, [&](size_t, size_t) {
    ++arrived;
    while (arrived < 3) std::this_thread::yield();
  });
  EXPECT_EQ(arrived, 3);
}

TEST(ParallelFor, RethrowsTheErrorOfTheLowestChunk) {
  Harness harness(4);
  const auto fail_late_then_early = [](size_t begin, size_t) {
    if (begin == 5) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (begin >= 5) throw BadInput("chunk " + std::to_string(begin) + ".");
  };
  EXPECT_TRUE(Fails([&] { ParallelFor(harness, 100, 1, fail_late_then_early); },
                    ErrorCode::kBadInput, "chunk 5."));
}

TEST(ParallelFor, CancelledWorkCanBeRunAgain) {
  Harness harness(3);
  harness.CancelAt(0.2);
  std::atomic<int> done = 0;
  const auto nap = [&](size_t, size_t) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    ++done;
  };
  EXPECT_TRUE(Fails([&] { ParallelFor(harness, 2000, 1, nap); }, ErrorCode::kCancelled));
  EXPECT_LT(done, 2000);
  harness.Resume();
  EXPECT_EQ(NestedSums(harness), NestedSums(Harness()));
}

TEST(ParallelTasks, RunsNoMoreAtOnceThanFitInMemory) {
  std::atomic<int> running = 0;
  std::vector<int> seen(20);
  ParallelTasks(Harness(6, 250), seen.size(), 100, [&](size_t task, const Context&) {
    seen[task] = ++running;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    --running;
  });
  EXPECT_THAT(seen, testing::Each(testing::AnyOf(1, 2)));
}

TEST(Context, PartsAddUpToTheWhole) {
  Harness harness;
  const Context context = harness;
  {
    const Context first = context.Part(0.5);
    first.Report(0.5);
    first.Report(0.25);
  }
  context.Part(0.25).Report(0.5);
  context.Poll();
  EXPECT_THAT(harness.Reported(), testing::ElementsAre(0.25, 0.625, 0.75));
}

TEST(Context, OnlyTheCallerHearsProgressAndItRisesToOne) {
  std::vector<double> heard;
  const std::thread::id caller = std::this_thread::get_id();
  Progress progress([&](double fraction) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    heard.push_back(fraction);
  });
  ThreadPool pool(4);
  NestedSums(Context(pool, progress, 1e9));
  progress.Publish();
  progress.Finish();
  EXPECT_TRUE(std::ranges::is_sorted(heard));
  ASSERT_GE(heard.size(), 2U);
  EXPECT_GT(heard[heard.size() - 2], 0.98);
  EXPECT_EQ(heard.back(), 1);
}

TEST(Context, RefusesWhatWouldNotFit) {
  Harness harness(1, 3e9);
  const Context context = harness;
  context.RequireMemory(3e9, "This", "");
  EXPECT_TRUE(Fails([&] { context.RequireMemory(8e10, "A full basis", "Reduce it."); },
                    ErrorCode::kTooLarge,
                    "A full basis needs 80.0 GB of memory, and 3.0 GB are free. Reduce it."));
}

}  // namespace
}  // namespace credence::inline base
