#include "core/authorship/verify/screen/knowns.h"

#include <algorithm>
#include <cmath>

#include "core/authorship/wording.h"
#include "core/base/format.h"
#include "core/base/indices.h"

namespace credence::authorship {
namespace {

Split Camps(std::span<const size_t> texts, const Agreement& agreement) {
  const auto between = [&](size_t a, size_t b) { return agreement(a, {&b, 1}); };
  double lowest = HUGE_VAL;
  size_t first = texts[0];
  size_t second = texts[1];
  for (const size_t a : texts) {
    for (const size_t b : texts) {
      if (a >= b || between(a, b) >= lowest) continue;
      lowest = between(a, b);
      first = a;
      second = b;
    }
  }
  Split split;
  for (const size_t text : texts) {
    const bool with_first =
        text == first || (text != second && between(text, first) > between(text, second));
    (with_first ? split.few : split.many).push_back(text);
  }
  if (split.few.size() > split.many.size()) std::swap(split.few, split.many);
  return split;
}

}  // namespace

Split WeakestSplit(std::span<const size_t> texts, const Agreement& agreement) {
  std::vector<Split> splits;
  for (const size_t text : texts) {
    splits.push_back({{text}, {texts.begin(), texts.end()}});
    std::erase(splits.back().many, text);
  }
  if (texts.size() >= 4) splits.push_back(Camps(texts, agreement));
  for (Split& split : splits) {
    for (const size_t text : split.few) split.agreement += agreement(text, split.many);
    split.agreement /= static_cast<double>(split.few.size());
  }
  return *std::ranges::min_element(splits, {}, &Split::agreement);
}

std::vector<size_t> AgreeingKnowns(Verdict& verdict, const Agreement& agreement, double least) {
  const std::vector<TextPtr>& known = verdict.compared.known;
  std::vector<size_t> agreeing = Indices(known.size());
  const auto are_most = [&] { return 5 * agreeing.size() > 4 * known.size(); };
  std::string odd;
  while (agreeing.size() > 1 && are_most()) {
    Split split = WeakestSplit(agreeing, agreement);
    if (split.agreement >= least) break;
    for (const size_t text : split.few)
      odd += (odd.empty() ? "" : ", ") + Quote(known[text]->Name());
    agreeing = std::move(split.many);
  }
  if (odd.empty()) return agreeing;
  Obstacle disagreement = wording::KnownsDisagree(odd, are_most());
  if (are_most()) {
    verdict.findings.push_back(std::move(disagreement.finding));
    return agreeing;
  }
  verdict.Block(std::move(disagreement));
  return {};
}

Placement Place(size_t known, const std::function<double(size_t, size_t)>& likeness) {
  const auto to_knowns = [&](size_t text) {
    const std::vector<size_t> others = Indices(known, text);
    double sum = 0;
    for (const size_t other : others) sum += likeness(text, other);
    return sum / static_cast<double>(others.size());
  };
  Placement placement;
  placement.questioned = to_knowns(known);
  for (size_t text = 0; known > 1 && text < known; ++text) {
    placement.known.push_back(to_knowns(text));
  }
  return placement;
}

}  // namespace credence::authorship
