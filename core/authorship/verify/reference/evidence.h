// The measures of one problem against impostors.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/authorship/verify/reference/impostors.h"

namespace credence::authorship {

// Which measures are taken: all, or those of the word graph alone.
enum class Battery { kCombined, kGraph };

class Evidence {
 public:
  Evidence(Comparison comparison, std::span<const TextPtr> texts, Battery battery);

  // Of one text against others, all given by their places in the comparison. Each is higher for the
  // same author. They mean about the same with any pool of impostors.
  [[nodiscard]] std::vector<double> Measures(size_t text, std::span<const size_t> known) const;

  static std::vector<std::string_view> Names(Battery battery);

  [[nodiscard]] const Comparison& Compared() const { return comparison_; }

 private:
  Comparison comparison_;
  Matrix<double> mark_gaps_;
  Battery battery_;
};

}  // namespace credence::authorship
