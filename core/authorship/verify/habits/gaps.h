// Differences in habit between two texts, which need no other people's texts and no word list.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/authorship/text/counter.h"
#include "core/base/context.h"
#include "core/base/matrix.h"

namespace credence::authorship {

enum Gap : size_t {
  kMarkGap,
  kShapeGap,
  kCommaGap,
  kSentenceGap,
  kRepertoireGap,
  kShortWordGap,
  kFrameGap,
  kPhraseGap,
  kGaps,
};

inline constexpr std::array<std::string_view, kGaps> kGapNames = {
    "Rates of punctuation marks",
    "Order of capitals, numbers and marks",
    "Commas a word",
    "Sentence length",
    "Marks used at all",
    "Rates of short words",
    "Pairs of short words",
    "Pairs of words in common"};

using Gaps = std::array<double, kGaps>;

// Between every two of the texts, which have words. Long texts are compared by up to six samples of
// about 1,200 tokens, so that a gap means the same at any length.
Matrix<Gaps> MeasureGaps(std::span<const TextPtr> texts, const Context& context);

// The gap in the rates of marks alone, over the whole of every two texts.
Matrix<double> MeasureMarkGaps(std::span<const TextPtr> texts);

}  // namespace credence::authorship
