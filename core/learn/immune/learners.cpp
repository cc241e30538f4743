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
  std::vector<Learner> learners;
  learners.push_back(Quadratic(Airs1Learner()));
  learners.push_back(Quadratic(Airs2Learner()));
  learners.push_back(Quadratic(Airs2ParallelLearner()));
  learners.push_back(ClonalgLearner());
  learners.push_back(Quadratic(CscaLearner()));
  learners.push_back(Quadratic(Immunos1Learner()));
  learners.push_back(Immunos2Learner());
  learners.push_back(Quadratic(Immunos99Learner()));
  return learners;
}

}  // namespace credence::learn
