#include "core/authorship/attribute/author_model.h"

#include <algorithm>
#include <cmath>

namespace credence::authorship {
namespace {

// Each feature's variances are drawn towards those of the others, as by this many texts or authors.
constexpr double kPriorTexts = 6;
constexpr double kPriorAuthors = 20;
constexpr double kTailFreedom = 8;

// The log density of residuals under Student's t, up to a constant, at one logarithm for many.
class Density {
 public:
  void Add(double residual, double variance) {
    const double square = residual * residual / variance;
    squares_ += square;
    variances_ *= variance;
    tails_ *= 1 + square / kTailFreedom;
    if (++count_ % 8 == 0) Fold();
  }

  double Log() {
    Fold();
    return log_;
  }
  [[nodiscard]] double Misfit() const { return std::log(1e-9 + squares_ / std::max(1, count_)); }

 private:
  void Fold() {
    log_ -= (std::log(variances_) + (kTailFreedom + 1) * std::log(tails_)) / 2;
    variances_ = tails_ = 1;
  }

  int count_ = 0;
  double squares_ = 0;
  double variances_ = 1;
  double tails_ = 1;
  double log_ = 0;
};

}  // namespace

AuthorSums::AuthorSums(size_t authors, size_t features)
    : texts_(authors), sums_(authors, features), squares_(features), noise_(features) {}

void AuthorSums::Add(size_t author, const Deviation& text, double weight) {
  texts_[author] += weight;
  for (size_t feature = 0; feature < squares_.size(); ++feature) {
    const double value = text.values[feature];
    sums_(author, feature) += weight * value;
    squares_[feature] += weight * value * value;
    noise_[feature] += weight * text.noise[feature];
  }
}

AuthorModel::AuthorModel(const AuthorSums& sums)
    : texts_(sums.texts_), means_(sums.sums_), centre_(means_.Columns()) {
  const auto authors =
      static_cast<double>(std::ranges::count_if(texts_, [](double count) { return count > 0; }));
  double texts = 0;
  for (size_t author = 0; author < texts_.size(); ++author) {
    if (texts_[author] == 0) continue;
    texts += texts_[author];
    for (size_t feature = 0; feature < centre_.size(); ++feature) {
      means_(author, feature) /= texts_[author];
      centre_[feature] += means_(author, feature) / authors;
    }
  }
  FitWithin(sums, authors, texts);
  FitBetween(authors);
}

void AuthorModel::FitWithin(const AuthorSums& sums, double authors, double texts) {
  const size_t features = centre_.size();
  const double freedom = texts - authors;
  within_ = sums.squares_;
  for (size_t author = 0; author < texts_.size(); ++author) {
    for (size_t feature = 0; feature < features; ++feature) {
      within_[feature] -= texts_[author] * means_(author, feature) * means_(author, feature);
    }
  }
  double dispersion = 0;
  for (size_t feature = 0; feature < features; ++feature) {
    noise_.push_back(sums.noise_[feature] / texts);
    dispersion += within_[feature] / freedom / noise_[feature] / static_cast<double>(features);
  }
  dispersion = std::max(dispersion, 0.5);
  for (size_t feature = 0; feature < features; ++feature) {
    within_[feature] =
        (std::max(0.0, within_[feature]) + kPriorTexts * dispersion * noise_[feature]) /
        (freedom + kPriorTexts);
  }
}

void AuthorModel::FitBetween(double authors) {
  const size_t features = centre_.size();
  between_.assign(features, 0);
  for (size_t author = 0; author < texts_.size(); ++author) {
    if (texts_[author] == 0) continue;
    for (size_t feature = 0; feature < features; ++feature) {
      const double gap = means_(author, feature) - centre_[feature];
      between_[feature] +=
          gap * gap / (authors - 1) - within_[feature] / (texts_[author] * authors);
    }
  }
  double usual = 0;
  for (size_t feature = 0; feature < features; ++feature) {
    usual += between_[feature] / within_[feature] / static_cast<double>(features);
  }
  usual = std::max(usual, 0.02);
  for (size_t feature = 0; feature < features; ++feature) {
    const double prior = usual * within_[feature];
    between_[feature] =
        std::max(prior / 5, ((authors - 1) * between_[feature] + kPriorAuthors * prior) /
                                (authors - 1 + kPriorAuthors));
  }
}

std::vector<Likeness> AuthorModel::Score(const Deviation& text) const {
  const size_t features = centre_.size();
  std::vector<double> own(features);  // This text's variance around its author.
  Density stranger;
  for (size_t feature = 0; feature < features; ++feature) {
    own[feature] = std::max(0.0, within_[feature] - noise_[feature]) + text.noise[feature];
    stranger.Add(text.values[feature] - centre_[feature], own[feature] + between_[feature]);
  }
  std::vector<Likeness> fits;
  for (size_t author = 0; author < texts_.size(); ++author) {
    Density density;
    for (size_t feature = 0; feature < features; ++feature) {
      const double evidence = between_[feature] * texts_[author];
      const double trust = evidence / (evidence + within_[feature]);
      const double mean = centre_[feature] + trust * (means_(author, feature) - centre_[feature]);
      density.Add(text.values[feature] - mean, own[feature] + (1 - trust) * between_[feature]);
    }
    fits.push_back({density.Log() - stranger.Log(), density.Misfit()});
  }
  return fits;
}

}  // namespace credence::authorship
