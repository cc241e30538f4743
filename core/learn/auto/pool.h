// Fusing the calibrated probabilities of models that saw the same rows.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/learner.h"

namespace credence::learn::ensemble {

// A member's weight of evidence for a class is the logarithm of its probability over the base rate.
// Dempster's rule adds such weights, which would count what the members share several times over.
// So each member's are multiplied by a factor that is fitted to held-out rows; the factors add up
// to about 1 for members that are alike. The plausibilities of the combined masses, scaled to sum
// to 1, are the fused probabilities (Denoeux, 2019, "Logistic regression, neural networks and
// Dempster-Shafer theory: a new perspective").
class Pool {
 public:
  // `members` has each one's probabilities for rows that it did not see. The factors are drawn
  // towards equal ones, since few rows cannot tell which of several alike members is best.
  Pool(std::span<const Matrix<double>> members, std::span<const uint32_t> labels,
       const Context& context);

  [[nodiscard]] const std::vector<double>& Factors() const { return factors_; }

  [[nodiscard]] Matrix<float> Probabilities(std::span<const Matrix<double>> members,
                                            const Context& context) const;

  // Each class is weighed against the rest, with the base rate as one more source. The conflict is
  // that among the members alone, for the class on which they differ most.
  [[nodiscard]] WeighedScores Weigh(std::span<const Matrix<double>> members,
                                    const Context& context) const;

  [[nodiscard]] Json Save() const;
  static Pool Load(const Json& saved, size_t members, uint32_t classes);

 private:
  Pool() = default;

  // Writes a row's weights of evidence, class by class and within that member by member.
  void ReadEvidence(std::span<const Matrix<double>> members, size_t row,
                    std::span<double> evidence) const;
  void Fuse(std::span<const double> evidence, std::span<double> probabilities) const;

  // One Newton step on the factors, and one step that moves each class's mean probability to its
  // base rate. Returns the largest change.
  double Improve(const Matrix<double>& evidence, std::span<const uint32_t> labels,
                 const Context& context);

  std::vector<double> base_rates_;
  std::vector<double> factors_;
  std::vector<double> offsets_;  // For each class; about the logarithm of its base rate.
};

}  // namespace credence::learn::ensemble
