// The contract between a learning method and everything that uses one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/base/matrix.h"
#include "core/base/method.h"
#include "core/base/random.h"
#include "core/base/warning.h"

namespace credence::learn {

class Scaler;

// What the columns of a prepared matrix hold: `numeric` scaled numbers, then one column of level
// numbers for each entry of `levels`. Every value is finite and at most 1e15 in size, as the
// pipeline fills missing ones. A level that training did not see is numbered levels[i].
struct FeatureLayout {
  size_t numeric = 0;
  std::vector<uint32_t> levels = {};

  [[nodiscard]] size_t Columns() const { return numeric + levels.size(); }
};

// Training rows, in the table's order. There is at least one column, and each of at least two
// classes has a row. A column may be constant.
struct Examples {
  FeatureLayout layout;
  Matrix<float> features;
  std::vector<uint32_t> labels;
  uint32_t classes = 0;

  // Empty, or for each row a number below the row count. Rows that share one are copies of each
  // other or come from one source, and must be held out together.
  std::vector<uint32_t> groups = {};
};

// What a model's scores mean.
enum class ScoreKind {
  kMargin,       // Any finite numbers.
  kShare,        // From 0 to 1, summing to 1, such as votes. Shown as they are if not calibrated.
  kProbability,  // Shares that the learner has calibrated itself. The pipeline leaves them alone.
};

// Labelled points that a model keeps, in the layout of its Examples.
struct Cells {
  Matrix<float> features;
  std::vector<uint32_t> labels;

  // Where the model scales rows itself, the cells lie in the units of this, its own scaler.
  const Scaler* scaler = nullptr;
};

// Scores with the evidence behind them. For each row and class, belief <= score <= plausibility.
struct WeighedScores {
  Matrix<float> scores;  // The same as Model::Score's.
  Matrix<float> belief;
  Matrix<float> plausibility;
  std::vector<float> conflict;  // For each row, from 0 to 1.
};

// A fitted, immutable model.
class Model {
 public:
  virtual ~Model() = default;

  // One finite score for each row and class, higher where the class is likelier; the highest (the
  // first, in a tie) is the model's own answer. The pipeline calibrates each class's lead over the
  // best other class. A row scores the same, bit for bit, alone, in any batch and on any number of
  // threads.
  [[nodiscard]] virtual Matrix<float> Score(const Matrix<float>& features,
                                            const Context& context) const = 0;

  [[nodiscard]] virtual ScoreKind Kind() const { return ScoreKind::kMargin; }

  // For a model that fuses evidence.
  [[nodiscard]] virtual std::optional<WeighedScores> Weigh(const Matrix<float>& /*features*/,
                                                           const Context& /*context*/) const {
    return std::nullopt;
  }

  // Its memory cells, if it has any: they are drawn over the data, and shown beside a scored row.
  [[nodiscard]] virtual Cells MemoryCells() const { return {}; }

  // All that Learner::load needs to give a model that scores the same, bit for bit: see stored.h.
  [[nodiscard]] virtual Json Save() const = 0;

  // Whether Save holds training rows, or near copies of them.
  [[nodiscard]] virtual bool HoldsTrainingRows() const = 0;
};

// One line of a training summary, such as {"Memory cells", 48}.
struct Figure {
  std::string name;
  double value = 0;
  std::optional<double> deviation = std::nullopt;   // Where the value is a mean.
  std::optional<uint32_t> of_class = std::nullopt;  // The pipeline adds the class's name.
};

// A model, and how its training went.
struct Fit {
  std::unique_ptr<const Model> model;
  std::vector<Figure> summary = {};
  Warnings warnings = {};  // Such as a solver that ran out of sweeps.

  // Where the setting `calibrate` is on, a learner that can do so cheaply (out of bag, leave one
  // out) gives here each training row's scores from a model that saw no row of its group. If this
  // is empty the pipeline fits again on inner folds, with `calibrate` off.
  Matrix<float> held_out = {};
};

struct Learner {
  // Its parameters come from WithPipeline.
  Method method;

  // The same arguments give the same model on any number of threads.
  Fit (*fit)(const Examples& examples, const Settings& settings, Random random,
             const Context& context);

  // `saved` comes from a user's file: anything that does not fit the layout and the number of
  // classes throws Error(kBadInput) or a JSON exception, and is never trusted as an index.
  std::unique_ptr<const Model> (*load)(const Json& saved, const FeatureLayout& layout,
                                       uint32_t classes);

  // Where time grows faster than the rows: about how many operations a fit takes, such as rows x
  // rows x columns, or 0 under settings that keep it linear. Users are then told what to expect.
  double (*work)(const Settings& settings, double rows, double columns) = nullptr;
};

// A learner's defaults for the steps around it. Under the paper preset nothing is balanced or
// calibrated.
struct PipelineDefaults {
  // "quantile": a value's rank among the training values, from 0 to 1. "min-max": the training
  // range becomes 0 to 1, unclipped. "standard": mean 0 and deviation 1. "unit-rows": each row's
  // numbers have length 1. "none".
  std::string_view scaling = "quantile";
  std::string_view paper_scaling = "min-max";

  // Above 0, each class is sampled down to this many times the rows of the smallest, but not below
  // 50 rows. A learner that weighs the classes itself leaves it at 0.
  double balance = 0;

  // How many inner folds give scores for calibration, where the learner gives none.
  int calibration_folds = 3;
};

// The learner's own parameters, then `scaling`, `balance`, `calibrate` and `calibration-folds`.
std::vector<Parameter> WithPipeline(std::vector<Parameter> own,
                                    const PipelineDefaults& defaults = {});

// These rows of the examples, in this order, with their groups renumbered.
Examples TakeExamples(const Examples& examples, std::span<const uint32_t> rows);
Matrix<float> TakeRows(const Matrix<float>& matrix, std::span<const uint32_t> rows);

// The groups of these rows, numbered from 0 in order of appearance. Empty if `groups` is.
std::vector<uint32_t> TakeGroups(std::span<const uint32_t> groups, std::span<const uint32_t> rows);

// How many of the labels are of each class.
std::vector<uint32_t> CountClasses(std::span<const uint32_t> labels, uint32_t classes);

}  // namespace credence::learn
