// The default method. Each vote becomes a mass function through its assessor's confusion matrix
// (Smets, 1993), is weakened where assessors err together, and is combined with the others and with
// the classes' base rates by Dempster's rule. On commonalities in log space that is a sum.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/indices.h"
#include "core/fusion/methods/dependence.h"
#include "core/fusion/methods/fuser.h"
#include "core/fusion/methods/reliability.h"
#include "core/numeric/logistic.h"

namespace credence::fusion {
namespace {

struct EvidentialOptions {
  int rounds;
  bool echoes;
  double caution;
};

// Sets belief and plausibility from the probabilities. The mass function is the least committed one
// with these pignistic probabilities (Dubois, Prade and Smets, 2008), mixed with the Bayesian one
// in proportion to the conflict, which is what uses up ignorance under Dempster's rule.
void SetBounds(Opinion& opinion, std::vector<uint32_t>& order) {
  const std::vector<double>& p = opinion.probability;
  std::ranges::sort(order, {}, [&](uint32_t k) { return p[k]; });
  const double open = 1 - opinion.conflict;
  double below = 0;
  for (size_t rank = 0; rank < order.size(); ++rank) {
    const uint32_t k = order[rank];
    const double lead = rank + 1 < order.size() ? 0 : p[k] - (rank > 0 ? p[order[rank - 1]] : 0);
    const double possibility = below + p[k] * static_cast<double>(order.size() - rank);
    opinion.belief[k] = p[k] + open * (lead - p[k]);
    opinion.plausibility[k] = p[k] + open * (possibility - p[k]);
    below += p[k];
  }
}

class Evidential final : public Fuser {
 public:
  Evidential(const Evidence& evidence, const EvidentialOptions& options, const Context& context)
      : ballots_(*evidence.ballots), caution_(options.caution) {
    support = CountVotes(ballots_, context);
    if (ballots_.classes > 1) {
      Learn(evidence, options, context);
    } else {
      std::ranges::fill(support.of_cell.Values(), 0);
    }
  }

  void Judge(size_t begin, size_t end, const Receiver& receive) const override {
    Opinion opinion(ballots_.classes);
    std::vector<double> scores(ballots_.classes);
    std::vector<uint32_t> order = Sequence(ballots_.classes);
    for (size_t item = begin; item < end; ++item) {
      if (ballots_.IsEmpty(item)) {
        opinion.SetIgnorant();
      } else {
        Weigh(item, scores, opinion);
        SetBounds(opinion, order);
      }
      receive(item, opinion);
    }
  }

 private:
  void Learn(const Evidence& evidence, const EvidentialOptions& options, const Context& context) {
    // A vote that nobody can check says nothing about its assessor, only about the base rates.
    Lesson lesson = {evidence.known, std::vector<float>(ballots_.Items())};
    std::vector<double> unchecked(ballots_.classes);
    std::vector<double> shares(ballots_.classes);
    for (size_t item = 0; item < ballots_.Items(); ++item) {
      if (ballots_.IsEmpty(item)) continue;
      if (ballots_.HasSeveralAssessors(item) || evidence.known[item] != kNoClass) {
        lesson.weights[item] = 1;
        continue;
      }
      support.Posterior(ballots_, item, shares);
      for (size_t k = 0; k < shares.size(); ++k) unchecked[k] += shares[k];
    }
    const Maximise maximise = [&](const Tally& counts, Support& next, const Context& part) {
      EstimateReliability(ballots_, counts, unchecked, next, part);
    };

    // Echoes are first sought against the plain vote: a fitted model takes a bloc for experts, and
    // then finds no errors of theirs to correlate. The second search clears the real experts.
    Tally tally = Expect(ballots_, support, lesson, context.Part(0.03));
    for (const int stage : {0, 1}) {
      if (options.echoes) {
        echoes = FindEchoes(ballots_, support, lesson, tally, context.Part(0.04));
        support.weights = DiscountEchoes(ballots_, echoes, context.Part(0.02));
      }
      if (stage == 0) StartFromGold(evidence, lesson, tally, context.Part(0.01));
      Iterate(ballots_, lesson, options.rounds, maximise, tally, support, context.Part(0.42));
    }
  }

