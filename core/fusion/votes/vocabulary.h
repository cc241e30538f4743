// What the labels that assessors give mean.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/dictionary.h"
#include "core/base/warning.h"

namespace credence::fusion {

inline constexpr size_t kMaxLabels = 2000;

// The label of an item that gets no class.
inline constexpr std::string_view kUndecidedLabel = "undecided";

enum class Sense : uint8_t {
  kClasses,     // The item is of one of these classes.
  kBorderline,  // Weak evidence for every class.
  kDontKnow,
  kNoVote,  // The row records something else, such as a page view.
};

// A meaning that the user gave.
struct Meaning {
  std::string label;
  Sense sense = Sense::kClasses;
  std::vector<std::string> classes = {};  // The item is of one of these.
};

struct Spelling {
  std::string text;
  size_t count = 0;
};

struct Label {
  std::string name;  // Its commonest spelling.
  Sense sense = Sense::kClasses;
  uint32_t answer = 0;  // For kClasses: an index into Vocabulary::answers.
  size_t count = 0;
};

// The key under which "Spam" and "spam ", or "1", "1.0" and "1e+00", are one label.
std::string LabelKey(std::string_view spelling);

// What a label means unless the user says otherwise.
Sense UsualSense(std::string_view spelling);

struct Vocabulary {
  std::vector<std::string> classes;  // Numbers by value, then words in order.
  std::vector<Label> labels;

  // The distinct sets of classes that labels stand for. Answer k is class k alone.
  std::vector<std::vector<uint32_t>> answers;

  Dictionary keys;  // Of `labels`. Every class is a label too.
  Warnings warnings;

  [[nodiscard]] std::optional<uint32_t> Find(std::string_view spelling) const {
    return keys.Find(LabelKey(spelling));
  }

  // The one class that a label stands for.
  [[nodiscard]] std::optional<uint32_t> ClassOf(const Label& label) const;
  [[nodiscard]] std::optional<uint32_t> ClassOf(std::string_view spelling) const;

  // "a, b or c", cut short for a message.
  [[nodiscard]] std::string ListClasses() const;
};

// Throws Error(kBadInput) if no label names a class, and Error(kTooLarge) past kMaxLabels.
Vocabulary MakeVocabulary(std::span<const Spelling> spellings, std::span<const Meaning> meanings);

}  // namespace credence::fusion
