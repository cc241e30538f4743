// Texts as vectors over the features that a pool of texts uses most.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/authorship/text/counter.h"
#include "core/base/context.h"

namespace credence::authorship {

enum class View {
  // The edges of the word graph, with marks as vertices too, and with every word outside the
  // commonest 150 merged into one vertex. That leaves the frame of the sentences without the topic.
  kGraph,
  kWords,       // Words and marks.
  kCharacters,  // Runs of three characters.
};

inline constexpr size_t kViews = 3;

struct FeatureCounts {
  std::vector<float> counts;
  double total = 0;  // With the occurrences of features outside the vocabulary.
};

// How a text departs from the pool, feature by feature.
struct Deviation {
  // The root of the feature's share, less what a text of this length would give by chance. The root
  // of a count is biased downwards in short texts, and without the correction two texts would look
  // alike for being alike in length.
  std::vector<float> values;
  std::vector<float> noise;  // The variance of each value under that chance.
};

// Two signs that a text is of another kind than the pool's. Neither grows with its length.
struct Oddities {
  double novelty = 0;     // The root of the share of its tokens that the pool never uses.
  double insistence = 0;  // The logarithm of how much it repeats tokens that the pool seldom uses.
};

class FeatureSpace {
 public:
  // Takes for each view as many features as `sizes` says, of those that occur in two texts or more:
  // first by the number of texts, then by count, then by first appearance.
  FeatureSpace(std::span<const TextPtr> pool, std::array<size_t, kViews> sizes,
               const Context& context);

  [[nodiscard]] FeatureCounts Count(View view, const Text& text) const;
  [[nodiscard]] Deviation Deviate(View view, const FeatureCounts& counts) const;

  // The share of each feature in the pool.
  [[nodiscard]] std::span<const double> Rates(View view) const { return Of(view).rates; }

  // For each edge of the graph view, a number below Rates().size() for the vertex that it leaves.
  [[nodiscard]] std::span<const uint32_t> Tails() const { return tails_; }

  // Against the texts of the pool, which if `in_pool` means the others.
  [[nodiscard]] Oddities FindOddities(const Text& text, bool in_pool) const;

 private:
  struct Vocabulary {
    KeyIndex keys;
    std::vector<double> rates;
  };

  struct Use {
    uint32_t count = 0;
    uint32_t texts = 0;
    uint32_t last_text = UINT32_MAX;
    Key tail = 0;
  };

  [[nodiscard]] const Vocabulary& Of(View view) const {
    return vocabularies_[static_cast<size_t>(view)];
  }

  template <typename Visit>
  void ForEachFeature(View view, const Text& text, Visit&& visit) const;
  void Choose(View view, std::span<const TextPtr> pool, size_t size, const Context& context);

  std::array<Vocabulary, kViews> vocabularies_;
  KeyIndex function_words_;
  KeyIndex tokens_;
  std::vector<Use> token_uses_;
  double token_count_ = 0;
  std::vector<uint32_t> tails_;
};

}  // namespace credence::authorship
