#include "core/authorship/verify/reference/impostors.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/numeric/dispersion.h"
#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

constexpr std::array<size_t, kViews> kFeatures = {1500, 400, 1500};
constexpr auto kWordView = static_cast<size_t>(View::kWords);
constexpr size_t kGroup = 32;  // Texts that share one pass over the pool.

// The coder predicts an edge from its tail, mixing the text's counts with this many of the pool's.
constexpr double kPriorEdges = 50;

void DescribeEdges(const FeatureSpace& space, const FeatureCounts& edges, Profile& profile) {
  const std::span<const double> rates = space.Rates(View::kGraph);
  const std::span<const uint32_t> tails = space.Tails();
  std::vector<double> tail_rates(rates.size());
  std::vector<double> tail_costs(rates.size());
  for (size_t edge = 0; edge < rates.size(); ++edge) {
    tail_rates[tails[edge]] += rates[edge];
    tail_costs[tails[edge]] += edges.counts[edge];
  }
  for (double& cost : tail_costs) cost = cost > 0 ? std::log(1 + cost / kPriorEdges) : 0;
  profile.edge_shares.resize(rates.size());
  profile.edge_savings.resize(rates.size());
  for (size_t edge = 0; edge < rates.size(); ++edge) {
    const double count = edges.counts[edge];
    const double gain =
        count > 0 ? std::log(1 + count * tail_rates[tails[edge]] / rates[edge] / kPriorEdges) : 0;
    profile.edge_shares[edge] = static_cast<float>(count / edges.total);
    profile.edge_savings[edge] =
        static_cast<float>((gain - tail_costs[tails[edge]]) * std::numbers::log2e);
  }
}

// Returns the squared length that it had.
double Normalise(std::vector<float>& values) {
  double squares = 0;
  for (const double value : values) squares += value * value;
  const auto scale = static_cast<float>(squares > 0 ? 1 / std::sqrt(squares) : 0);
  for (float& value : values) value *= scale;
  return squares;
}

template <typename Get>
std::vector<double> SumOver(std::span<const Profile> pool, Get get) {
  std::vector<double> sums(get(pool.front()).size());
  for (const Profile& profile : pool) {
    const std::vector<float>& values = get(profile);
    for (size_t i = 0; i < sums.size(); ++i) sums[i] += values[i];
  }
  return sums;
}

// In blocks of rows that stay in the cache while all the queries pass.
template <typename T>
Matrix<T> Multiply(const Matrix<T>& queries, const numeric::PackedRows<T>& rows) {
  Matrix<T> products(queries.Rows(), rows.Rows());
  for (size_t begin = 0; rows.Columns() > 0 && begin < rows.Rows(); begin += 32) {
    numeric::DotProducts<T>(queries.Values(), rows, begin, std::min(begin + 32, rows.Rows()),
                            &products(0, begin), rows.Rows());
  }
  return products;
}

// The root mean square of the cosines between the residuals of two impostors on all the others, to
// first order, from the lower triangle of the inverse.
double ResidualSpread(const Eigen::MatrixXd& inverse) {
  const Eigen::ArrayXd own = inverse.diagonal().array();
  const Eigen::ArrayXd scales = 1 / (own * (1 - kImpostorRidge * own)).max(1e-12);
  double squares = 1e-12;
  for (Eigen::Index j = 0; j < own.size(); ++j) {
    for (Eigen::Index i = j + 1; i < own.size(); ++i) {
      squares += inverse(i, j) * inverse(i, j) * scales(i) * scales(j);
    }
  }
  return std::sqrt(2 * squares / static_cast<double>(own.size() * (own.size() - 1)));
}

}  // namespace

Impostors::Impostors(std::vector<TextPtr> texts, const Context& context)
    : texts_(std::move(texts)), space_(texts_, kFeatures, context.Part(0.15)) {
  for (const TextPtr& text : texts_) fingerprints_.Add(text->Fingerprint());
  std::vector<Profile> pool(texts_.size());
  ParallelFor(context.Part(0.2), pool.size(), 1,
              [&](size_t index, size_t /*end*/) { pool[index] = Measure(*texts_[index], true); });
  FindCentres(pool);
  for (Profile& profile : pool) Centre(profile);
  FindSpreads(pool);

  for (size_t space = 0; space < kSpaces; ++space) {
    const size_t columns = pool.front().directions[space].size();
    numeric::PackedRows<float>& rows = directions_.emplace_back(columns, columns);
    for (const Profile& profile : pool) rows.Append(profile.directions[space]);
  }
  ParallelFor(context.Part(0.35), pool.size(), kGroup, [&](size_t begin, size_t end) {
    FindCosines(std::span(pool).subspan(begin, end - begin));
  });
  for (size_t space = 0; space < kSpaces; ++space) {
    cosine_sums_[space] =
        SumOver(pool, [&](const Profile& it) -> auto& { return it.cosines[space]; });
  }
  inverses_.assign(kViews, numeric::PackedRows<double>(pool.size(), pool.size()));
  ParallelFor(context, kViews, 1, [&](size_t view, size_t /*end*/) { Invert(view, pool); });
  for (Profile& profile : pool) profiles_.push_back(std::make_shared<Profile>(std::move(profile)));
}

