// What an evaluation has to tell a user.
#pragma once

#include "core/base/warning.h"

namespace credence::evaluate::wording {

inline Warning TinyClasses(std::string_view first, size_t count) {
  return Warn({"tiny-classes"}, "There are too few rows of class {}{} to both train and test on.",
              Quote(first), count > 1 ? Format(" and of {} more", count - 1) : "");
}

inline Warning FewerFolds(size_t folds) {
  return Warn({"fewer-folds", "folds"},
              "There are only enough separate rows or groups for {} folds.", folds);
}

inline Warning RoughMeasures(std::string_view name, size_t rows) {
  return Warn({"rough-measures", "folds"},
              "Class {} has fewer rows ({}) than there are folds, so its measures are rough.",
              Quote(name), rows);
}

inline Warning SeenTestRows(size_t count, size_t rows) {
  return Warn(
      {"seen-test-rows", "test"},
      "{} of the {} test rows are also training rows, so the scores may flatter the models.", count,
      rows);
}

// `stranger` is a class that training lacks, or empty.
inline std::string NoKnownClass(std::string_view stranger) {
  return stranger.empty()
             ? "no label"
             : Format("no label or a class, such as {}, that training lacks", Quote(stranger));
}

inline Warning UnusedTestRows(size_t count, size_t rows, std::string_view stranger) {
  return Warn({"unused-test-rows", "test"}, "{} of the {} test rows were left out for having {}.",
              count, rows, NoKnownClass(stranger));
}

}  // namespace credence::evaluate::wording
