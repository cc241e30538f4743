// Models to keep.
#pragma once

#include "core/jobs/classify/recipes.h"

namespace credence::jobs {

using ModelHandle = Handle<const learn::Pipeline>;

struct Model {
  ModelHandle handle;
  std::string_view model;  // The learner's id.
  std::string_view title;
  Values settings;
  size_t rows;  // How many rows it was trained on.
  std::string target;
  std::vector<std::string> classes;
  std::string positive;
  std::vector<table::ColumnSpec> features;  // The columns that it needs: `kinds` for `readTable`.
  std::vector<std::string>
      identifiers;             // Those that it copies into predictions, if they are there.
  Nullable<double> threshold;  // Null where the likeliest class wins.
  bool calibrated;
  // Whether its file holds training rows, or near copies: share it only as you would the data.
  bool holds_training_rows;
  size_t cells;  // How many memory cells it has.
  std::vector<TrainingFigure> summary;
  std::map<std::string, std::string> notes;
};

struct TrainedModel : Model {
  std::vector<table::Exclusion> excluded;
  Warnings warnings;
};

// Points in a plane.
struct PlacedPoints {
  Packed<float> x;
  Packed<float> y;
  Packed<int32_t> labels;  // Indices into `CellMap.classes`, or -1 where there is none.
};

// A few thousand rows and the memory cells, on the two leading principal axes of the scaled rows.
struct CellMap {
  std::vector<std::string> classes;
  PlacedPoints rows;
  PlacedPoints cells;
};

// Fits one model to all labelled rows.
Job<TrainedModel> Train(const TableHandle& table, const TrainOptions& options,
                        const Context& context);

// The same model with another threshold, to be released by the caller.
Job<Model> WithThreshold(const ModelHandle& model, double threshold);

// The bytes of a model file: versioned JSON.
Job<Packed<char>> SaveModel(const ModelHandle& model);

Step<Model> ParseModel(Bytes text);

// Where a model's memory cells lie among the rows of a table.
Job<CellMap> GetCellMap(const ModelHandle& model, const TableHandle& table, const Context& context);

}  // namespace credence::jobs
