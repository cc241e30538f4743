// What reading, joining and inspecting a table have to tell a user.
#pragma once

#include <cmath>

#include "core/base/warning.h"

namespace credence::table::wording {

// Like things of which a message shows the first.
inline std::string SoWereMore(size_t count) {
  return count > 1 ? Format(" So were {} more.", count - 1) : "";
}

inline Warning SkippedTitle(std::string_view line) {
  return Warn({"skipped-title"},
              "{} was skipped as a title, since it does not fit the rows below it.", Quote(line));
}

inline Warning SecondHeader(std::string_view line) {
  return Warn({"second-header"}, "{} has words above numbers, and was skipped as a second header.",
              Quote(line));
}

inline std::string NotANumber(size_t line, std::string_view column, std::string_view cell) {
  return Format("Line {}, column {}: {} is not a number", line, Quote(column), Quote(cell));
}

inline Warning StrayWords(size_t line, std::string_view column, std::string_view cell,
                          size_t count) {
  return Warn({"stray-words"}, "{}, and was read as missing.{}", NotANumber(line, column, cell),
              SoWereMore(count));
}

inline Warning ShortRows(size_t line, size_t count) {
  return Warn({"short-rows"}, "Line {} ends early, and was filled with missing values.{}", line,
              SoWereMore(count).c_str());
}

inline Warning SkippedNotes(size_t line, std::string_view text, size_t count) {
  return Warn({"skipped-notes", "separator"},
              "Line {}, {}, has no separator and was skipped as a note.{}", line, Quote(text),
              SoWereMore(count));
}

inline Warning SkippedRows(size_t line, std::string_view text, size_t count) {
  return Warn({"skipped-rows", "separator"},
              "Line {}, {}, has too many or too few cells and was skipped.{}", line, Quote(text),
              SoWereMore(count));
}

inline Warning UnusedWeights(size_t line) {
  return Warn({"unused-weights"},
              "Row weights, first on line {}, are not used: every row counts once.", line);
}

inline Warning NumbersAsText(std::string_view column, std::string_view cell) {
  return Warn({"numbers-as-text"},
              "Column {} was read as text, since too many cells such as {} stand among its "
              "numbers. Leave a cell empty where its number is missing.",
              Quote(column), Quote(cell));
}

inline Warning MoreWarnings(size_t count) {
  return Warn({"more-warnings"}, "There are {} more warnings.", count);
}

inline Warning MergedSpellings(std::string_view column, std::string_view kept,
                               std::string_view merged) {
  return Warn({"merged-spellings"},
              "In column {}, labels that differ only in case or spaces were read as one, such as "
              "{} and {}.",
              Quote(column), Quote(kept), Quote(merged));
}

inline Warning UnmatchedRows(size_t count, size_t rows, std::string_view key) {
  return Warn({"unmatched-rows", "on"},
              "{} of {} rows found no match for their {}, so the joined columns are missing there.",
              count, rows, Quote(key));
}

inline Warning UnlabelledRows(size_t count, size_t rows, std::string_view column) {
  return Warn({"unlabelled-rows", "target"},
              "{} of {} rows have no label in column {} and are not used.", count, rows,
              Quote(column));
}

inline Warning InfiniteValues(std::string_view column, size_t count) {
  return Warn({"infinite-values"}, "Column {} is infinite in {} row{}, where it counts as missing.",
              Quote(column), count, count == 1 ? "" : "s");
}

// Why a column is an identifier.
inline constexpr const char* kAllDistinct =
    "Every row has a value of its own, so it names rows and cannot describe new ones.";
inline constexpr const char* kRowCounter = "It counts the rows, and describes none of them.";
inline constexpr const char* kSerial =
    "Its whole numbers are all different and evenly spread, as serial numbers are.";

inline std::string FreeText(size_t distinct, size_t rows) {
  return Format(
      "It has {} different values in {} rows, so it holds names or free text, not categories.",
      distinct, rows);
}

inline std::string SeldomRepeats(size_t repeats, double expected) {
  return Format(
      "Its whole numbers {} repeat, where a measurement would about {:.0f} times: it is an "
      "identifier.",
      repeats == 0 ? "never" : "hardly", expected);
}

// How well a column tells the class, as part of a sentence.
inline std::string Predicts(double share, bool where_present) {
  return Format(
      "alone it predicts the class of {}{}",
      share > 0.99999 ? "every row" : Format("{:.1f}% of rows", std::floor(1000 * share) / 10),
      where_present ? " where it has a value" : "");
}

inline constexpr std::string_view kUnrivalled = ", and no other feature comes near";

inline Warning KeptLeak(std::string_view column, std::string_view reason) {
  return Warn({"kept-leak", "keep"}, "Column {} was kept on request. {}", Quote(column), reason);
}

inline Warning SeparateClasses(size_t count, size_t features) {
  return Warn({"separate-classes", "drop"},
              "{} of the {} features each tell the classes apart alone. They were kept: check that "
              "they are known before the label is.",
              count, features);
}

inline Warning NoisyCopy(std::string_view column, std::string_view finding) {
  return Warn({"noisy-copy", "drop"},
              "Column {} may be a noisy copy of the label: {}. Drop it unless it is known before "
              "the label is.",
              Quote(column), finding);
}

}  // namespace credence::table::wording
