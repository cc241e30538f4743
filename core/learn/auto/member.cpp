#include "core/learn/auto/member.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/json.h"
#include "core/learn/forest/learner.h"
#include "core/learn/immune/learners.h"
#include "core/learn/save/stored.h"
#include "core/learn/svm/learners.h"
#include "core/learn/train/held_out.h"

namespace credence::learn::ensemble {
namespace {

// Null if there is none of this id.
const Learner* FindMemberLearner(std::string_view id) {
  static const std::vector<Learner> learners = [] {
    std::vector<Learner> all = SvmLearners();
    for (Learner& learner : ImmuneLearners()) all.push_back(std::move(learner));
    all.push_back(ForestLearner());
    return all;
  }();
  for (const Learner& learner : learners) {
    if (learner.method.id == id) return &learner;
  }
  return nullptr;
}

// Shares are calibrated as logarithms. A low floor suits clean labels, where 1% of the votes is far
// from none. A high one suits noisy labels, where it is not.
constexpr std::array kFloors = {0.01F, 0.3F};

Matrix<float> AsMargins(ScoreKind kind, float floor, Matrix<float> scores) {
  if (kind == ScoreKind::kShare) {
    for (float& share : scores.Values()) share = std::log(share + floor);
  }
  return scores;
}

double LogLoss(const Matrix<double>& probabilities, std::span<const uint32_t> labels) {
  double sum = 0;
  for (size_t row = 0; row < labels.size(); ++row) {
    sum -= std::log(std::max(probabilities(row, labels[row]), 1e-9));
  }
  return sum / static_cast<double>(labels.size());
}

Candidate Calibrate(const Learner& learner, View view, Fit fit, std::span<const uint32_t> labels) {
  const ScoreKind kind = fit.model->Kind();
  const auto with_floor = [&](float floor) {
    const Matrix<float> margins = AsMargins(kind, floor, fit.held_out);
    Calibration calibration(ScoreKind::kMargin, margins, labels);
    Matrix<double> held_out = calibration.Probabilities(margins);
    const double loss = LogLoss(held_out, labels);
    return Candidate{
        {&learner, view, nullptr, floor, std::move(calibration)}, std::move(held_out), loss};
  };
  Candidate best = with_floor(kFloors[0]);
  if (kind == ScoreKind::kShare) {
    Candidate other = with_floor(kFloors[1]);
    if (other.loss < best.loss) best = std::move(other);
  }
  best.member.model = std::move(fit.model);
  return best;
}

}  // namespace

Matrix<double> Member::Probabilities(const Views::Rows& rows, const Context& context) const {
  return calibration.Probabilities(
      AsMargins(model->Kind(), floor, model->Score(rows.In(view), context)));
}

Json Member::Save() const {
  return {{"learner", learner->method.id},
          {"rich", view == View::kRich},
          {"model", model->Save()},
          {"floor", floor},
          {"calibration", calibration.Save()}};
}

Member Member::Load(const Json& saved, const Views& views, uint32_t classes) {
  const Learner* const learner = FindMemberLearner(saved.at("learner").get<std::string>());
  RequireIntact(learner != nullptr, "one of its members is unknown");
  const View view = saved.at("rich").get<bool>() ? View::kRich : View::kPlain;
  const double floor = saved.at("floor");
  RequireIntact(floor >= 1e-9 && floor <= 1, "a member's floor is out of range");
  return {learner, view, learner->load(saved.at("model"), views.Layout(view), classes),
          static_cast<float>(floor), Calibration::Load(saved.at("calibration"), classes)};
}

std::optional<Candidate> FitMember(const Plan& plan, const Examples& examples, Random random,
                                   const Context& context) {
  const Learner* const learner = FindMemberLearner(plan.learner);
  Ensure(learner != nullptr, "a plan names a learner");
  const Settings settings(learner->method.parameters, Preset::kDefault, plan.values);
  Fit fit = FitWithHeldOut(*learner, examples, settings, random, context);
  if (fit.held_out.Rows() == 0) return std::nullopt;
  return Calibrate(*learner, plan.view, std::move(fit), examples.labels);
}

}  // namespace credence::learn::ensemble
