// Made-up tables, and a learner that only memorises, for tests of what surrounds a learner.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/learn/apply/scoring.h"
#include "core/learn/train/training.h"
#include "core/numeric/tiles.h"
#include "tests/core/support/harness.h"

namespace credence::learn {

struct MadeUp {
  std::vector<size_t> counts = {60, 30};  // The rows of each class. The last is the positive.
  size_t telling = 2;                     // Numeric columns x0... whose mean depends on the class.
  size_t noise = 1;                       // Numeric columns n0... whose mean does not.
  size_t nominal = 0;                     // Columns c0... that mostly name the class.
  double gap = 3;                         // Between neighbouring classes, in deviations.
  double missing = 0;                     // The share of cells that are.
  uint64_t seed = 1;
};

inline table::Dataset MakeUp(const MadeUp& shape) {
  Random random(shape.seed);
  table::Dataset dataset;
  dataset.target = "class";
  for (const size_t count : shape.counts) {
    dataset.positive = static_cast<uint32_t>(dataset.classes.size());
    dataset.classes.push_back("k" + std::to_string(dataset.positive));
    dataset.labels.insert(dataset.labels.end(), count, dataset.positive);
  }
  random.Shuffle(dataset.labels);
  dataset.labelled = Sequence(dataset.labels.size());
  for (size_t column = 0; column < shape.telling + shape.noise; ++column) {
    const bool telling = column < shape.telling;
    std::vector<double> numbers;
    for (const uint32_t label : dataset.labels) {
      // Each column orders the classes in its own way, so that they do not lie on one line.
      const auto place = static_cast<double>((label + column) % shape.counts.size());
      const double value = random.Normal() + (telling ? shape.gap * place : 0);
      numbers.push_back(random.Uniform() < shape.missing ? std::nan("") : value);
    }
    const size_t number = telling ? column : column - shape.telling;
    dataset.features.Add(
        table::NumberColumn((telling ? "x" : "n") + std::to_string(number), numbers));
  }
  for (size_t column = 0; column < shape.nominal; ++column) {
    std::vector<uint32_t> codes;
    for (const uint32_t label : dataset.labels) {
      const uint32_t code = random.Uniform() < 0.7 ? label : random.Below(shape.counts.size());
      codes.push_back(random.Uniform() < shape.missing ? table::kMissingCode : code);
    }
    dataset.features.Add(NamedColumn("c" + std::to_string(column), codes, dataset.classes));
  }
  return dataset;
}

inline Recipe RecipeOf(const Learner& learner, const Values& set = {},
                       Preset preset = Preset::kDefault) {
  return {.learner = &learner, .settings = Settings(learner.method.parameters, preset, set).All()};
}

inline Pipeline TrainOnAll(const table::Dataset& dataset, const Recipe& recipe,
                           size_t threads = 1) {
  return Train(dataset, dataset.labelled, recipe, Random(1), Harness(threads)).pipeline;
}

inline Predictions PredictAll(const Pipeline& pipeline, const table::Table& table,
                              size_t threads = 1) {
  return pipeline.Predict(table, Sequence(table.Rows()), Harness(threads));
}

// Scores a class by the mean distance to its nearest training rows. With one neighbour it is always
// right about a row that it has seen, so any leak shows.
class Memory : public Model {
 public:
  Memory(Examples examples, size_t neighbours)
      : examples_(std::move(examples)), neighbours_(neighbours) {}

  [[nodiscard]] Matrix<float> Score(const Matrix<float>& features,
                                    const Context& context) const override {
    const numeric::PackedRows<float> packed(examples_.features, examples_.layout.numeric);
    std::vector<float> distances(packed.Rows());
    Matrix<float> scores(features.Rows(), examples_.classes);
    Matrix<float> nearest(examples_.classes, neighbours_);
    for (size_t row = 0; row < features.Rows(); ++row) {
      context.Poll();
      numeric::SquaredDistances(features.Row(row), packed, 0, packed.Rows(), distances.data(), 0);
      nearest = Matrix<float>(examples_.classes, neighbours_, 1e3F);
      const float* distance = distances.data();
      for (const uint32_t label : examples_.labels) Insert(*distance++, &nearest(label, 0));
      for (size_t label = 0; label < examples_.classes; ++label) {
        for (const float squared : nearest.Row(label)) scores(row, label) -= std::sqrt(squared);
      }
    }
    return scores;
  }

  [[nodiscard]] Cells MemoryCells() const override {
    return {examples_.features, examples_.labels};
  }
  [[nodiscard]] Json Save() const override { return {}; }
  [[nodiscard]] bool HoldsTrainingRows() const override { return true; }

 private:
  // Keeps the least values, ascending.
  void Insert(float value, float* least) const {
    if (value >= least[neighbours_ - 1]) return;
    for (size_t place = 0; place < neighbours_; ++place) {
      if (value < least[place]) std::swap(value, least[place]);
    }
  }

  Examples examples_;
  size_t neighbours_;
};

inline const Learner& Memoriser() {
  static const Learner learner = {
      .method = {"memory", "Memory", "",
                 WithPipeline({{.name = "k",
                                .title = "",
                                .help = "",
                                .kind = ParameterKind::kInteger,
                                .initial = 1.0,
                                .min = 1}})},
      .fit =
          [](const Examples& examples, const Settings& settings, Random, const Context&) {
            return Fit{std::make_unique<Memory>(examples, settings.Integer("k"))};
          },
      .load = nullptr};
  return learner;
}

}  // namespace credence::learn
