// The choices that say how a model is fitted.
#pragma once

#include "core/evaluate/evaluation.h"
#include "core/jobs/select/selection.h"

namespace credence::jobs {

// Where a model starts to answer with the positive class. Give one at most.
struct ThresholdOptions {
  std::optional<double> threshold = {};  // The least probability that counts as positive.
  // The largest share of other rows that may be called positive.
  std::optional<Share> false_alarm_rate = {};
  std::optional<Within<0.0, 1e9>> cost = {};  // How many false alarms are as bad as one miss.
};

enum class Selection { kNone, kTpp, kTppFca };

// Every step is fitted on training rows only. By default the threshold maximises the rare class's
// F-score. With several models, a name in `set` or `search` goes to each that declares it, and
// `model.name` to that model alone.
struct RecipeOptions : MethodOptions, ThresholdOptions, ContainerOptions {
  // Values to try for some parameters. Inner folds choose the combination with the best AUC.
  learn::SearchSpace search = {};
  std::optional<Selection> select = {};
  std::optional<uint32_t> features = {};  // How many features `select` keeps; automatic by default.
};

struct TrainOptions : table::RoleOptions, RecipeOptions {
  std::optional<std::string> model = {};          // By default the first of `listModels`.
  std::map<std::string, std::string> notes = {};  // Texts to keep in the model file.
};

// A model with settings of its own, which overrule those that all share.
struct ModelChoice {
  std::string model;
  std::optional<std::string> name = {};  // What results call it; by default `model`.
  std::optional<Preset> preset = {};
  Values set = {};
  learn::SearchSpace search = {};
};

// One line of a training summary.
struct TrainingFigure {
  std::string name;
  MaybeNumber value;
  std::optional<double> deviation;  // Where the value is a mean.
  std::optional<std::string> class_;
};

std::optional<learn::ThresholdRule> RuleOf(const ThresholdOptions& options);

// The model of this id, or else the default one.
ModelChoice Choose(const std::optional<std::string>& model, const MethodOptions& options);

// One for each choice or, with `variants`, one for each of its variants.
std::vector<evaluate::Entrant> Enter(std::vector<ModelChoice> choices, const RecipeOptions& options,
                                     const table::Table& table, bool variants = false);

// The options that give this recipe, less its threshold.
TrainOptions OptionsOf(const learn::Recipe& recipe, uint32_t seed);

std::vector<TrainingFigure> Summarise(std::span<const learn::Figure> summary,
                                      std::span<const std::string> classes);

}  // namespace credence::jobs
