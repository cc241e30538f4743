#include "core/authorship/features.h"

#include <algorithm>
#include <cmath>

#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

constexpr size_t kFunctionWords = 150;
constexpr Key kOtherWord = 1;

}  // namespace

// Calls visit(key, tail), where `tail` is the vertex that an edge leaves.
template <typename Visit>
[[gnu::noinline]] void FeatureSpace::ForEachFeature(View view, const Text& text,
                                                    Visit&& visit) const {
  if (view == View::kWords) {
    for (const Token& token : text.Tokens()) visit(token.key, 0);
  } else if (view == View::kGraph) {
    Key tail = 0;
    for (const Token& token : text.Tokens()) {
      const Key head = !token.IsWord() || function_words_.Has(token.key) ? token.key : kOtherWord;
      if (tail != 0) visit(PairKey(tail, head), tail);
      tail = head;
    }
  } else {
    Key run = 0;  // Of 21 bits a character.
    const auto add = [&](char32_t code) {
      run = (run << 21 | code) & INT64_MAX;
      if (run >> 42 != 0) visit(run, 0);
    };
    for (const Token& token : text.Tokens()) {
      if (token.spaced) add(' ');
      text.ForEachCharacter(token, add);
    }
  }
}

FeatureSpace::FeatureSpace(std::span<const TextPtr> pool, std::array<size_t, kViews> sizes,
                           const Context& context) {
  const auto choose = [&](View view) {
    Choose(view, pool, sizes[static_cast<size_t>(view)], context);
  };
  ParallelFor(context, 2, 1, [&](size_t task, size_t /*end*/) {
    if (task == 0) return choose(View::kCharacters);
    choose(View::kWords);
    choose(View::kGraph);
  });
}

void FeatureSpace::Choose(View view, std::span<const TextPtr> pool, size_t size,
                          const Context& context) {
  if (size == 0) return;
  KeyIndex keys;
  std::vector<Use> uses;
  for (uint32_t text = 0; text < pool.size(); ++text) {
    ForEachFeature(view, *pool[text], [&](Key key, Key tail) {
      const uint32_t number = keys.Add(key);
      if (number == uses.size()) uses.push_back({.tail = tail});
      Use& use = uses[number];
      ++use.count;
      use.texts += use.last_text != text;
      use.last_text = text;
    });
    context.Poll();
  }

  double total = 0;
  std::vector<double> standing;
  for (const Use& use : uses) {
    total += use.count;
    standing.push_back(use.texts * 0x1p32 + use.count);
  }
  Vocabulary& vocabulary = vocabularies_[static_cast<size_t>(view)];
  KeyIndex tails;
  for (const uint32_t number : numeric::Largest(standing, size)) {
    if (uses[number].texts < 2) break;
    const Key key = keys.Keys()[number];
    vocabulary.keys.Add(key);
    vocabulary.rates.push_back(uses[number].count / total);
    if (view == View::kGraph) tails_.push_back(tails.Add(uses[number].tail));
    if (view == View::kWords && function_words_.size() < kFunctionWords) function_words_.Add(key);
  }
  if (view != View::kWords) return;
  tokens_ = std::move(keys);
  token_uses_ = std::move(uses);
  token_count_ = total;
}

FeatureCounts FeatureSpace::Count(View view, const Text& text) const {
  const KeyIndex& keys = Of(view).keys;
  const uint32_t others = keys.size();
  std::vector<uint32_t> counts(others + 1);
  ForEachFeature(view, text,
                 [&](Key key, Key /*tail*/) { ++counts[std::min(keys.Find(key), others)]; });
  double total = 0;
  for (const uint32_t count : counts) total += count;
  return {{counts.begin(), counts.end() - 1}, std::max(total, 1.0)};
}

Deviation FeatureSpace::Deviate(View view, const FeatureCounts& counts) const {
  const std::span<const double> rates = Rates(view);
  const auto per_occurrence = static_cast<float>(1 / counts.total);
  const float per_root = std::sqrt(per_occurrence);
  Deviation deviation{std::vector<float>(rates.size()), std::vector<float>(rates.size())};
  for (size_t feature = 0; feature < rates.size(); ++feature) {
    const auto mean = static_cast<float>(rates[feature] * counts.total);
    // Within about 2% of the mean root of a Poisson count.
    const float excess = (1 + mean / 4) / (1 + mean);
    const float mean_root = mean / std::sqrt(mean + excess);
    deviation.values[feature] = (std::sqrt(counts.counts[feature]) - mean_root) * per_root;
    deviation.noise[feature] = mean * excess / (mean + excess) * per_occurrence;
  }
  return deviation;
}

Oddities FeatureSpace::FindOddities(const Text& text, bool in_pool) const {
  constexpr double kSeldom = 1e-3;  // Rarer tokens count alike, so that no one name decides.
  Counter counts;
  for (const Token& token : text.Tokens()) counts.Add(token.key);
  const double own = in_pool ? 1 : 0;
  const auto length = static_cast<double>(std::max<size_t>(1, text.Tokens().size()));
  double novel = 0;
  double repeats = 0;
  for (size_t at = 0; at < counts.Keys().size(); ++at) {
    const double count = counts.Counts()[at];
    const uint32_t number = tokens_.Find(counts.Keys()[at]);
    const double elsewhere =
        number == KeyIndex::kAbsent ? 0 : token_uses_[number].count - own * count;
    if (elsewhere == 0) novel += count;
    repeats += count * (count - 1) / ((elsewhere + 0.5) / (token_count_ - own * length) + kSeldom);
  }
  return {std::sqrt(novel / length), std::log(repeats / (length * length) + 0.05)};
}

}  // namespace credence::authorship
