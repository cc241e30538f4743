// Impostors::Compare. Leaving impostors out corrects sums over the whole pool, so a problem costs
// time linear in the pool's size.
#include <algorithm>
#include <cmath>

#include "core/authorship/verify/reference/impostors.h"
#include "core/numeric/dispersion.h"

namespace credence::authorship {
namespace {

template <typename A, typename B>
[[gnu::noinline]] double Dot(const std::vector<A>& a, const std::vector<B>& b) {
  std::array<double, 4> sums = {};
  size_t i = 0;
  for (; i + 4 <= a.size(); i += 4) {
    for (size_t lane = 0; lane < 4; ++lane) sums[lane] += double{a[i + lane]} * b[i + lane];
  }
  for (; i < a.size(); ++i) sums[0] += double{a[i]} * b[i];
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

// The mean of the rows that add up to `sums`, without some of them.
template <typename Get>
std::vector<double> MeanWithout(std::vector<double> sums, size_t rows,
                                std::span<const uint32_t> left_out, Get get) {
  for (const uint32_t row : left_out) {
    const std::vector<float>& values = get(row);
    for (size_t i = 0; i < sums.size(); ++i) sums[i] -= values[i];
  }
  const double share = 1 / static_cast<double>(rows - left_out.size());
  for (double& sum : sums) sum *= share;
  return sums;
}

}  // namespace

void Impostors::CompareStanding(size_t space, std::span<const Profile* const> texts,
                                std::span<const uint32_t> left_out, Comparison& comparison) const {
  std::vector<bool> is_out(texts_.size());
  for (const uint32_t index : left_out) is_out[index] = true;
  std::vector<uint32_t> kept;
  for (uint32_t index = 0; index < texts_.size(); ++index) {
    if (!is_out[index]) kept.push_back(index);
  }
  const auto count = static_cast<double>(kept.size());
  const auto mean_of = [&](const auto& values) {
    double sum = 0;
    for (const uint32_t index : kept) sum += values[index];
    return sum / count;
  };

  // Directions are taken anew from the centre of the impostors that are kept. Otherwise texts of
  // the pool, which calibrate, would look less alike than texts from outside it, which are judged.
  const std::vector<double> with_centre =
      MeanWithout(cosine_sums_[space], texts_.size(), left_out,
                  [&](uint32_t index) -> auto& { return profiles_[index]->cosines[space]; });
  const double centre = mean_of(with_centre);
  struct Point {
    double with_centre, scale, mean = 0, deviation = 0;
  };
  const auto point = [&](double dot) {
    return Point{dot, 1 / std::sqrt(std::max(1e-12, 1 - 2 * dot + centre))};
  };
  const auto cosine = [&](double dot, const Point& a, const Point& b) {
    return (dot - a.with_centre - b.with_centre + centre) * a.scale * b.scale;
  };
  std::vector<Point> impostors;
  impostors.reserve(kept.size());
  for (const uint32_t index : kept) impostors.push_back(point(with_centre[index]));

  const double shown = space < static_cast<size_t>(View::kCharacters) ? 0.5 : 0;
  std::vector<Point> points;
  for (size_t a = 0; a < texts.size(); ++a) {
    const std::vector<float>& dots = texts[a]->cosines[space];
    Point& own = points.emplace_back(point(mean_of(dots)));
    numeric::Dispersion cosines;
    for (size_t i = 0; i < kept.size(); ++i) {
      const double value = cosine(dots[kept[i]], own, impostors[i]);
      cosines.Add(value);
      comparison.impostor_likeness(a, i) += shown * value;
    }
    own.mean = cosines.Mean();
    own.deviation = std::max(1e-6, cosines.Deviation());
  }
  Matrix<double>& standing = comparison.standing[space] = {texts.size(), texts.size()};
  for (size_t a = 0; a < texts.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      const double value = cosine(Dot(texts[a]->directions[space], texts[b]->directions[space]),
                                  points[a], points[b]);
      standing(a, b) = standing(b, a) = ((value - points[a].mean) / points[a].deviation +
                                         (value - points[b].mean) / points[b].deviation) /
                                        2;
      comparison.likeness(a, b) = comparison.likeness(b, a) += shown * value;
    }
  }
}

Matrix<double> Impostors::CompareResiduals(size_t view, std::span<const Profile* const> texts,
                                           std::span<const uint32_t> left_out) const {
  // With P the inverse and E the impostors left out, their part in explaining mixtures u and v is
  // u_E' (P_EE)^-1 v_E: what eliminating the first rows of this matrix takes from its corner.
  const size_t out = left_out.size();
  const size_t size = out + texts.size();
  Matrix<double> joint(size, size);
  for (size_t i = 0; i < out; ++i) {
    for (size_t j = i; j < out; ++j) joint(i, j) = inverses_[view](left_out[i], left_out[j]);
    for (size_t a = 0; a < texts.size(); ++a) {
      joint(i, out + a) = texts[a]->mixture[view][left_out[i]];
    }
  }
  for (size_t pivot = 0; pivot < out; ++pivot) {
    for (size_t i = pivot + 1; i < size; ++i) {
      const double factor = joint(pivot, i) / joint(pivot, pivot);
      for (size_t j = i; j < size; ++j) joint(i, j) -= factor * joint(pivot, j);
    }
  }

  Matrix<double> residual(texts.size(), texts.size());
  for (size_t a = 0; a < texts.size(); ++a) {
    const std::vector<double>& mixture = texts[a]->mixture[view];
    double unexplained = 1;
    for (const double weight : mixture) unexplained -= weight;
    for (size_t b = a; b < texts.size(); ++b) {
      residual(a, b) = residual(b, a) =
          Dot(texts[a]->directions[view], texts[b]->directions[view]) -
          Dot(mixture, texts[b]->cosines[view]) + kImpostorIntercept * unexplained -
          joint(out + a, out + b);
    }
  }
  return residual;
}

Matrix<double> Impostors::CompareCodes(std::span<const Profile* const> texts,
                                       std::span<const uint32_t> left_out) const {
  const std::vector<double> shares =
      MeanWithout(share_sums_, texts_.size(), left_out,
                  [&](uint32_t index) -> auto& { return profiles_[index]->edge_shares; });
  const std::vector<double> savings =
      MeanWithout(saving_sums_, texts_.size(), left_out,
                  [&](uint32_t index) -> auto& { return profiles_[index]->edge_savings; });
  const double among_impostors = Dot(shares, savings);
  std::vector<double> with_impostors;
  Matrix<double> compression(texts.size(), texts.size());
  for (size_t a = 0; a < texts.size(); ++a) {
    with_impostors.push_back(Dot(texts[a]->edge_shares, savings) +
                             Dot(shares, texts[a]->edge_savings));
    for (size_t b = 0; b < a; ++b) {
      const double both_ways = Dot(texts[a]->edge_shares, texts[b]->edge_savings) +
                               Dot(texts[b]->edge_shares, texts[a]->edge_savings);
      compression(a, b) = compression(b, a) =
          (both_ways - with_impostors[a] - with_impostors[b]) / 2 + among_impostors;
    }
  }
  return compression;
}

Comparison Impostors::Compare(std::span<const Profile* const> texts,
                              std::span<const uint32_t> left_out) const {
  Comparison comparison;
  comparison.likeness = {texts.size(), texts.size()};
  comparison.impostor_likeness = {texts.size(), texts_.size() - left_out.size()};
  for (size_t space = 0; space < kSpaces; ++space) {
    CompareStanding(space, texts, left_out, comparison);
  }
  for (size_t view = 0; view < kViews; ++view) {
    comparison.residual[view] = CompareResiduals(view, texts, left_out);
  }
  comparison.residual_spread = residual_spreads_;
  comparison.compression = CompareCodes(texts, left_out);
  return comparison;
}

}  // namespace credence::authorship
