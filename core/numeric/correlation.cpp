#include "core/numeric/correlation.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>

#include "core/numeric/quantile.h"

namespace credence::numeric {
namespace {

bool IsConstant(std::span<const double> values) {
  return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
}

// Calls visit(positions, smaller) for each set of equal values, in ascending order.
template <typename Visit>
void ForEachTie(std::span<const double> values, Visit visit) {
  const std::vector<uint32_t> order = SortedOrder(values);
  for (size_t begin = 0, end = 0; begin < order.size(); begin = end) {
    while (end < order.size() && values[order[end]] == values[order[begin]]) ++end;
    visit(std::span(order).subspan(begin, end - begin), begin);
  }
}

double Pairs(size_t count) {
  return static_cast<double>(count) * (static_cast<double>(count) - 1) / 2;
}

// A Fenwick tree: how many of the ranks added so far lie below a given one.
class RankCounts {
 public:
  explicit RankCounts(size_t ranks) : sums_(ranks + 1) {}

  void Add(size_t rank) {
    for (size_t at = rank + 1; at < sums_.size(); at += at & -at) ++sums_[at];
  }

  [[nodiscard]] double Below(size_t rank) const {
    uint32_t count = 0;
    for (size_t at = rank; at > 0; at &= at - 1) count += sums_[at];
    return count;
  }

 private:
  std::vector<uint32_t> sums_;
};

}  // namespace

std::vector<double> MeanRanks(std::span<const double> values) {
  std::vector<double> ranks(values.size());
  ForEachTie(values, [&](std::span<const uint32_t> tie, size_t smaller) {
    const double rank = static_cast<double>(smaller) + static_cast<double>(tie.size() + 1) / 2;
    for (const uint32_t at : tie) ranks[at] = rank;
  });
  return ranks;
}

std::optional<double> Pearson(std::span<const double> x, std::span<const double> y) {
  if (IsConstant(x) || IsConstant(y)) return std::nullopt;
  const auto count = static_cast<double>(x.size());
  const double mean_x = std::accumulate(x.begin(), x.end(), 0.0) / count;
  const double mean_y = std::accumulate(y.begin(), y.end(), 0.0) / count;
  double xy = 0;
  double xx = 0;
  double yy = 0;
  for (size_t at = 0; at < x.size(); ++at) {
    xy += (x[at] - mean_x) * (y[at] - mean_y);
    xx += (x[at] - mean_x) * (x[at] - mean_x);
    yy += (y[at] - mean_y) * (y[at] - mean_y);
  }
  return std::clamp(xy / std::sqrt(xx * yy), -1.0, 1.0);
}

std::optional<double> Spearman(std::span<const double> x, std::span<const double> y) {
  return Pearson(MeanRanks(x), MeanRanks(y));
}

std::optional<double> Kendall(std::span<const double> x, std::span<const double> y) {
  if (IsConstant(x) || IsConstant(y)) return std::nullopt;
  double untied_x = Pairs(x.size());
  double untied_y = untied_x;
  std::vector<size_t> rank(y.size());
  size_t ranks = 0;
  ForEachTie(y, [&](std::span<const uint32_t> tie, size_t /*smaller*/) {
    for (const uint32_t at : tie) rank[at] = ranks;
    ++ranks;
    untied_y -= Pairs(tie.size());
  });

  RankCounts earlier(ranks);
  double surplus = 0;  // Concordant pairs less discordant ones.
  ForEachTie(x, [&](std::span<const uint32_t> tie, size_t smaller) {
    for (const uint32_t at : tie) {
      const double above = static_cast<double>(smaller) - earlier.Below(rank[at] + 1);
      surplus += earlier.Below(rank[at]) - above;
    }
    for (const uint32_t at : tie) earlier.Add(rank[at]);
    untied_x -= Pairs(tie.size());
  });
  return surplus / std::sqrt(untied_x * untied_y);
}

}  // namespace credence::numeric
