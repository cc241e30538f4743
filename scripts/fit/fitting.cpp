#include "scripts/fit/fitting.h"

#include <algorithm>

#include "core/authorship/verify/reference/panel.h"
#include "core/authorship/verify/screen/knowns.h"
#include "core/authorship/verify/screen/screening.h"
#include "core/base/error.h"
#include "core/base/indices.h"
#include "core/numeric/dispersion.h"
#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

// Well inside the 10% and 15% that are promised, since a corpus has about 50 problems of a kind.
constexpr double kFalseSame = 0.05;
constexpr double kFalseDifferent = 0.09;
constexpr double kFalseDisagreement = 0.05;  // Of all problems with several known texts.

// Weights that suit some genres fail on the next, so they are kept close to equal.
constexpr double kRidgeAcrossGenres = 30;

struct Measured {
  size_t corpus = 0;
  bool same = false;
  Verdict screened;
  Matrix<Gaps> gaps;  // Empty if it is blocked.

  [[nodiscard]] size_t Knowns() const { return screened.compared.known.size(); }
  [[nodiscard]] HabitEvidence Of(size_t text) const {
    return {gaps, text, Indices(Knowns(), text)};
  }
  [[nodiscard]] Verdict Judge(const HabitConstants& constants) const {
    Verdict verdict = screened;
    if (gaps.Rows() > 0) Lean(gaps, constants, verdict);
    return verdict;
  }
};

double QuantileOf(std::vector<double> values, double share) {
  if (values.empty()) throw BadInput("The corpora have too few problems to fit constants to.");
  std::ranges::sort(values);
  return numeric::Quantile(values, share);
}

void Standardise(const std::vector<double>& values, double& centre, double& spread) {
  centre = QuantileOf(values, 0.5);
  numeric::Dispersion all;
  for (const double value : values) all.Add(value);
  spread = all.Deviation();
}

void FitSpreads(std::span<const Measured* const> problems, HabitConstants& constants) {
  for (size_t gap = 0; gap < kGaps; ++gap) {
    std::vector<double> means;
    std::vector<double> excesses;
    for (const Measured* problem : problems) {
      if (problem->gaps.Rows() == 0) continue;
      const HabitEvidence evidence = problem->Of(problem->Knowns());
      means.push_back(evidence.mean[gap]);
      if (evidence.knowns > 1) excesses.push_back(evidence.excess[gap]);
    }
    Standardise(means, constants.centre[gap], constants.spread[gap]);
    Standardise(excesses, constants.excess_centre[gap], constants.excess_spread[gap]);
  }
}

double FitOddThreshold(std::span<const Measured* const> problems, const HabitConstants& constants) {
  std::vector<double> oddest;
  for (const Measured* problem : problems) {
    if (problem->gaps.Rows() < 3) continue;
    const Agreement agreement = HabitAgreement(problem->gaps, constants);
    oddest.push_back(WeakestSplit(Indices(problem->Knowns()), agreement).agreement);
  }
  return QuantileOf(oddest, kFalseDisagreement);
}

HabitConstants FitWithout(std::span<const Measured> all, size_t corpora, size_t left_out) {
  std::vector<const Measured*> problems;
  for (const Measured& problem : all) {
    if (problem.corpus != left_out) problems.push_back(&problem);
  }
  HabitConstants constants;
  FitSpreads(problems, constants);
  constants.odd_below = FitOddThreshold(problems, constants);
  for (const size_t corpus : Indices(corpora, left_out)) {
    std::vector<double> of_different;
    std::vector<double> of_same;
    for (const Measured* problem : problems) {
      if (problem->corpus != corpus) continue;
      double score = 0;
      if (!problem->Judge(constants).measures.empty()) {
        const HabitEvidence evidence = problem->Of(problem->Knowns());
        score = problem->same ? evidence.AgainstDifferent(constants) : evidence.ForSame(constants);
      }
      (problem->same ? of_same : of_different).push_back(score);
    }
    constants.same_above = std::max(constants.same_above, QuantileOf(of_different, 1 - kFalseSame));
    constants.different_below =
        std::min(constants.different_below, QuantileOf(of_same, kFalseDifferent));
  }
  return constants;
}

Scale FitCautiously(std::span<const Example> examples) {
  std::optional<Scale> scale = FitScale(examples, {}, kRidgeAcrossGenres);
  if (!scale) throw BadInput("The corpora have too few problems to fit a scale to.");
  // A user's reference texts are seldom as well matched as a corpus is to itself.
  scale->least_ratio = 2;
  scale->most_ratio = 10;
  return *scale;
}

}  // namespace

HabitFit FitHabits(std::span<const Corpus> corpora, const Context& context) {
  std::vector<Measured> all;
  for (size_t corpus = 0; corpus < corpora.size(); ++corpus) {
    for (const auto& [problem, same] : corpora[corpus]) {
      Measured& measured = all.emplace_back(Measured{corpus, same, Screen(problem), {}});
      if (measured.screened.obstacle.empty() &&
          RequireWords(measured.screened, kFewestWordsAlone)) {
        measured.gaps = MeasureGaps(measured.screened.compared.Texts(), context);
      }
    }
  }
  HabitFit fit{FitWithout(all, corpora.size(), SIZE_MAX), {}, {}};
  for (size_t corpus = 0; corpus < corpora.size(); ++corpus) {
    const HabitConstants others = FitWithout(all, corpora.size(), corpus);
    fit.values.emplace_back();
    fit.held_out.emplace_back();
    for (const Measured& problem : all) {
      if (problem.corpus != corpus) continue;
      const Verdict unseen = problem.Judge(others);
      fit.values.back().push_back(problem.Judge(fit.constants).Value());
      fit.held_out.back().push_back(unseen.Value());
      // A user's texts are of a genre that the constants have not seen.
      fit.constants.record.Add(unseen.weight, problem.same);
    }
  }
  return fit;
}

ReferenceConstants FitReference(std::span<const Corpus> corpora, Battery battery, size_t impostors,
                                const Context& context) {
  std::vector<std::vector<Example>> sets;
  for (const Corpus& corpus : corpora) {
    std::vector<Example>& examples = sets.emplace_back();
    for (const Background& background : SortLabelled(corpus)) {
      if (background.texts.size() < Impostors::kFewest) continue;
      const Panel panel(background, battery, impostors, context.Part(0));
      examples.append_range(panel.Examples(background.problems, context.Part(0)));
    }
  }
  const auto fit_without = [&](size_t left_out) {
    std::vector<Example> examples;
    for (const size_t set : Indices(sets.size(), left_out)) {
      examples.append_range(sets[set]);
    }
    return FitCautiously(examples);
  };
  ReferenceConstants constants{fit_without(SIZE_MAX), {}};
  for (size_t set = 0; set < sets.size(); ++set) {
    const Scale others = fit_without(set);
    for (const Example& it : sets[set]) constants.record.Add(others.Weigh(it.measures), it.same);
  }
  return constants;
}

}  // namespace credence::authorship
