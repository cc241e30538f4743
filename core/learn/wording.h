// What training and scoring have to tell a user.
#pragma once

#include "core/base/warning.h"

namespace credence::learn::wording {

inline Warning FewCombinations() {
  return Warn({"few-combinations", "group"},
              "The features take so few values that rows must repeat, so equal rows are treated as "
              "separate cases. If some are copies, name a group column.");
}

inline Warning Uncalibrated() {
  return Warn({"uncalibrated"}, "There are too few rows to calibrate the probabilities.");
}

inline Warning Unconverged(double tolerance, int sweeps) {
  return Warn({"unconverged", "set"},
              "The solver did not reach its tolerance of {} in {} sweeps. Raise max-sweeps or "
              "lower penalty.",
              tolerance, sweeps);
}

inline Warning IndefiniteKernel() {
  return Warn({"indefinite-kernel", "set"},
              "The kernel is not positive semi-definite on these rows, so a distance to a plane is "
              "undefined. The raw outputs of both planes are compared instead.");
}

inline Warning UnseenCategory(std::string_view column, size_t count, size_t rows) {
  return Warn({"unseen-category"},
              "Column {} has a category that training did not see in {} of {} rows.", Quote(column),
              count, rows);
}

inline Warning EmptyColumn(std::string_view column) {
  return Warn({"empty-column"}, "Column {} is empty in every row.", Quote(column));
}

}  // namespace credence::learn::wording
