// One calibrated model of an ensemble.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "core/learn/auto/views.h"
#include "core/learn/train/calibration.h"

namespace credence::learn::ensemble {

inline constexpr std::string_view kSvm = "ls-twin-svm";
inline constexpr std::string_view kImmune = "airs2";
inline constexpr std::string_view kForest = "forest";

struct Plan {
  std::string_view title;
  std::string_view learner;  // One of the three above.
  View view = View::kPlain;
  Values values = {};
};

struct Member {
  const Learner* learner;
  View view;
  std::unique_ptr<const Model> model;
  float floor;  // Where scores are shares, it is added to them before their logarithm is taken.
  Calibration calibration;

  [[nodiscard]] Matrix<double> Probabilities(const Views::Rows& rows, const Context& context) const;

  [[nodiscard]] Json Save() const;
  static Member Load(const Json& saved, const Views& views, uint32_t classes);
};

struct Candidate {
  Member member;
  Matrix<double> held_out;  // A probability for each example and class.
  double loss;              // The mean over the examples of minus the logarithm of their class's.
};

// `examples` are in the plan's view. Absent if the rows are too few for any to be held out.
std::optional<Candidate> FitMember(const Plan& plan, const Examples& examples, Random random,
                                   const Context& context);

}  // namespace credence::learn::ensemble
