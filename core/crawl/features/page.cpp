#include "core/crawl/features/page.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/numeric/ratio.h"

namespace credence::crawl {
namespace {

// Calls visit(first, count) for each distinct run of kLength words: where it first stands, and how
// often it does.
template <size_t kLength, typename Visit>
void CountRuns(std::span<const uint32_t> words, Visit visit) {
  struct Slot {
    uint32_t first = 0;
    uint32_t count = 0;
  };
  std::vector<Slot> slots(std::bit_ceil(2 * words.size() + 1));
  std::vector<uint32_t> used;
  for (uint32_t at = 0; at + kLength <= words.size(); ++at) {
    const auto run = words.subspan(at, kLength);
    uint64_t hash = 0;
    for (const uint32_t word : run) hash = (hash + word) * 0x9E3779B97F4A7C15;
    size_t slot = (hash >> 32) & (slots.size() - 1);
    while (slots[slot].count > 0 &&
           !std::ranges::equal(run, words.subspan(slots[slot].first, kLength))) {
      slot = (slot + 1) & (slots.size() - 1);
    }
    if (slots[slot].count++ > 0) continue;
    slots[slot].first = at;
    used.push_back(static_cast<uint32_t>(slot));
  }
  for (const uint32_t slot : used) visit(slots[slot].first, slots[slot].count);
}

double TrigramEntropy(std::span<const uint32_t> words) {
  if (words.size() < 3) return numeric::kUndefined;
  const auto trigrams = static_cast<double>(words.size() - 2);
  double sum = 0;
  CountRuns<3>(words, [&](uint32_t /*first*/, uint32_t count) {
    if (count > 1) sum += count * std::log2(count);
  });
  return std::max(0.0, std::log2(trigrams) - sum / trigrams);
}

}  // namespace

void MeasurePage(const PageText& text, std::span<const uint32_t> words, Page& page) {
  const auto starts_a_letter = [](char byte) { return byte != ' ' && (byte & 0xC0) != 0x80; };
  const auto count = static_cast<double>(words.size());
  page.measures = {
      .words = count,
      .title_words = static_cast<double>(text.title_words),
      .word_length = numeric::Ratio(std::ranges::count_if(text.words, starts_a_letter), count),
      // Links that touch split what the page shows as one word.
      .anchor_share = numeric::Ratio(std::min(text.anchor_words, words.size()), count),
      .visible_share = numeric::Ratio(text.text_characters, text.characters),
      .compression = text.text_bytes > 0 ? numeric::Ratio(text.text_bytes, text.deflated_bytes)
                                         : numeric::kUndefined,
      .trigram_entropy = TrigramEntropy(words)};
  CountRuns<1>(words, [&](uint32_t first, uint32_t times) {
    page.counts.push_back({.word = words[first], .count = times});
  });
  page.counts.shrink_to_fit();
}

}  // namespace credence::crawl
