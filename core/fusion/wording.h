// What collecting and fusing votes have to tell a user.
#pragma once

#include "core/base/warning.h"

namespace credence::fusion::wording {

inline Warning UnusedColumns(std::string_view first, size_t count) {
  return Warn({"unused-columns", "labelColumns"},
              "Column {}{} does not look like an assessor's labels, and was left out.",
              Quote(first), count > 1 ? Format(", like {} more,", count - 1) : "");
}

inline Warning GuessedColumns() {
  return Warn({"guessed-columns", "itemColumn"},
              "The columns' roles were guessed from their order: check them.");
}

inline Warning TotalsRow() {
  return Warn({"totals-row"}, "The last row holds totals, and was left out.");
}

inline Warning MergedLabels(std::string_view kept, std::string_view merged) {
  return Warn({"merged-labels"}, "Spellings such as {} and {} were read as one label.", Quote(kept),
              Quote(merged));
}

inline Warning UnusedMeaning(std::string_view label) {
  return Warn({"unused-meaning", "meanings"}, "No vote has the label {}.", Quote(label));
}

inline Warning StrayLabels(std::string_view quoted) {
  return Warn({"stray-labels", "meanings"},
              "Only a vote or two say {}, which makes a class of its own. If it is a slip, say "
              "what it means.",
              quoted);
}

inline Warning SharedVotes(size_t count) {
  return Warn({"shared-votes", "repeats"},
              "In {} {} an assessor gave an item different labels and no time says which came "
              "last, so the labels share one vote.",
              count, count == 1 ? "case" : "cases");
}

inline Warning ChanceAgreement() {
  return Warn({"chance-agreement", "gold"},
              "The assessors agree hardly more than chance would have it, so the labels may be "
              "much less sure than they look. Check the columns, or add gold answers.");
}

inline Warning UnmatchedAnswers(size_t count, const char* kind) {
  return Warn({"unmatched-answers"}, "Left out for having no votes: {} of the {} answers.", count,
              kind);
}

inline Warning OneClass(std::string_view name) {
  return Warn({"one-class"}, "Every vote names the class {}, so there is nothing to weigh.",
              Quote(name));
}

inline Warning UncheckedVotes() {
  return Warn(
      {"unchecked-votes", "gold"},
      "No vote could be checked against another assessor's, so reliability is unknown and the "
      "probabilities are assumptions. Give some items to several assessors, or add gold answers.");
}

inline Warning UnusedRule(std::string_view label) {
  return Warn({"unused-rule", "set"}, "The rules name the label {}, which no vote has.",
              Quote(label));
}

inline std::string NotAClass(std::string_view value, std::string_view classes) {
  return Format("The true value {} is not {}", Quote(value), classes);
}

inline Warning StrangeTruth(std::string_view value, std::string_view classes) {
  return Warn({"strange-truth", "meanings"}, "{}, so its items count as wrong.",
              NotAClass(value, classes));
}

}  // namespace credence::fusion::wording
