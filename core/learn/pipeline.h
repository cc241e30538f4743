// A fitted model with every step around it: from a table's cells to probabilities and answers.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/learn/learner.h"
#include "core/learn/prepare/encoder.h"
#include "core/learn/prepare/scaler.h"
#include "core/learn/train/calibration.h"

namespace credence::learn {

struct Predictions {
  Matrix<double> probabilities;
  std::vector<uint32_t> answers;

  // Empty unless the model fuses evidence. For each row: every class's belief, then every class's
  // plausibility, then the conflict.
  Matrix<double> evidence;

  // For each of the encoder's features, how many rows had a category that training did not see.
  std::vector<size_t> unseen;

  Predictions() = default;
  Predictions(size_t rows, size_t classes) : probabilities(rows, classes), answers(rows) {}

  // Sets a row to one of another's. Rows that get no evidence, where others do, have NaN.
  void CopyRow(size_t row, const Predictions& from, size_t from_row);
};

struct Pipeline {
  const Learner* learner = nullptr;
  Values settings;
  size_t rows = 0;  // Of training.
  std::vector<Figure> summary;

  std::string target;
  std::vector<std::string> classes;
  uint32_t positive = 0;
  std::vector<std::string> identifiers;

  // The class of each of the model's scores. A training fold may lack a very rare class, whose
  // probability is then 0.
  std::vector<uint32_t> known;

  Encoder encoder;
  Scaler scaler;
  std::shared_ptr<const Model> model;
  Calibration calibration;
  bool calibrated = false;
  std::optional<double> threshold = std::nullopt;

  // Whatever its maker wants kept with it, such as how its features were computed.
  std::map<std::string, std::string> notes = {};

  // `table` is as for Encoder::Encode. Beyond the result, memory does not grow with the rows.
  [[nodiscard]] Predictions Predict(const table::Table& table, std::span<const uint32_t> table_rows,
                                    const Context& context) const;

  // Encoder::Encode, then Scaler::Apply.
  [[nodiscard]] Matrix<float> Prepare(const table::Table& table,
                                      std::span<const uint32_t> table_rows,
                                      const Context& context) const;

  // For each row and class, from rows that are encoded but not scaled, or from the model's scores.
  [[nodiscard]] Matrix<double> ProbabilitiesOfEncoded(Matrix<float> encoded,
                                                      const Context& context) const;
  [[nodiscard]] Matrix<double> ProbabilitiesOfScores(const Matrix<float>& scores) const;
};

}  // namespace credence::learn