Profile Impostors::Measure(const Text& text, bool in_pool) const {
  Profile profile;
  for (const View view : {View::kGraph, View::kWords, View::kCharacters}) {
    const FeatureCounts counts = space_.Count(view, text);
    Deviation deviation = space_.Deviate(view, counts);
    profile.directions[static_cast<size_t>(view)] = std::move(deviation.values);
    if (view == View::kGraph) DescribeEdges(space_, counts, profile);
    if (view == View::kWords) {
      profile.noise = std::accumulate(deviation.noise.begin(), deviation.noise.end(), 1e-12);
    }
  }
  profile.oddities = space_.FindOddities(text, in_pool);
  return profile;
}

void Impostors::FindCentres(std::span<const Profile> pool) {
  const auto count = static_cast<double>(pool.size());
  for (size_t view = 0; view < kViews; ++view) {
    centres_[view] = SumOver(pool, [&](const Profile& it) -> auto& { return it.directions[view]; });
    for (double& centre : centres_[view]) centre /= count;
  }
  word_spreads_.assign(centres_[kWordView].size(), 0);
  for (const Profile& profile : pool) {
    for (size_t word = 0; word < word_spreads_.size(); ++word) {
      const double gap = profile.directions[kWordView][word] - centres_[kWordView][word];
      word_spreads_[word] += gap * gap / count;
    }
  }
  for (double& spread : word_spreads_) spread = std::sqrt(spread) + 1e-9;
  share_sums_ = SumOver(pool, [](const Profile& it) -> auto& { return it.edge_shares; });
  saving_sums_ = SumOver(pool, [](const Profile& it) -> auto& { return it.edge_savings; });
}

void Impostors::Centre(Profile& profile) const {
  for (size_t view = 0; view < kViews; ++view) {
    std::vector<float>& values = profile.directions[view];
    for (size_t i = 0; i < values.size(); ++i) values[i] -= static_cast<float>(centres_[view][i]);
    const double squares = Normalise(values);
    if (view == kWordView) profile.distance = squares;
  }
  std::vector<float>& delta = profile.directions[kViews] = profile.directions[kWordView];
  for (size_t i = 0; i < delta.size(); ++i) delta[i] /= static_cast<float>(word_spreads_[i]);
  Normalise(delta);
}

void Impostors::FindCosines(std::span<Profile> profiles) const {
  for (size_t space = 0; space < kSpaces; ++space) {
    Matrix<float> queries(0, directions_[space].Columns());
    for (const Profile& profile : profiles) queries.AppendRow(profile.directions[space]);
    const Matrix<float> cosines = Multiply(queries, directions_[space]);
    for (size_t row = 0; row < profiles.size(); ++row) {
      profiles[row].cosines[space].assign(cosines.Row(row).begin(), cosines.Row(row).end());
    }
  }
}

void Impostors::FindMixtures(std::span<Profile> profiles) const {
  for (size_t view = 0; view < kViews; ++view) {
    Matrix<double> queries(profiles.size(), texts_.size());
    for (size_t row = 0; row < profiles.size(); ++row) {
      std::ranges::transform(profiles[row].cosines[view], queries.Row(row).begin(),
                             [](double cosine) { return cosine + kImpostorIntercept; });
    }
    const Matrix<double> mixtures = Multiply(queries, inverses_[view]);
    for (size_t row = 0; row < profiles.size(); ++row) {
      profiles[row].mixture[view].assign(mixtures.Row(row).begin(), mixtures.Row(row).end());
    }
  }
}

