#include "tests/core/learn/rings.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/learn/registry.h"
#include "tests/core/support/harness.h"

namespace credence::learn {

Examples Rings(size_t rows, uint32_t classes, uint64_t seed, double noise) {
  Random random(seed);
  Examples examples{{3, {3}}, Matrix<float>(rows, 4), {}, classes};
  for (size_t row = 0; row < rows; ++row) {
    const auto label = static_cast<uint32_t>(row % (classes + 1) % classes);
    const double radius = 0.5 + label + noise * random.Normal();
    const double angle = random.Uniform(0, 2 * std::numbers::pi);
    examples.features(row, 0) = static_cast<float>(radius * std::cos(angle));
    examples.features(row, 1) = static_cast<float>(radius * std::sin(angle));
    examples.features(row, 2) = static_cast<float>(random.Uniform());
    examples.features(row, 3) = static_cast<float>(random.Below(3));
    examples.labels.push_back(label);
  }
  return examples;
}

Examples RepeatedNoise(size_t rows) {
  Random random(1);
  Examples examples{{8}, Matrix<float>(0, 8), {}, 2};
  std::vector<float> values(8);
  for (uint32_t row = 0; row < rows; ++row) {
    if (row % 2 == 0) {
      for (float& value : values) value = static_cast<float>(random.Normal());
    }
    examples.features.AppendRow(values);
    examples.labels.push_back(row / 2 % 2);
    examples.groups.push_back(row / 2);
  }
  return examples;
}

Fit FitLearner(std::string_view id, const Examples& examples, const Values& values, Preset preset) {
  const Learner& learner = FindLearner(id);
  return learner.fit(examples, Settings(learner.method.parameters, preset, values), Random(1),
                     Harness());
}

double Accuracy(const Matrix<float>& scores, const Examples& examples) {
  double right = 0;
  for (size_t row = 0; row < scores.Rows(); ++row) {
    right += scores(row, examples.labels[row]) == std::ranges::max(scores.Row(row)) ? 1 : 0;
  }
  return right / static_cast<double>(examples.labels.size());
}

double FigureOf(const Fit& fit, std::string_view name, uint32_t of_class) {
  for (const Figure& figure : fit.summary) {
    if (figure.name == name && figure.of_class.value_or(of_class) == of_class) return figure.value;
  }
  ADD_FAILURE() << "no figure " << name;
  return 0;
}

}  // namespace credence::learn
