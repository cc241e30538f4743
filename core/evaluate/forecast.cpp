#include "core/evaluate/forecast.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

#include "core/base/indices.h"
#include "core/evaluate/stopwatch.h"

namespace credence::evaluate {
namespace {

constexpr double kSlowWork = 1e10;

// Of one fit, or of one for each combination that is searched.
double WorkOf(const learn::Recipe& recipe, double rows, size_t columns) {
  if (recipe.learner->work == nullptr) return 0;
  double work = 0;
  for (const Values& values : learn::Candidates(recipe)) {
    const Settings settings(recipe.learner->method.parameters, Preset::kDefault, values);
    work += recipe.learner->work(settings, rows, static_cast<double>(columns));
  }
  return work;
}

// How many rows reach the learner, of this share of the labelled ones.
double FittedRows(const table::Dataset& dataset, const learn::Recipe& recipe, double share) {
  const std::vector<uint32_t> counts = learn::CountClasses(
      Gather(dataset.labels, dataset.labelled), static_cast<uint32_t>(dataset.classes.size()));
  double most = std::ranges::max(counts);
  if (recipe.containers) {
    most = *recipe.containers > 0 ? *recipe.containers : share * std::ranges::min(counts);
  }
  double rows = 0;
  for (const uint32_t count : counts) rows += std::min(most, share * count);
  return rows;
}

// About `share` of each class's rows, and never fewer than a handful.
std::vector<uint32_t> SampleRows(const table::Dataset& dataset, double share, Random random) {
  constexpr uint32_t kLeast = 4;
  std::vector<uint32_t> taken(dataset.classes.size());
  std::vector<uint32_t> sample;
  for (const uint32_t row : dataset.labelled) {
    uint32_t& count = taken[dataset.labels[row]];
    if (count >= kLeast && random.Uniform() >= share) continue;
    ++count;
    sample.push_back(row);
  }
  return sample;
}

// Seconds on the clock, shared out as the fits spent them.
struct Trial {
  double fitting = 0;
  double scoring = 0;
};

Trial TimeSample(const table::Dataset& dataset, const learn::Recipe& recipe,
                 const Workload& workload, double share, const Context& context) {
  const std::vector<uint32_t> trained = SampleRows(dataset, share * workload.trained, Random(1));
  const std::vector<uint32_t> scored = SampleRows(dataset, share * workload.scored, Random(2));
  std::atomic<double> fitting = 0;
  std::atomic<double> both = 0;
  const Stopwatch clock;
  ParallelTasks(context, workload.fits, learn::TrainingBytes(dataset, trained.size()),
                [&](size_t fit, const Context& part) {
                  const Stopwatch own;
                  const learn::Pipeline pipeline =
                      learn::Train(dataset, trained, recipe, Random(fit), part.Part(0)).pipeline;
                  fitting += own.Seconds();
                  std::ignore = pipeline.Predict(dataset.features, scored, part.Part(0));
                  both += own.Seconds();
                });
  const double fitting_share = both > 0 ? fitting / both : 1;
  const double seconds = clock.Seconds();
  return {seconds * fitting_share, seconds * (1 - fitting_share)};
}

}  // namespace

bool MayBeSlow(const learn::Recipe& recipe, const Workload& workload, size_t rows, size_t columns) {
  return workload.fits * WorkOf(recipe, workload.trained * static_cast<double>(rows), columns) >
         kSlowWork;
}

std::optional<double> ExpectSeconds(const table::Dataset& dataset, const learn::Recipe& recipe,
                                    const Workload& workload, double least_seconds,
                                    const Context& context) {
  constexpr double kFirstRows = 128;
  constexpr double kLeastTrial = 0.15;  // Seconds: a shorter trial is mostly fixed costs.
  constexpr double kLongestTrial = 1;
  constexpr double kTrialShare = 0.003;  // Of the expected time, between those two.
  const auto work_at = [&](double share) {
    return WorkOf(recipe, FittedRows(dataset, recipe, share * workload.trained),
                  dataset.features.Columns());
  };
  const double work = work_at(1);
  if (workload.fits * work <= kSlowWork) return std::nullopt;
  double share = std::min(0.5, kFirstRows / static_cast<double>(dataset.labelled.size()));
  try {
    while (true) {
      const auto [fitting, scoring] = TimeSample(dataset, recipe, workload, share, context.Part(0));
      const double growth = work / work_at(share);
      // More rows are scored, each against a model that has grown as its training rows have.
      const double expected =
          fitting * growth + scoring / share * std::min(1 / share, std::sqrt(growth));
      if (expected < least_seconds) return std::nullopt;
      const double enough = std::clamp(kTrialShare * expected, kLeastTrial, kLongestTrial);
      if (fitting + scoring > enough || share > 0.25) return expected;
      share *= 2;
    }
  } catch (const Error& error) {
    if (error.Code() == ErrorCode::kCancelled) throw;
    return std::nullopt;
  }
}

}  // namespace credence::evaluate
