#include "core/evidence/rules.h"

#include <cmath>
#include <map>
#include <utility>

#include "core/evidence/cautious.h"
#include "core/evidence/conjunction.h"

namespace credence::evidence {
namespace {

using Sources = std::span<const Mass>;

void ReportStep(size_t step, Sources sources, const Context& context) {
  context.Report(static_cast<double>(step) / static_cast<double>(sources.size()));
}

Conjunction Conjoin(Sources sources, const Context& context) {
  Conjunction product(sources.front().Hypotheses());
  for (size_t step = 0; step < sources.size(); ++step) {
    ReportStep(step, sources, context);
    product.Add(sources[step].Focals());
  }
  return product;
}

Combination Dempster(Sources sources, const Context& context) {
  const Conjunction product = Conjoin(sources, context);
  return {product.Normalised(), product.Conflict()};
}

Combination Conjunctive(Sources sources, const Context& context) {
  const Conjunction product = Conjoin(sources, context);
  return {product.WithConflictOn(0), product.Conflict()};
}

Combination Yager(Sources sources, const Context& context) {
  const Conjunction product = Conjoin(sources, context);
  return {product.WithConflictOn(sources.front().Frame()), product.Conflict()};
}

Mass Complement(const Mass& mass) {
  std::vector<Focal> focals(mass.Focals().begin(), mass.Focals().end());
  for (Focal& focal : focals) focal.set ^= mass.Frame();
  return {mass.Hypotheses(), std::move(focals)};
}

// By De Morgan's law.
Combination Disjunctive(Sources sources, const Context& context) {
  std::vector<Mass> complements;
  for (const Mass& source : sources) complements.push_back(Complement(source));
  return {Complement(Conjoin(complements, context).WithConflictOn(0)), 0};
}

Combination DuboisPrade(Sources sources, const Context& context) {
  const double conflict = Conjoin(sources, context.Part(0)).Conflict();
  using Products = std::map<std::pair<Subset, Subset>, double>;  // By intersection and union.
  Products products = {{{sources.front().Frame(), 0}, 1}};
  for (size_t step = 0; step < sources.size(); ++step) {
    const auto focals = sources[step].Focals();
    RequireFewProducts(static_cast<double>(products.size()) * static_cast<double>(focals.size()));
    Products next;
    for (const auto& [sets, product] : products) {
      ReportStep(step, sources, context);
      for (const auto& [set, mass] : focals) {
        next[{sets.first & set, sets.second | set}] += product * mass;
      }
    }
    products = std::move(next);
  }
  std::vector<Focal> focals;
  for (const auto& [sets, product] : products) {
    focals.push_back({sets.first != 0 ? sets.first : sets.second, product});
  }
  return {Mass(sources.front().Hypotheses(), std::move(focals)), conflict};
}

// Steps to the next way of picking one focal set from each source. False after the last.
bool NextPicks(Sources sources, std::vector<size_t>& picks) {
  for (size_t source = 0; source < sources.size(); ++source) {
    if (++picks[source] < sources[source].Focals().size()) return true;
    picks[source] = 0;
  }
  return false;
}

Combination Pcr6(Sources sources, const Context& context) {
  constexpr double kMaxSteps = 2e8;
  double log_ways = 0;
  for (const Mass& source : sources) log_ways += std::log10(source.Focals().size());
  if (log_ways + std::log10(sources.size()) > std::log10(kMaxSteps)) {
    throw TooLarge(
        Format("PCR6 visits every way of picking one focal set from each source, and these {} "
               "sources have about 10^{:.0f} ways. Use fewer sources, or another rule.",
               sources.size(), log_ways));
  }

  const Conjunction agreed = Conjoin(sources, context.Part(0));
  const Mass conjunctive = agreed.WithConflictOn(0);
  std::vector<std::vector<double>> returned;  // To each focal set of each source, per unit of mass.
  for (const Mass& source : sources) returned.emplace_back(source.Focals().size());
  std::vector<size_t> picks(sources.size());
  const double ways = std::pow(10, log_ways);
  size_t way = 0;
  do {
    if (way++ % 256 == 0) context.Report(static_cast<double>(way) / ways);
    Subset common = ~Subset{0};
    double product = 1;
    double sum = 0;
    for (size_t source = 0; source < sources.size(); ++source) {
      const Focal& focal = sources[source].Focals()[picks[source]];
      common &= focal.set;
      product *= focal.mass;
      sum += focal.mass;
    }
    if (common != 0) continue;
    for (size_t source = 0; source < sources.size(); ++source) {
      returned[source][picks[source]] += product / sum;
    }
  } while (NextPicks(sources, picks));

  std::vector<Focal> focals;
  for (const Focal& focal : conjunctive.Focals()) {
    if (focal.set != 0) focals.push_back(focal);
  }
  for (size_t source = 0; source < sources.size(); ++source) {
    for (size_t at = 0; at < returned[source].size(); ++at) {
      const Focal& focal = sources[source].Focals()[at];
      focals.push_back({focal.set, focal.mass * returned[source][at]});
    }
  }
  return {Mass(conjunctive.Hypotheses(), std::move(focals)), agreed.Conflict()};
}

Combination Murphy(Sources sources, const Context& context) {
  std::vector<Focal> shares;
  for (const Mass& source : sources) {
    for (const auto& [set, mass] : source.Focals()) {
      shares.push_back({set, mass / static_cast<double>(sources.size())});
    }
  }
  const Mass mean(sources.front().Hypotheses(), std::move(shares));
  Conjunction product(mean.Hypotheses());
  for (size_t step = 0; step < sources.size(); ++step) {
    ReportStep(step, sources, context);
    product.Add(mean.Focals());
  }
  return {product.Normalised(), product.Conflict()};
}

}  // namespace

const std::vector<Rule>& Rules() {
  static const std::vector<Rule> rules = {
      {{"dempster", "Dempster", "Drops the conflict and rescales what is left.", {}}, Dempster},
      {{"conjunctive", "Conjunctive", "Leaves the conflict on the empty set.", {}}, Conjunctive},
      {{"disjunctive", "Disjunctive", "Assumes only that one of the sources is right.", {}},
       Disjunctive},
      {{"yager", "Yager", "Turns the conflict into ignorance.", {}}, Yager},
      {{"dubois-prade", "Dubois-Prade", "Gives each conflict to the union of its sets.", {}},
       DuboisPrade},
      {{"pcr6", "PCR6", "Returns each conflict to its sets, in proportion to their masses.", {}},
       Pcr6},
      {{"murphy", "Murphy", "Combines the mean of the sources with itself by Dempster's rule.", {}},
       Murphy},
      {{"cautious", "Cautious", "Counts the evidence that sources share only once.", {}}, Cautious},
  };
  return rules;
}

}  // namespace credence::evidence
