#include "core/evidence/cautious.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <set>
#include <utility>

#include "core/evidence/conjunction.h"

namespace credence::evidence {
namespace {

// All intersections of focal sets, and the empty set. A set comes after its supersets.
std::vector<Subset> Intersections(std::span<const Mass> sources, const Context& context) {
  constexpr double kMaxSteps = 1e9;
  std::set<Subset, std::greater<>> sets = {sources.front().Frame(), 0};
  for (const Mass& source : sources) {
    for (const Focal& focal : source.Focals()) {
      context.Poll();
      if (sets.contains(focal.set)) continue;
      // What is inserted is no larger than `set`, so the loop reaches it later and adds nothing.
      for (const Subset set : sets) sets.insert(set & focal.set);
      const auto count = static_cast<double>(sets.size());
      if (count * count * static_cast<double>(sources.size()) > kMaxSteps) {
        throw TooLarge(
            Format("The focal sets of these {} sources have at least {} distinct intersections, "
                   "too many for the cautious rule. Use fewer sources or fewer focal sets.",
                   sources.size(), sets.size()));
      }
    }
  }
  return {sets.begin(), sets.end()};
}

// The sum of the values of the proper supersets of sets[at].
double SumAbove(std::span<const Subset> sets, std::span<const double> values, size_t at) {
  double sum = 0;
  for (size_t above = 0; above < at; ++above) {
    sum += Contains(sets[above], sets[at]) ? values[above] : 0;
  }
  return sum;
}

// Turns sums over each set and its supersets into their terms: the Möbius inversion.
void Invert(std::span<const Subset> sets, std::span<double> sums, const Context& context) {
  for (size_t at = 0; at < sets.size(); ++at) {
    context.Poll();
    sums[at] -= SumAbove(sets, sums, at);
  }
}

}  // namespace

Combination Cautious(std::span<const Mass> sources, const Context& context) {
  const Subset frame = sources.front().Frame();
  for (size_t source = 0; source < sources.size(); ++source) {
    if (sources[source].Of(frame) > 0) continue;
    throw BadInput(Format("The cautious rule needs some mass on the whole frame, and source {} "
                          "has none. Discount the sources a little.",
                          source + 1),
                   "discount");
  }

  // The log weights of a set and its supersets add up to ln q(frame) - ln q(set).
  const std::vector<Subset> sets = Intersections(sources, context);
  std::vector<double> least(sets.size(), std::numeric_limits<double>::infinity());
  std::vector<double> values(sets.size());
  for (const Mass& source : sources) {
    for (size_t at = 0; at < sets.size(); ++at) {
      values[at] = std::log(source.Of(frame)) - std::log(source.Commonality(sets[at]));
    }
    Invert(sets, values, context);
    for (size_t at = 0; at < sets.size(); ++at) least[at] = std::min(least[at], values[at]);
  }

  // Commonalities of the non-empty sets, scaled so that the largest is 1.
  for (size_t at = 0; at < sets.size(); ++at) values[at] = -least[at] - SumAbove(sets, least, at);
  const double log_whole = values.back();
  values.pop_back();
  const double top = std::ranges::max(values);
  for (double& value : values) value = std::exp(value - top);
  Invert(std::span(sets).first(values.size()), values, context);

  // The inversion leaves rounding errors where a mass is 0.
  constexpr double kNoise = 1e-13;
  std::vector<Focal> focals;
  double total = 0;
  for (size_t at = 0; at < values.size(); ++at) {
    if (at > 0 && values[at] < kNoise) continue;
    focals.push_back({sets[at], values[at]});
    total += values[at];
  }
  for (Focal& focal : focals) focal.mass /= total;
  return {Mass(sources.front().Hypotheses(), std::move(focals)),
          PartialConflict(1 - total * std::exp(top - log_whole))};
}

}  // namespace credence::evidence
