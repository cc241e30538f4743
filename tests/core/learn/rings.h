// Generated examples for the tests of the support vector machines, the forest and the ensemble.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/learn/learner.h"

namespace credence::learn {

// Noisy rings about the origin of the first two columns, one for each class, which no plane can
// separate. The third column is noise, and so is a nominal fourth. Class 0 has twice the rows of
// each other class.
Examples Rings(size_t rows, uint32_t classes, uint64_t seed, double noise = 0.15);

// Random labels, and each row twice as a group. Only a model that saw a row can know its class.
Examples RepeatedNoise(size_t rows);

// Fits a learner of the registry, with no steps around it.
Fit FitLearner(std::string_view id, const Examples& examples, const Values& values = {},
               Preset preset = Preset::kDefault);

// The share of rows whose highest score is their class's.
double Accuracy(const Matrix<float>& scores, const Examples& examples);

// The value of the first line of this name, for this class if it names one.
double FigureOf(const Fit& fit, std::string_view name, uint32_t of_class = 0);

}  // namespace credence::learn
