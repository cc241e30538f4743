#include "core/learn/auto/pool.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/base/json.h"
#include "core/evidence/conjunction.h"
#include "core/learn/save/stored.h"
#include "core/numeric/gram.h"
#include "core/numeric/logistic.h"

namespace credence::learn::ensemble {
namespace {

constexpr double kLeastProbability = 1e-9;
constexpr double kLeastFactor = 0.01;
constexpr double kLargestFactor = 10;
constexpr double kLargestStep = 0.5;

// The inverse variance of the prior on each factor.
constexpr double kPrecision = 25;

// Enough rows times classes to fit a few factors.
constexpr size_t kFittedCells = 100000;

constexpr evidence::Subset kClass = evidence::Singleton(0);
constexpr evidence::Subset kRest = evidence::Singleton(1);

double SafeLogit(double probability) {
  return numeric::Logit(std::clamp(probability, kLeastProbability, 1 - kLeastProbability));
}

// The simple support function with this weight of evidence: for the class if it is positive.
std::array<evidence::Focal, 2> Support(double weight) {
  const double doubt = std::exp(-std::abs(weight));
  return {{{weight > 0 ? kClass : kRest, 1 - doubt}, {kClass | kRest, doubt}}};
}

// The derivatives of the log-likelihood in the factors, and each class's expected and actual rows.
struct Sums {
  Sums(size_t members, size_t classes)
      : gradient(members), curvature(members), expected(classes), actual(classes), means(members) {}

  [[gnu::noinline]] void Add(std::span<const double> evidence,
                             std::span<const double> probabilities, uint32_t label) {
    const size_t members = gradient.size();
    std::ranges::fill(means, 0);
    for (size_t c = 0; c < probabilities.size(); ++c) {
      expected[c] += probabilities[c];
      for (size_t i = 0; i < members; ++i) {
        const double term = probabilities[c] * evidence[c * members + i];
        means[i] += term;
        for (size_t j = 0; j <= i; ++j) curvature(i, j) += term * evidence[c * members + j];
      }
    }
    ++actual[label];
    for (size_t i = 0; i < members; ++i) {
      gradient[i] += evidence[label * members + i] - means[i];
      for (size_t j = 0; j <= i; ++j) curvature(i, j) -= means[i] * means[j];
    }
  }

