// What the immune learners share: parameters, sampling and the end of the training summary.
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/learn/learner.h"

namespace credence::learn {

// To the nearest count, halves upwards.
inline size_t Round(double value) { return static_cast<size_t>(std::floor(value + 0.5)); }

Parameter VotesParameter();
Parameter NeighboursParameter(double paper);
Parameter TerritoriesParameter();
Parameter MaxRowsParameter(double initial);
Parameter WeighClassesParameter();

// What training leaves: a cell or more of each class that has rows.
struct Repertoire {
  Cells cells;
  std::vector<Figure> summary = {};
};

using Trainer = Repertoire (*)(const Examples&, const Settings&, Random, const Context&);

// One of models.h.
using Rule = std::unique_ptr<const Model> (*)(Cells, const Examples&, const Settings&);

// Calls `train` on a sample of `max-rows` rows. The model is of the cells' territories among all
// rows if `territories` is on or `neighbours` is 0, and otherwise follows `rule`.
Fit FitRepertoire(Trainer train, Rule rule, const Examples& examples, const Settings& settings,
                  Random random, const Context& context);

template <Trainer Train, Rule Judge>
Fit FitImmune(const Examples& examples, const Settings& settings, Random random,
              const Context& context) {
  return FitRepertoire(Train, Judge, examples, settings, random, context);
}

// Ascending rows: at most `limit`, but one of every class that has any. Large classes are thinned
// to one size, and smaller ones keep every row.
std::vector<uint32_t> SampleRows(const Examples& examples, size_t limit, Random random);

// The ascending places of each class among the labels.
std::vector<std::vector<uint32_t>> GroupByClass(std::span<const uint32_t> labels, uint32_t classes);

// `count` distinct rows, or all if there are fewer, among which is one of every class that has
// any, even if that makes more.
std::vector<uint32_t> DrawSeeds(const Examples& examples, size_t count, Random& random);

// The rows in random order, cut into `parts` nearly equal blocks, or fewer if there are fewer rows.
std::vector<std::vector<uint32_t>> Partition(size_t rows, size_t parts, Random& random);

// What a row of each class weighs: 1, or where `weigh-classes` is on, 1 over the class's rows.
std::vector<double> ClassWeights(const Examples& examples, const Settings& settings);

// Throws Error(kTooLarge) unless there is room to train and search that many cells.
void RequireRoom(double cells, const FeatureLayout& layout, const Context& context);

// The mean and population standard deviation of at least one value.
Figure MeanFigure(std::string name, std::span<const double> values);

}  // namespace credence::learn