void Impostors::Invert(size_t view, std::span<Profile> pool) {
  const auto count = static_cast<Eigen::Index>(pool.size());
  Eigen::MatrixXd gram(count, count);
  for (Eigen::Index j = 0; j < count; ++j) {
    for (Eigen::Index i = 0; i < count; ++i) {
      gram(i, j) = pool[j].cosines[view][i] + kImpostorIntercept + (i == j ? kImpostorRidge : 0);
    }
  }
  const Eigen::LLT<Eigen::MatrixXd> factor(gram);
  // The inverse is symmetric, and the lower part of a band of its columns needs only the trailing
  // corner of the factor: a third of the work of solving for the whole identity.
  constexpr Eigen::Index kBand = 48;
  for (Eigen::Index begin = 0; begin < count; begin += kBand) {
    const Eigen::Index rest = count - begin;
    const auto corner = factor.matrixLLT().bottomRightCorner(rest, rest);
    auto band = gram.block(begin, begin, rest, std::min(kBand, rest));
    band.setIdentity();
    corner.triangularView<Eigen::Lower>().solveInPlace(band);
    corner.transpose().triangularView<Eigen::Upper>().solveInPlace(band);
  }
  residual_spreads_[view] = ResidualSpread(gram);
  for (Eigen::Index j = 0; j < count; ++j) {
    std::vector<double>& column = pool[j].mixture[view];
    for (Eigen::Index i = 0; i < count; ++i) column.push_back(gram(std::max(i, j), std::min(i, j)));
    inverses_[view].Append(column);
    // The inverse times an impostor's own column of the matrix, less the ridge.
    for (double& weight : column) weight *= -kImpostorRidge;
    column[j] += 1;
  }
}

void Impostors::FindSpreads(std::span<const Profile> pool) {
  const auto count = static_cast<double>(pool.size());
  std::vector<double> distances;
  for (const Profile& profile : pool) {
    // An impostor drew the centre towards itself, which no other text has done.
    const double distance = profile.distance * (count + 1) / (count - 1);
    distances.push_back(std::max(distance - profile.noise, profile.noise / 20));
  }
  usual_distance_ = numeric::Median(distances);

  const auto spread = [&](double Oddities::* oddity, double least) {
    numeric::Dispersion values;
    for (const Profile& profile : pool) values.Add(profile.oddities.*oddity);
    return Spread{values.Mean(), std::max(least, values.SampleDeviation())};
  };
  novelty_ = spread(&Oddities::novelty, 0.02);
  insistence_ = spread(&Oddities::insistence, 0.05);
}

double Impostors::Strangeness(std::span<const Profile* const> texts) const {
  const Profile& last = *texts.back();
  const auto others = static_cast<double>(texts.size() - 1);
  Oddities mean;
  double shared = 0;
  for (const Profile* other : texts.first(texts.size() - 1)) {
    mean.novelty += (other->oddities.novelty + last.oddities.novelty) / 2 / others;
    mean.insistence += (other->oddities.insistence + last.oddities.insistence) / 2 / others;
    const std::vector<float>& words = other->directions[kWordView];
    shared +=
        std::sqrt(other->distance * last.distance) / others *
        std::inner_product(words.begin(), words.end(), last.directions[kWordView].begin(), 0.0);
  }
  return shared / usual_distance_ +
         std::max((mean.novelty - novelty_.mean) / novelty_.deviation,
                  (mean.insistence - insistence_.mean) / insistence_.deviation);
}

std::vector<std::shared_ptr<const Profile>> Impostors::Describe(std::span<const TextPtr> texts,
                                                                const Context& context) const {
  KeyIndex outside;
  std::vector<const Text*> fresh;
  for (const TextPtr& text : texts) {
    const Key key = text->Fingerprint();
    if (!fingerprints_.Has(key) && outside.Add(key) == fresh.size()) fresh.push_back(text.get());
  }
  const auto made = std::make_shared<std::vector<Profile>>(fresh.size());
  ParallelFor(context, fresh.size(), kGroup, [&](size_t begin, size_t end) {
    const std::span group = std::span(*made).subspan(begin, end - begin);
    for (size_t index = begin; index < end; ++index) {
      Centre((*made)[index] = Measure(*fresh[index], false));
      context.Poll();
    }
    FindCosines(group);
    FindMixtures(group);
  });
  std::vector<std::shared_ptr<const Profile>> profiles;
  for (const TextPtr& text : texts) {
    const Key key = text->Fingerprint();
    if (fingerprints_.Has(key)) {
      profiles.push_back(profiles_[fingerprints_.Find(key)]);
    } else {
      profiles.emplace_back(made, &(*made)[outside.Find(key)]);
    }
  }
  return profiles;
}

std::vector<uint32_t> Impostors::Copies(const Profile& profile) const {
  std::vector<uint32_t> copies;
  for (uint32_t index = 0; index < texts_.size(); ++index) {
    if (profile.cosines[static_cast<size_t>(View::kGraph)][index] > 0.9) copies.push_back(index);
  }
  return copies;
}

}  // namespace credence::authorship
