#include "core/evidence/conjunction.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"

namespace credence::evidence {

void RequireFewProducts(double products) {
  if (products <= kMaxProducts) return;
  throw TooLarge(
      Format("This combination needs {:.3g} products of focal sets in one step, and the limit is "
             "{:.0f}. Use fewer sources or fewer focal sets.",
             products, kMaxProducts));
}

double PartialConflict(double conflict) { return std::clamp(conflict, 0.0, 1 - 1e-12); }

Conjunction::Conjunction(size_t hypotheses) : hypotheses_(hypotheses) { Reset(); }

void Conjunction::Reset() { terms_.assign(1, {WholeFrame(hypotheses_), 1, 0}); }

void Conjunction::Add(std::span<const Focal> source) {
  // Lower than any mass that matters, and far from the end of an int.
  constexpr int kLowestExponent = INT_MIN / 2;
  RequireFewProducts(static_cast<double>(terms_.size()) * static_cast<double>(source.size()));
  products_.clear();
  for (const auto& [set, mass] : source) {
    if (mass == 0) continue;
    int exponent = 0;
    const double fraction = std::frexp(mass, &exponent);
    for (const Term& term : terms_) {
      products_.push_back({term.set & set, term.fraction * fraction, term.exponent + exponent});
    }
  }
  std::ranges::sort(products_, {},
                    [](const Term& it) { return std::tuple(it.set, -it.exponent, it.fraction); });

  terms_.clear();
  for (const Term& product : products_) {
    if (terms_.empty() || terms_.back().set != product.set) {
      terms_.push_back(product);
    } else {
      Term& sum = terms_.back();
      sum.fraction += std::ldexp(product.fraction, product.exponent - sum.exponent);
    }
  }
  for (Term& term : terms_) {
    int shift = 0;
    term.fraction = std::frexp(term.fraction, &shift);
    term.exponent = std::max(term.exponent + shift, kLowestExponent);
  }
}

double Conjunction::Conflict() const {
  const Term& first = terms_.front();
  if (first.set != 0) return 0;
  return terms_.size() == 1 ? 1 : PartialConflict(std::ldexp(first.fraction, first.exponent));
}

std::optional<Mass> Conjunction::Normalised() const {
  const auto kept = std::span(terms_).subspan(terms_.front().set == 0 ? 1 : 0);
  if (kept.empty()) return std::nullopt;
  const int top = std::ranges::max(kept, {}, &Term::exponent).exponent;
  std::vector<Focal> focals;
  focals.reserve(kept.size());
  double total = 0;
  for (const Term& term : kept) {
    focals.push_back({term.set, std::ldexp(term.fraction, term.exponent - top)});
    total += focals.back().mass;
  }
  for (Focal& focal : focals) focal.mass /= total;
  return Mass(hypotheses_, std::move(focals));
}

Mass Conjunction::WithConflictOn(Subset set) const {
  std::vector<Focal> focals;
  focals.reserve(terms_.size());
  for (const Term& term : terms_) {
    focals.push_back({term.set == 0 ? set : term.set, std::ldexp(term.fraction, term.exponent)});
  }
  return {hypotheses_, std::move(focals)};
}

}  // namespace credence::evidence
