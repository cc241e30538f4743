// Dawid and Skene (1979): a confusion matrix for each assessor, by expectation-maximisation from
// the vote shares. It is left unsmoothed, as the baseline that others publish.
#include <algorithm>
#include <cmath>

#include "core/fusion/methods/fuser.h"

namespace credence::fusion {
namespace {

class DawidSkene final : public Fuser {
 public:
  DawidSkene(const Evidence& evidence, int rounds, const Context& context)
      : ballots_(*evidence.ballots) {
    Lesson lesson = {evidence.known, std::vector<float>(ballots_.Items())};
    for (size_t item = 0; item < ballots_.Items(); ++item) {
      lesson.weights[item] = ballots_.IsEmpty(item) ? 0 : 1;
    }
    support = CountVotes(ballots_, context);
    Tally tally = Expect(ballots_, support, lesson, context.Part(0.02));
    const Maximise maximise = [this](const Tally& counts, Support& next, const Context& part) {
      Estimate(counts, next, part);
    };
    Iterate(ballots_, lesson, rounds, maximise, tally, support, context.Part(0.98));
  }

  void Judge(size_t begin, size_t end, const Receiver& receive) const override {
    Opinion opinion(ballots_.classes);
    for (size_t item = begin; item < end; ++item) {
      if (ballots_.IsEmpty(item)) {
        opinion.SetIgnorant();
      } else {
        support.Sum(ballots_, ballots_.starts[item], ballots_.starts[item + 1], opinion.belief);
        opinion.conflict = BallotConflict(opinion.belief, 1);
        support.Posterior(ballots_, item, opinion.probability);
        opinion.belief = opinion.plausibility = opinion.probability;
        opinion.note = Note::kNone;
      }
      receive(item, opinion);
    }
  }

 private:
  static double Floored(double count) { return std::max(count, 1e-10); }

  void Estimate(const Tally& tally, Support& next, const Context& context) const {
    const size_t classes = ballots_.classes;
    for (size_t k = 0; k < classes; ++k) next.prior[k] = std::log(Floored(tally.of_class[k]));
    ParallelFor(context, ballots_.Assessors(), 256, [&](size_t begin, size_t end) {
      std::vector<double> totals(classes);
      for (size_t assessor = begin; assessor < end; ++assessor) {
        const size_t first = ballots_.first_cell[assessor];
        const size_t last = ballots_.first_cell[assessor + 1];
        std::ranges::fill(totals, 0);
        for (size_t cell = first; cell < last; ++cell) {
          for (size_t k = 0; k < classes; ++k) totals[k] += Floored(tally.of_cell(cell, k));
        }
        for (size_t cell = first; cell < last; ++cell) {
          const std::span<double> row = next.of_cell.Row(cell);
          for (size_t k = 0; k < classes; ++k) row[k] = Floored(tally.of_cell(cell, k)) / totals[k];
          ToLogPlausibilities(row);
        }
      }
    });
  }

  const Ballots& ballots_;
};

}  // namespace

FusionMethod DawidSkeneMethod() {
  const Parameter rounds = {.name = "rounds",
                            .title = "Rounds",
                            .help = "The most rounds of expectation-maximisation.",
                            .kind = ParameterKind::kInteger,
                            .initial = 50.0,
                            .min = 1,
                            .max = 10000};
  return {{"dawid-skene",
           "Dawid-Skene",
           "Fits a confusion matrix to each assessor, and takes them to be independent.",
           {ConfidenceParameter(0.7), rounds}},
          [](const Evidence& evidence, const Settings& settings,
             const Context& context) -> std::unique_ptr<Fuser> {
            return std::make_unique<DawidSkene>(evidence, settings.Integer("rounds"), context);
          }};
}

}  // namespace credence::fusion