  std::vector<double> gradient;
  numeric::Symmetric curvature;
  std::vector<double> expected;
  std::vector<double> actual;
  std::vector<double> means;
};

}  // namespace

Pool::Pool(std::span<const Matrix<double>> members, std::span<const uint32_t> labels,
           const Context& context)
    : factors_(members.size(), 1.0 / static_cast<double>(members.size())) {
  const auto classes = static_cast<uint32_t>(members.front().Columns());
  for (const uint32_t count : CountClasses(labels, classes)) {
    base_rates_.push_back(count / static_cast<double>(labels.size()));
    offsets_.push_back(std::log(base_rates_.back()));
  }
  const std::vector<uint32_t> rows =
      Random(labels.size()).Sample(labels.size(), kFittedCells / classes);
  Matrix<double> evidence(rows.size(), classes * members.size());
  std::vector<uint32_t> sampled;
  for (const uint32_t row : rows) {
    ReadEvidence(members, row, evidence.Row(sampled.size()));
    sampled.push_back(labels[row]);
  }
  constexpr int kMaxSteps = 30;
  for (int step = 0; step < kMaxSteps; ++step) {
    if (Improve(evidence, sampled, context.Part(1.0 / kMaxSteps)) < 1e-3) break;
  }
}

double Pool::Improve(const Matrix<double>& evidence, std::span<const uint32_t> labels,
                     const Context& context) {
  const size_t members = factors_.size();
  Sums sums(members, offsets_.size());
  std::vector<double> probabilities(offsets_.size());
  for (size_t row = 0; row < labels.size(); ++row) {
    Fuse(evidence.Row(row), probabilities);
    sums.Add(evidence.Row(row), probabilities, labels[row]);
  }
  for (size_t i = 0; i < members; ++i) {
    sums.gradient[i] += kPrecision * (1.0 / static_cast<double>(members) - factors_[i]);
    // A factor that presses on its floor stays there, and the others move without it.
    if (factors_[i] == kLeastFactor && sums.gradient[i] < 0) sums.curvature(i, i) += 1e12;
  }
  const std::vector<double> steps =
      numeric::Cholesky(sums.curvature, kPrecision, context).Solve(sums.gradient);
  double largest = 0;
  for (const double step : steps) largest = std::max(largest, std::abs(step));
  const double length = kLargestStep / std::max(largest, kLargestStep);
  for (size_t i = 0; i < members; ++i) {
    factors_[i] = std::clamp(factors_[i] + length * steps[i], kLeastFactor, kLargestFactor);
  }
  // Half steps, since the factors move at the same time. One more row of each class, as expected,
  // holds still a class that the sample lacks.
  for (size_t c = 0; c < offsets_.size(); ++c) {
    const double step = std::log((sums.actual[c] + 1) / (sums.expected[c] + 1)) / 2;
    offsets_[c] += step;
    largest = std::max(largest, std::abs(step));
  }
  return largest;
}

void Pool::ReadEvidence(std::span<const Matrix<double>> members, size_t row,
                        std::span<double> evidence) const {
  for (size_t c = 0; c < base_rates_.size(); ++c) {
    for (size_t i = 0; i < members.size(); ++i) {
      evidence[c * members.size() + i] =
          std::log(std::fmax(members[i](row, c), kLeastProbability) / base_rates_[c]);
    }
  }
}

void Pool::Fuse(std::span<const double> evidence, std::span<double> probabilities) const {
  for (size_t c = 0; c < offsets_.size(); ++c) {
    probabilities[c] = std::inner_product(factors_.begin(), factors_.end(),
                                          &evidence[c * factors_.size()], offsets_[c]);
  }
  numeric::Softmax(probabilities);
}

Matrix<float> Pool::Probabilities(std::span<const Matrix<double>> members,
                                  const Context& context) const {
  Matrix<float> result(members.front().Rows(), offsets_.size());
  ParallelFor(context, result.Rows(), 256, [&](size_t begin, size_t end) {
    std::vector<double> evidence(offsets_.size() * members.size());
    std::vector<double> probabilities(offsets_.size());
    for (size_t row = begin; row < end; ++row) {
      ReadEvidence(members, row, evidence);
      Fuse(evidence, probabilities);
      std::ranges::copy(probabilities, result.Row(row).begin());
    }
  });
  return result;
}

WeighedScores Pool::Weigh(std::span<const Matrix<double>> members, const Context& context) const {
  const Matrix<float> scores = Probabilities(members, context.Part(0.2));
  WeighedScores result{scores, scores, scores, std::vector<float>(scores.Rows())};
  ParallelFor(context, scores.Rows(), 64, [&](size_t begin, size_t end) {
    evidence::Conjunction combined(2);
    for (size_t row = begin; row < end; ++row) {
      for (size_t c = 0; c < scores.Columns(); ++c) {
        combined.Reset();
        // With two classes, what the members leave of the log-odds is the offsets' difference.
        double base = SafeLogit(scores(row, c));
        for (size_t i = 0; i < members.size(); ++i) {
          const double weight =
              factors_[i] * (SafeLogit(members[i](row, c)) - SafeLogit(base_rates_[c]));
          combined.Add(Support(weight));
          base -= weight;
        }
        result.conflict[row] =
            std::max(result.conflict[row], static_cast<float>(combined.Conflict()));
        combined.Add(Support(base));
        const evidence::Mass mass = combined.Normalised().value_or(evidence::Mass::Vacuous(2));
        // Rounding aside, these enclose the score already.
        result.belief(row, c) = std::min(scores(row, c), static_cast<float>(mass.Belief(kClass)));
        result.plausibility(row, c) =
            std::max(scores(row, c), static_cast<float>(mass.Plausibility(kClass)));
      }
    }
  });
  return result;
}

Json Pool::Save() const {
  return {{"baseRates", SaveArray(base_rates_)},
          {"factors", SaveArray(factors_)},
          {"offsets", SaveArray(offsets_)}};
}

Pool Pool::Load(const Json& saved, size_t members, uint32_t classes) {
  const auto load = [&](const char* name, size_t count, double low, double high) {
    std::vector<double> values = LoadArray<double>(saved.at(name), count);
    RequireIntact(std::ranges::all_of(values, [&](double x) { return x >= low && x <= high; }),
                  "a weight of its members is out of range");
    return values;
  };
  Pool pool;
  pool.base_rates_ = load("baseRates", classes, kLeastProbability, 1);
  pool.factors_ = load("factors", members, 0, kLargestFactor);
  pool.offsets_ = load("offsets", classes, -1e6, 1e6);
  return pool;
}

}  // namespace credence::learn::ensemble