  // In the first round the gold items outweigh the rest, so that a wrong majority is not the start.
  void StartFromGold(const Evidence& evidence, const Lesson& lesson, Tally& tally,
                     const Context& context) const {
    constexpr double kMostWeight = 50;
    const auto gold = static_cast<double>(std::ranges::count(evidence.gold, true));
    if (gold == 0) return;
    const double weight = std::min(kMostWeight, 2 * static_cast<double>(ballots_.Items()) / gold);
    Lesson start = lesson;
    for (size_t item = 0; item < ballots_.Items(); ++item) {
      if (evidence.gold[item]) start.weights[item] *= static_cast<float>(weight);
    }
    tally = Expect(ballots_, CountVotes(ballots_, context), start, context);
  }

  void Weigh(size_t item, std::span<double> scores, Opinion& opinion) const {
    const size_t first = ballots_.starts[item];
    const size_t last = ballots_.starts[item + 1];
    const double hedges = ballots_.hedges[item];
    support.Sum(ballots_, first, last, scores);

    // Some items are hard for everybody, which no pair of assessors shows. So n votes count for
    // n^(1 - caution).
    const double votes =
        std::accumulate(support.weights.data() + first, support.weights.data() + last, hedges);
    const double exponent = votes > 1 ? std::pow(votes, -caution_) : 1;
    opinion.conflict = BallotConflict(scores, exponent);
    opinion.note = Note::kNone;

    // A borderline vote says that the base rates hardly apply to this item. They also give way
    // where they would elect a class that got no vote.
    const double base_rates = hedges > 0 ? std::pow(0.25, hedges) : 1;
    for (const double kept : {1.0, 0.5, 0.0}) {
      for (size_t k = 0; k < scores.size(); ++k) {
        opinion.probability[k] = exponent * (scores[k] + kept * base_rates * support.prior[k]);
      }
      const size_t best = ArgMax(opinion.probability);
      if (best == ArgMax(scores) || WasVoted(first, last, best)) break;
    }
    numeric::Softmax(opinion.probability, kNegligible);
  }

  static size_t ArgMax(std::span<const double> values) {
    return std::ranges::max_element(values) - values.begin();
  }

  [[nodiscard]] bool WasVoted(size_t first, size_t last, size_t k) const {
    for (size_t ballot = first; ballot < last; ++ballot) {
      if (std::ranges::binary_search(ballots_.answers[ballots_.AnswerOf(ballot)], k)) return true;
    }
    return false;
  }

  const Ballots& ballots_;
  double caution_;
};

}  // namespace

FusionMethod EvidentialMethod() {
  return {{"evidential",
           "Evidential",
           "Learns how far each assessor can be trusted, and counts those who err together once.",
           {ConfidenceParameter(0.7),
            {.name = "echoes",
             .title = "Discount echoes",
             .help = "Weakens the votes of assessors who make the same mistakes.",
             .kind = ParameterKind::kFlag,
             .initial = true},
            {.name = "caution",
             .title = "Caution",
             .help = "An item's n votes count for n^(1 - caution); it changes no best label.",
             .initial = 0.5,
             .min = 0,
             .max = 1},
            {.name = "rounds",
             .title = "Rounds",
             .help = "The most rounds of learning in each of the two stages.",
             .kind = ParameterKind::kInteger,
             .initial = 12.0,
             .min = 1,
             .max = 10000}}},
          [](const Evidence& evidence, const Settings& settings,
             const Context& context) -> std::unique_ptr<Fuser> {
            const EvidentialOptions options = {settings.Integer("rounds"), settings.Flag("echoes"),
                                               settings.Number("caution")};
            return std::make_unique<Evidential>(evidence, options, context);
          }};
}

}  // namespace credence::fusion
