#include "core/learn/immune/learners.h"

#include <algorithm>

namespace credence::learn {
namespace {

// For a learner that compares each row with a share of the others.
Learner Quadratic(Learner learner) {
  learner.work = [](const Settings& settings, double rows, double columns) {
    const double most = settings.Number("max-rows");
    const double trained = most > 0 ? std::min(rows, most) : rows;
    return rows * trained * columns;
  };
  return learner;
}

}  // namespace

std::vector<Learner> ImmuneLearners() {
  return {
      Quadratic(Airs1Learner()), Quadratic(Airs2Learner()),    Quadratic(Airs2ParallelLearner()),
      ClonalgLearner(),          Quadratic(CscaLearner()),     Quadratic(Immunos1Learner()),
      Immunos2Learner(),         Quadratic(Immunos99Learner())};
}

}  // namespace credence::learn
