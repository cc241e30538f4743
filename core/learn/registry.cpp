#include "core/learn/registry.h"

#include "core/learn/auto/learner.h"
#include "core/learn/forest/learner.h"
#include "core/learn/immune/learners.h"
#include "core/learn/svm/learners.h"

namespace credence::learn {
namespace {

void Add(std::vector<Learner>& learners, const std::vector<Learner>& family) {
  learners.append_range(family);
}

std::vector<Learner> AllLearners() {
  std::vector<Learner> learners;
  // The default.
  Add(learners, {AutoLearner()});

  // Immune learners.
  Add(learners, ImmuneLearners());

  // Support vector machines.
  Add(learners, SvmLearners());

  // Trees.
  Add(learners, {ForestLearner()});

  return learners;
}

}  // namespace

const std::vector<Learner>& Learners() {
  static const std::vector<Learner> learners = AllLearners();
  return learners;
}

const Learner& FindLearner(std::string_view id) { return FindMethod(Learners(), id, "model"); }

}  // namespace credence::learn
