#include "core/fusion/report/agreement.h"

#include <algorithm>

namespace credence::fusion {
namespace {

// `pick` returns the vote of a history that counts, or null.
template <typename Pick>
std::optional<double> Alpha(const Votes& votes, const Context& context, Pick pick) {
  constexpr size_t kRun = 8192;
  const size_t borderline = votes.vocabulary.answers.size();
  // For each run: the count of each value, then the disagreement observed.
  std::vector<std::vector<double>> runs(votes.Items() / kRun + 1);
  ParallelFor(context, votes.Items(), kRun, [&](size_t begin, size_t end) {
    std::vector<double>& sums = runs[begin / kRun] = std::vector<double>(borderline + 2);
    std::vector<double> counts(borderline + 1);
    std::vector<size_t> values;
    for (size_t item = begin; item < end; ++item) {
      values.clear();
      votes.ForEachHistory(item, [&](History history) {
        const Vote* const vote = pick(history);
        if (vote == nullptr) return;
        const Label& label = votes.LabelOf(*vote);
        if (label.sense == Sense::kDontKnow) return;
        values.push_back(label.sense == Sense::kClasses ? label.answer : borderline);
      });
      if (values.size() < 2) continue;
      const auto size = static_cast<double>(values.size());
      double alike = 0;  // Ordered pairs of equal values.
      for (const size_t value : values) alike += 2 * counts[value]++;
      sums.back() += size - alike / (size - 1);
      for (const size_t value : values) {
        counts[value] = 0;
        ++sums[value];
      }
    }
  });

  std::vector<double> sums(borderline + 2);
  for (const std::vector<double>& run : runs) {
    for (size_t at = 0; at < run.size(); ++at) sums[at] += run[at];
  }
  double total = 0;
  double squares = 0;
  for (size_t value = 0; value <= borderline; ++value) {
    total += sums[value];
    squares += sums[value] * sums[value];
  }
  if (total * total == squares) return std::nullopt;
  return 1 - sums.back() * (total - 1) / (total * total - squares);
}

}  // namespace

Agreement MeasureAgreement(const Votes& votes, const Context& context) {
  Agreement agreement;
  agreement.alpha = Alpha(votes, context.Part(0.5), [](History all) { return &all.back(); });
  const auto is_revised = [](const Vote& vote) { return vote.period == Period::kRevised; };
  if (std::ranges::any_of(votes.list, is_revised)) {
    agreement.first_pass_alpha = Alpha(votes, context.Part(0.5), [&](History all) {
      const auto last = std::find_if_not(all.rbegin(), all.rend(), is_revised);
      return last == all.rend() ? nullptr : &*last;
    });
  } else if (votes.replaced > 0) {
    agreement.first_pass_alpha =
        Alpha(votes, context.Part(0.5), [](History all) { return &all.front(); });
  }
  return agreement;
}

}  // namespace credence::fusion
