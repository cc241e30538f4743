// Scoring new rows. Columns are matched by name; extra ones are ignored.
#pragma once

#include "core/jobs/classify/models.h"
#include "core/learn/apply/scoring.h"

namespace credence::jobs {

using ScoringHandle = Handle<learn::Scoring>;

struct CopyOptions {
  // Columns to copy into the predictions, besides the model's identifiers.
  std::vector<std::string> copy = {};
};

struct PredictionCounts {
  struct Class {
    std::string class_;
    size_t rows;
  };
  size_t rows;
  std::vector<Class> predicted;  // How many rows were given each class.
  Warnings warnings;
};

struct Predictions : PredictionCounts {
  // `row` (from 1), `predicted` and a probability such as `p_spam` for each class, then
  // identifiers. A model that fuses evidence adds the `belief` in and `plausibility` of the
  // predicted class, and the `conflict`.
  Table table;
};

struct RowChoice {
  uint32_t row;  // From 1, as in the predictions.
};

// Why a row scored as it did.
struct Explanation : RowChoice {
  struct Feature {
    std::string name;
    Cell value;
    Cell typical;
    double effect;
  };
  struct MemoryCell {
    std::string class_;
    double distance;
    std::vector<Cell> values;  // In the order of `features`.
  };
  std::string predicted;
  // The class whose probability is explained: the positive one of two, or else the predicted.
  std::string class_;
  double probability;
  // The probability for a row of typical values. It and all the effects add up to `probability`.
  double typical_probability;
  std::vector<Feature> features;  // Every feature, the largest effect first.
  std::vector<MemoryCell> cells;  // The nearest memory cells, if the model has any.
};

Step<Predictions> PredictTable(const ModelHandle& model, const TableHandle& table,
                               const CopyOptions& options, const Context& context);
Step<Explanation> ExplainRow(const ModelHandle& model, const TableHandle& table,
                             const RowChoice& options, const Context& context);

// These score a file batch by batch. A scoring's handle never leaves the worker.
Step<std::vector<table::ColumnSpec>> ModelColumns(const ModelHandle& model);
Step<ScoringHandle> OpenScoring(const ModelHandle& model, const CopyOptions& options);
Step<TableHandle> ScoreBatch(const ScoringHandle& scoring, const TableHandle& batch,
                             const Context& context);
Step<PredictionCounts> CountScored(const ScoringHandle& scoring);
Step<Table> JoinBatches(const std::vector<TableHandle>& batches);

}  // namespace credence::jobs
