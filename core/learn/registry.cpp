#include "core/learn/registry.h"

#include "core/learn/auto/learner.h"
#include "core/learn/forest/learner.h"
#include "core/learn/immune/learners.h"
#include "core/learn/svm/learners.h"

namespace credence::learn {

const std::vector<Learner>& Learners() {
  static const std::vector<Learner> learners = [] {
    std::vector all = {AutoLearner()};
    all.append_range(ImmuneLearners());
    all.append_range(SvmLearners());
    all.push_back(ForestLearner());
    return all;
  }();
  return learners;
}

const Learner& FindLearner(std::string_view id) { return FindMethod(Learners(), id, "model"); }

}  // namespace credence::learn
