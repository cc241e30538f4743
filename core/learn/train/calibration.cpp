#include "core/learn/train/calibration.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "core/base/json.h"
#include "core/learn/save/stored.h"
#include "core/numeric/logistic.h"
#include "core/numeric/quantile.h"

namespace credence::learn {
namespace {

enum Term : size_t { kCentre, kSpread, kSlope, kIntercept, kTerms };

constexpr double kBound = 5;  // In spreads.

// Two classes need one curve, that of the second.
size_t FirstFitted(size_t classes) { return classes == 2 ? 1 : 0; }

// The two highest scores of a row.
class Leaders {
 public:
  explicit Leaders(std::span<const float> scores) {
    for (const float score : scores) {
      second_ = std::max(second_, std::min(first_, score));
      first_ = std::max(first_, score);
    }
  }

  // Of one of the row's scores, over the best of the others.
  [[nodiscard]] double Lead(float score) const {
    return static_cast<double>(score) - (score == first_ ? second_ : first_);
  }

 private:
  float first_ = std::numeric_limits<float>::lowest();
  float second_ = first_;
};

double Tamed(double lead, std::span<const double> curve) {
  const double from_centre = lead - curve[kCentre];
  return kBound * from_centre / (kBound * curve[kSpread] + std::abs(from_centre));
}

// The spread is a few typical deviations, so that only outliers are bent. A rare class may lie
// wholly beyond those, so it reaches that class's median too.
void FitScale(std::span<const double> leads, std::span<const uint32_t> labels, uint32_t of_class,
              std::span<double> curve) {
  curve[kCentre] = numeric::Median({leads.begin(), leads.end()});
  std::vector<double> deviations;
  std::vector<double> own = {0};
  for (size_t row = 0; row < leads.size(); ++row) {
    const double deviation = std::abs(leads[row] - curve[kCentre]);
    if (deviation > 0) deviations.push_back(deviation);
    if (labels[row] == of_class) own.push_back(deviation);
  }
  if (deviations.empty()) return;
  const auto typical = deviations.begin() + std::ssize(deviations) * 9 / 10;
  std::ranges::nth_element(deviations, typical);
  curve[kSpread] = std::max(3 * *typical, numeric::Median(std::move(own)));
}

// Rows with nearly equal leads, merged, so that a fit costs little however many rows there are.
struct Bins {
  Matrix<double> leads = {0, 1};
  std::vector<double> targets;
  std::vector<double> weights;
};

Bins Merge(std::span<const double> tamed, std::span<const double> targets) {
  constexpr size_t kBins = 1024;
  constexpr double kPerUnit = kBins / (2 * kBound);
  Matrix<double> sums(kBins, 3);
  for (size_t row = 0; row < tamed.size(); ++row) {
    const double place = std::clamp(tamed[row] * kPerUnit + kBins / 2.0, 0.0, kBins - 1.0);
    const std::span<double> sum = sums.Row(static_cast<size_t>(place));
    sum[0] += 1;
    sum[1] += tamed[row];
    sum[2] += targets[row];
  }
  Bins bins;
  for (size_t bin = 0; bin < kBins; ++bin) {
    const double rows = sums(bin, 0);
    if (rows == 0) continue;
    const double lead = sums(bin, 1) / rows;
    bins.leads.AppendRow({&lead, 1});
    bins.targets.push_back(sums(bin, 2) / rows);
    bins.weights.push_back(rows);
  }
  return bins;
}

// Platt's targets: by the rule of succession, a little short of 0 and 1.
std::vector<double> Targets(std::span<const uint32_t> labels, uint32_t of_class) {
  const auto hits = static_cast<double>(std::ranges::count(labels, of_class));
  const double misses = static_cast<double>(labels.size()) - hits;
  std::vector<double> targets;
  targets.reserve(labels.size());
  for (const uint32_t label : labels) {
    targets.push_back(label == of_class ? (hits + 1) / (hits + 2) : 1 / (misses + 2));
  }
  return targets;
}

// Shrinks the slope by 1 - 1/z^2 (James and Stein), z being the score test's statistic, and moves
// the intercept so that the mean probability stays the class's share.
void Shrink(const Bins& bins, std::span<double> curve) {
  constexpr double kLeastSlope = 0.05;
  const auto mean = [&](const auto& term) {
    double sum = 0;
    double rows = 0;
    for (size_t bin = 0; bin < bins.weights.size(); ++bin) {
      sum += bins.weights[bin] * term(bins.leads(bin, 0), bins.targets[bin]);
      rows += bins.weights[bin];
    }
    return sum / rows;
  };
  const double share = mean([](double, double y) { return y; });
  const double centre = mean([](double x, double) { return x; });
  const double covariance = mean([&](double x, double y) { return (x - centre) * (y - share); });
  const double variance = mean([&](double x, double) { return (x - centre) * (x - centre); });
  const double noise = variance * share * (1 - share) /
                       std::accumulate(bins.weights.begin(), bins.weights.end(), 0.0);
  const double kept = covariance * covariance > noise ? 1 - noise / (covariance * covariance) : 0;
  curve[kSlope] = std::max(kLeastSlope, kept * curve[kSlope]);

  constexpr int kSteps = 20;
  for (int step = 0; step < kSteps; ++step) {
    const auto p = [&](double x, double) {
      return numeric::Sigmoid(curve[kSlope] * x + curve[kIntercept]);
    };
    const double excess = mean(p) - share;
    if (std::abs(excess) < 1e-9) break;
    const double rate = mean([&](double x, double y) { return p(x, y) * (1 - p(x, y)); });
    curve[kIntercept] -= std::clamp(excess / rate, -1.0, 1.0);
  }
}

}  // namespace

Calibration::Calibration(ScoreKind kind, uint32_t classes) {
  if (kind != ScoreKind::kMargin) return;
  curves_ = Matrix<double>(classes, kTerms);
  for (size_t of_class = 0; of_class < classes; ++of_class) {
    curves_(of_class, kSpread) = 1;
    curves_(of_class, kSlope) = 2;
  }
}

Calibration::Calibration(ScoreKind kind, const Matrix<float>& held_out,
                         std::span<const uint32_t> labels) {
  constexpr double kRidge = 1e-3;
  if (kind == ScoreKind::kProbability) return;
  const size_t classes = held_out.Columns();
  *this = Calibration(ScoreKind::kMargin, static_cast<uint32_t>(classes));
  std::vector<Leaders> leaders;
  leaders.reserve(labels.size());
  for (size_t row = 0; row < labels.size(); ++row) leaders.emplace_back(held_out.Row(row));
  std::vector<double> leads(labels.size());
  for (size_t of_class = FirstFitted(classes); of_class < classes; ++of_class) {
    const std::span<double> curve = curves_.Row(of_class);
    for (size_t row = 0; row < leads.size(); ++row) {
      leads[row] = leaders[row].Lead(held_out(row, of_class));
    }
    FitScale(leads, labels, static_cast<uint32_t>(of_class), curve);
    for (double& lead : leads) lead = Tamed(lead, curve);
    const Bins bins = Merge(leads, Targets(labels, static_cast<uint32_t>(of_class)));
    const numeric::Logistic fitted =
        numeric::FitLogistic(bins.leads, bins.targets, kRidge, bins.weights);
    curve[kSlope] = fitted.weights[0];
    curve[kIntercept] = fitted.intercept;
    Shrink(bins, curve);
  }
}

Matrix<double> Calibration::Probabilities(const Matrix<float>& scores) const {
  constexpr double kLargestLogOdds = 700;  // Beyond it, every class could underflow to 0.
  const size_t classes = scores.Columns();
  Matrix<double> probabilities(scores.Rows(), classes);
  if (curves_.Rows() == 0) {
    std::ranges::copy(scores.Values(), probabilities.Values().begin());
    return probabilities;
  }
  for (size_t row = 0; row < scores.Rows(); ++row) {
    const std::span<double> out = probabilities.Row(row);
    const Leaders leaders(scores.Row(row));
    double total = 0;
    for (size_t of_class = FirstFitted(classes); of_class < classes; ++of_class) {
      const std::span<const double> curve = curves_.Row(of_class);
      const double log_odds =
          curve[kSlope] * Tamed(leaders.Lead(scores(row, of_class)), curve) + curve[kIntercept];
      total += out[of_class] = numeric::Sigmoid(std::max(-kLargestLogOdds, log_odds));
    }
    if (classes == 2) {
      out[0] = 1 - out[1];
    } else {
      for (double& probability : out) probability /= total;
    }
  }
  return probabilities;
}

Json Calibration::Save() const { return SaveArray(curves_.Values()); }

Calibration Calibration::Load(const Json& saved, uint32_t classes) {
  Calibration calibration;
  calibration.curves_ = LoadMatrix<double>(saved, kTerms);
  const size_t rows = calibration.curves_.Rows();
  RequireIntact(rows == 0 || rows == classes, "its calibration does not fit its classes");
  for (size_t row = 0; row < rows; ++row) {
    RequireIntact(calibration.curves_(row, kSpread) > 0, "its calibration has no spread");
  }
  return calibration;
}

}  // namespace credence::learn
