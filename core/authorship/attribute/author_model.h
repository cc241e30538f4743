// A two-level model of style: authors vary around a common mean, and texts around their author.
// It is probabilistic linear discriminant analysis with independent features and Student tails.
#pragma once

#include <vector>

#include "core/authorship/features.h"
#include "core/base/matrix.h"

namespace credence::authorship {

struct Likeness {
  // The log-likelihood ratio of this author against one who is not in the corpus. Features are not
  // independent, so it is too large by a factor that calibration finds.
  double log_ratio = 0;
  // The logarithm of the mean squared standardised residual: about 0 for the author's own texts.
  double misfit = 0;
};

// Sums over texts, from which one text can be taken out again.
class AuthorSums {
 public:
  AuthorSums(size_t authors, size_t features);

  // A `weight` of -1 takes the text out.
  void Add(size_t author, const Deviation& text, double weight = 1);

 private:
  friend class AuthorModel;

  std::vector<double> texts_;
  Matrix<double> sums_;
  std::vector<double> squares_;
  std::vector<double> noise_;
};

class AuthorModel {
 public:
  // Two or more authors have texts, and there are more texts than authors.
  explicit AuthorModel(const AuthorSums& sums);

  // For each author. One with no texts gets a ratio of 1.
  [[nodiscard]] std::vector<Likeness> Score(const Deviation& text) const;

 private:
  void FitWithin(const AuthorSums& sums, double authors, double texts);
  void FitBetween(double authors);

  std::vector<double> texts_;
  Matrix<double> means_;
  std::vector<double> centre_;
  std::vector<double> noise_;    // The mean variance that sampling gives a text of the corpus.
  std::vector<double> within_;   // The variance of a text around its author, with that.
  std::vector<double> between_;  // The variance of authors.
};

}  // namespace credence::authorship
