#include "core/authorship/verify/reference/evidence.h"

#include <algorithm>
#include <cmath>

#include "core/authorship/verify/habits/gaps.h"

namespace credence::authorship {
namespace {

double MeanWith(const Matrix<double>& values, size_t text, std::span<const size_t> known) {
  double sum = 0;
  for (const size_t other : known) sum += values(text, other);
  return sum / static_cast<double>(known.size());
}

// The cosine of a text with the sum of the known texts' directions.
double CosineWith(const Matrix<double>& dots, size_t text, std::span<const size_t> known) {
  const auto cosine = [&](size_t a, size_t b) {
    return dots(a, b) / std::sqrt(std::max(1e-18, dots(a, a) * dots(b, b)));
  };
  double with_text = 0;
  double among = 0;
  for (const size_t a : known) {
    with_text += cosine(text, a);
    for (const size_t b : known) among += cosine(a, b);
  }
  return with_text / std::sqrt(std::max(1e-18, among));
}

}  // namespace

Evidence::Evidence(Comparison comparison, std::span<const TextPtr> texts, Battery battery)
    : comparison_(std::move(comparison)), battery_(battery) {
  if (battery == Battery::kCombined) mark_gaps_ = MeasureMarkGaps(texts);
}

std::vector<double> Evidence::Measures(size_t text, std::span<const size_t> known) const {
  const bool all = battery_ == Battery::kCombined;
  std::vector<double> measures;
  measures.reserve(kSpaces + kViews + 2);
  for (size_t space = 0; space < (all ? kSpaces : 1); ++space) {
    measures.push_back(MeanWith(comparison_.standing[space], text, known));
  }
  if (all) measures.push_back(-MeanWith(mark_gaps_, text, known));

  for (size_t view = 0; view < (all ? kViews : 1); ++view) {
    measures.push_back(CosineWith(comparison_.residual[view], text, known) /
                       comparison_.residual_spread[view]);
  }
  if (all) measures.push_back(MeanWith(comparison_.compression, text, known));
  return measures;
}

std::vector<std::string_view> Evidence::Names(Battery battery) {
  constexpr std::string_view kGraph = "Word graph, against impostors";
  constexpr std::string_view kGraphResidual = "Word graph, beyond what impostors explain";
  if (battery == Battery::kGraph) return {kGraph, kGraphResidual};
  return {kGraph,
          "Common words, against impostors",
          "Characters, against impostors",
          "Delta, against impostors",
          kGapNames[kMarkGap],
          kGraphResidual,
          "Common words, beyond what impostors explain",
          "Characters, beyond what impostors explain",
          "Compression"};
}

}  // namespace credence::authorship
