#include "core/learn/train/folds.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numeric>

#include "core/base/matrix.h"
#include "core/learn/learner.h"

namespace credence::learn {
namespace {

// The rows of each group, side by side.
class Members {
 public:
  explicit Members(std::span<const uint32_t> groups)
      : starts_(groups.size() + 1), rows_(groups.size()) {
    for (const uint32_t group : groups) ++starts_[group];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (uint32_t row = 0; row < groups.size(); ++row) rows_[--starts_[groups[row]]] = row;
  }

  [[nodiscard]] std::span<const uint32_t> Of(uint32_t group) const {
    return std::span(rows_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }

 private:
  std::vector<uint32_t> starts_;
  std::vector<uint32_t> rows_;
};

// Gives each group to the part that has the least of its due of the group's classes, or else the
// least of its due of rows.
class Dealer {
 public:
  Dealer(std::span<const uint32_t> labels, uint32_t classes, std::span<const double> shares)
      : labels_(labels),
        steps_(classes, shares.size()),
        loads_(classes, shares.size()),
        row_steps_(shares.size()),
        sizes_(shares.size()) {
    const std::vector<uint32_t> totals = CountClasses(labels, classes);
    for (size_t part = 0; part < shares.size(); ++part) {
      row_steps_[part] = 1 / shares[part];
      for (uint32_t label = 0; label < classes; ++label) {
        const double total = std::max(1U, totals[label]);
        steps_(label, part) = 1 / (shares[part] * total * total);
        loads_(label, part) = steps_(label, part) / 2;
      }
    }
  }

  [[gnu::noinline]] uint32_t Deal(std::span<const uint32_t> rows) {
    uint32_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (uint32_t part = 0; part < sizes_.size(); ++part) {
      double load = 0;
      for (const uint32_t row : rows) load += loads_(labels_[row], part);
      if (load > least || (load == least && sizes_[part] >= sizes_[best])) continue;
      best = part;
      least = load;
    }
    for (const uint32_t row : rows) {
      loads_(labels_[row], best) += steps_(labels_[row], best);
      sizes_[best] += row_steps_[best];
    }
    return best;
  }

 private:
  std::span<const uint32_t> labels_;
  Matrix<double> steps_;  // By class and part: what one row adds to the load.
  Matrix<double> loads_;
  std::vector<double> row_steps_;
  std::vector<double> sizes_;
};

// Deals the groups in random order, the larger first. Sizes within a factor of two stay in random
// order, so that the seed still matters.
void DealGroups(std::span<const uint32_t> groups, Dealer& dealer, Random& random,
                std::span<uint32_t> assigned) {
  const Members members(groups);
  std::array<std::vector<uint32_t>, 33> by_size;
  for (uint32_t group = 0; group < groups.size(); ++group) {
    const size_t size = members.Of(group).size();
    if (size > 1) by_size[32 - std::bit_width(size)].push_back(group);
  }
  for (std::vector<uint32_t>& alike : by_size) {
    random.Shuffle(alike);
    for (const uint32_t group : alike) {
      const uint32_t part = dealer.Deal(members.Of(group));
      for (const uint32_t row : members.Of(group)) assigned[row] = part;
    }
  }
}

}  // namespace

std::vector<uint32_t> AssignParts(std::span<const uint32_t> labels, uint32_t classes,
                                  std::span<const uint32_t> groups, std::span<const double> shares,
                                  Random random) {
  constexpr uint32_t kAlone = UINT32_MAX;
  Dealer dealer(labels, classes, shares);
  std::vector<uint32_t> assigned(labels.size(), kAlone);
  DealGroups(groups, dealer, random, assigned);

  // The other rows of a class are alike to the dealer, so it is their parts that are shuffled.
  std::vector<std::vector<uint32_t>> parts(classes);
  for (uint32_t row = 0; row < labels.size(); ++row) {
    if (assigned[row] == kAlone) parts[labels[row]].push_back(dealer.Deal({&row, 1}));
  }
  for (std::vector<uint32_t>& of_class : parts) random.Shuffle(of_class);
  for (uint32_t row = 0; row < labels.size(); ++row) {
    if (assigned[row] != kAlone) continue;
    assigned[row] = parts[labels[row]].back();
    parts[labels[row]].pop_back();
  }
  return assigned;
}

std::vector<uint32_t> AssignFolds(std::span<const uint32_t> labels, uint32_t classes,
                                  std::span<const uint32_t> groups, uint32_t folds, Random random) {
  return AssignParts(labels, classes, groups, std::vector<double>(folds, 1), random);
}

Split SplitAt(std::span<const uint32_t> assigned, uint32_t fold) {
  Split split;
  for (uint32_t row = 0; row < assigned.size(); ++row) {
    (assigned[row] == fold ? split.test : split.train).push_back(row);
  }
  return split;
}

}  // namespace credence::learn
