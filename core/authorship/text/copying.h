// Passages that one text shares word for word with others: overlap, not style.
#pragma once

#include "core/authorship/text/counter.h"
#include "core/authorship/text/text.h"

namespace credence::authorship {

// The runs of ten words in some texts, whatever their case and punctuation.
class Phrases {
 public:
  void Add(const Text& text);

  // `text` without the runs that are among these, or `text` itself if they come to under 20 words
  // or under 1% of it, as set phrases do.
  [[nodiscard]] TextPtr RemoveFrom(const TextPtr& text) const;

 private:
  KeyIndex runs_;
};

}  // namespace credence::authorship
