#include "core/fusion/methods/reliability.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/numeric/logistic.h"

namespace credence::fusion {
namespace {

// Before any overlap is seen, a vote is taken to be informed this often, and else to be a guess
// from the labels' frequencies.
constexpr double kPresumedSkill = 0.6;

// The crowd counts for this many votes in an assessor's skill, and their skill for this many votes,
// plus as many again as they cast, in a row of their matrix.
constexpr double kCrowdVotes = 2;
constexpr double kSkillVotes = 2;

// Among many classes a particular slip is rare, and one sight of it would vouch for itself. So the
// skill counts for at least a vote for each this many cells of the matrix.
constexpr double kCellsAVote = 12;

// How much of a class's being easy or hard for the crowd carries over to a well-known assessor.
// Less than all of it keeps a bias that the crowd shares from being taken for the truth.
constexpr double kSharedDifficulty = 0.4;

// A class counts fully in an assessor's skill if it is this common, beside the commonest, and less
// in proportion below that. Otherwise each mistyped label would dilute everybody's skill.
constexpr double kCommonShare = 0.03;

struct Crowd {
  std::vector<double> weight;  // Of each class in a mean recall. They add up to 1.
  std::vector<double> recall;  // For each class, the chance of a right vote.
  std::vector<double> ease;    // The log odds of that, less those of the mean.
  double mean_recall = 0;
  Matrix<double> slips;  // Labels x classes: the chance of that label, given a wrong vote.
};

std::vector<double> WeighClasses(std::vector<double> items) {
  const double enough = kCommonShare * std::ranges::max(items);
  for (double& weight : items) weight = weight >= enough ? 1 : weight / enough;
  const double total = std::accumulate(items.begin(), items.end(), 0.0);
  for (double& weight : items) weight /= total;
  return items;
}

Crowd PoolCrowd(const Ballots& ballots, const Tally& tally) {
  const size_t classes = ballots.classes;
  const auto count = static_cast<double>(classes);
  const double votes =
      std::accumulate(ballots.class_votes.begin(), ballots.class_votes.end(), count);
  Crowd crowd = {WeighClasses(tally.of_class), {}, {}, 0, Matrix<double>(classes, classes)};
  Matrix<double>& counts = crowd.slips;
  for (size_t label = 0; label < classes; ++label) {
    const double guess = (1 - kPresumedSkill) * (ballots.class_votes[label] + 1) / votes;
    std::ranges::fill(counts.Row(label), count * guess);
    counts(label, label) += count * kPresumedSkill;
  }
  for (size_t cell = 0; cell < ballots.cells.size(); ++cell) {
    const uint32_t label = ballots.cells[cell].answer;
    if (label >= classes) continue;
    for (size_t k = 0; k < classes; ++k) counts(label, k) += tally.of_cell(cell, k);
  }

  std::vector<double> wrong(classes);
  for (size_t label = 0; label < classes; ++label) {
    for (size_t k = 0; k < classes; ++k) wrong[k] += k == label ? 0 : counts(label, k);
  }
  for (size_t k = 0; k < classes; ++k) {
    crowd.recall.push_back(counts(k, k) / (counts(k, k) + wrong[k]));
    crowd.mean_recall += crowd.weight[k] * crowd.recall[k];
  }
  for (size_t label = 0; label < classes; ++label) {
    crowd.ease.push_back(numeric::Logit(crowd.recall[label]) - numeric::Logit(crowd.mean_recall));
    for (size_t k = 0; k < classes; ++k) counts(label, k) /= wrong[k];
  }
  return crowd;
}

class Estimator {
 public:
  Estimator(const Ballots& ballots, const Tally& tally, const Crowd& crowd)
      : ballots_(ballots),
        tally_(tally),
        crowd_(crowd),
        seen_(ballots.classes),
        right_(ballots.classes),
        recall_(ballots.classes) {}

  void Estimate(size_t assessor, Matrix<double>& support) {
    const size_t first = ballots_.first_cell[assessor];
    const size_t last = ballots_.first_cell[assessor + 1];
    EstimateSkill(first, last);
    const auto classes = static_cast<double>(ballots_.classes);
    const double skill_votes = std::max(kSkillVotes, classes * classes / kCellsAVote);
    for (size_t cell = first; cell < last; ++cell) {
      const auto& members = ballots_.answers[ballots_.cells[cell].answer];
      const std::span<double> row = support.Row(cell);
      for (size_t k = 0; k < row.size(); ++k) {
        double expected = 0;
        for (const uint32_t label : members) {
          expected += label == k ? recall_[k] : (1 - recall_[k]) * crowd_.slips(label, k);
        }
        const double pull = skill_votes + seen_[k];
        row[k] = members.size() > 1
                     ? expected
                     : (tally_.of_cell(cell, k) + pull * expected) / (seen_[k] + pull);
      }
      ToLogPlausibilities(row);
    }
  }

 private:
  // Skill is a mean recall over the classes, so always giving the commonest label shows none.
  void EstimateSkill(size_t first, size_t last) {
    const size_t classes = ballots_.classes;
    std::ranges::fill(seen_, 0);
    std::ranges::fill(right_, 0);
    for (size_t cell = first; cell < last; ++cell) {
      const uint32_t label = ballots_.cells[cell].answer;
      if (label >= classes) continue;
      right_[label] = tally_.of_cell(cell, label);
      for (size_t k = 0; k < classes; ++k) seen_[k] += tally_.of_cell(cell, k);
    }
    double skill = 0;
    double votes = 0;
    for (size_t k = 0; k < classes; ++k) {
      skill += crowd_.weight[k] * (right_[k] + crowd_.recall[k]) / (seen_[k] + 1);
      votes += seen_[k];
    }
    const double own = votes / (votes + kCrowdVotes);
    const double log_odds = numeric::Logit(std::lerp(crowd_.mean_recall, skill, own));
    const double shared = std::lerp(1, kSharedDifficulty, own);
    for (size_t k = 0; k < classes; ++k)
      recall_[k] = numeric::Sigmoid(log_odds + shared * crowd_.ease[k]);
  }

  const Ballots& ballots_;
  const Tally& tally_;
  const Crowd& crowd_;
  std::vector<double> seen_;
  std::vector<double> right_;
  std::vector<double> recall_;
};

}  // namespace

void EstimateReliability(const Ballots& ballots, const Tally& tally, std::span<const double> unseen,
                         Support& support, const Context& context) {
  for (size_t k = 0; k < ballots.classes; ++k) {
    support.prior[k] = std::log(1 + unseen[k] + tally.of_class[k]);
  }
  const Crowd crowd = PoolCrowd(ballots, tally);
  ParallelFor(context, ballots.Assessors(), 256, [&](size_t begin, size_t end) {
    Estimator estimator(ballots, tally, crowd);
    for (size_t assessor = begin; assessor < end; ++assessor) {
      estimator.Estimate(assessor, support.of_cell);
    }
  });
}

}  // namespace credence::fusion
