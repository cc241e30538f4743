#include "core/learn/train/training.h"

#include <algorithm>
#include <utility>

#include "core/base/indices.h"
#include "core/learn/train/held_out.h"
#include "core/learn/wording.h"
#include "core/select/balance.h"

namespace credence::learn {
namespace {

enum Stream : uint64_t { kLearner, kContainers, kSearch, kCalibration };

// The steps up to a model's scores.
struct Stage {
  Encoder encoder;
  Scaler scaler;
  Fit fit;
};

class Trainer {
 public:
  Trainer(const table::Dataset& dataset, std::span<const uint32_t> rows, const Recipe& recipe)
      : dataset_(dataset),
        recipe_(recipe),
        rows_(rows),
        score_of_(dataset.classes.size()),
        groups_(TakeGroups(dataset.groups, rows)) {
    const auto counts =
        CountClasses(Gather(dataset.labels, rows), static_cast<uint32_t>(dataset.classes.size()));
    for (uint32_t of_class = 0; of_class < counts.size(); ++of_class) {
      score_of_[of_class] = Classes();
      if (counts[of_class] > 0) known_.push_back(of_class);
    }
    labels_ = LabelsOf(rows);
  }

  [[nodiscard]] const std::vector<uint32_t>& Known() const { return known_; }
  [[nodiscard]] const std::vector<uint32_t>& Labels() const { return labels_; }
  [[nodiscard]] uint32_t Classes() const { return static_cast<uint32_t>(known_.size()); }

  [[nodiscard]] Stage FitStage(std::span<const uint32_t> rows, const Settings& settings,
                               Random random, const Context& context) const {
    std::vector<uint32_t> columns = Sequence(dataset_.features.Columns());
    if (recipe_.select) {
      columns = select::SelectFeatures(dataset_, rows, *recipe_.select, context.Part(0.2));
      std::ranges::sort(columns);
    }
    std::vector<uint32_t> contained;
    if (recipe_.containers) {
      const select::BalanceOptions options = {.per_class = *recipe_.containers,
                                              .confidence = recipe_.confidence.get()};
      rows = contained = select::BalanceRows(dataset_, rows, options, random.Fork(kContainers));
    }
    Encoder encoder(dataset_.features, columns, rows, context.Part(0.01));
    Examples examples = {.layout = encoder.Layout(),
                         .features = encoder.Encode(dataset_.features, rows, context.Part(0.01)),
                         .labels = LabelsOf(rows),
                         .classes = Classes(),
                         .groups = TakeGroups(dataset_.groups, rows)};
    Scaler scaler(settings.Text("scaling"), examples.features, examples.layout.numeric,
                  context.Part(0.01));
    scaler.Apply(examples.features, context.Part(0.02));
    return {std::move(encoder), std::move(scaler),
            FitWithHeldOut(*recipe_.learner, examples, settings, random.Fork(kLearner),
                           context.Part(1))};
  }

  // Each row's scores from a whole stage that was fitted without it. May be empty.
  [[nodiscard]] Matrix<float> HoldOut(const Values& values, Random random,
                                      const Context& context) const {
    const Settings settings = WithoutCalibration(*recipe_.learner, values);
    const InnerFolds folds = {.labels = labels_,
                              .classes = Classes(),
                              .groups = groups_,
                              .folds = static_cast<uint32_t>(settings.Integer("calibration-folds")),
                              .bytes_each = TrainingBytes(dataset_, rows_.size())};
    const auto score = [&](const Split& split, Random stream, const Context& part) {
      const Stage stage = FitStage(Gather(rows_, split.train), settings, stream, part.Part(0.8));
      Matrix<float> features =
          stage.encoder.Encode(dataset_.features, Gather(rows_, split.test), part.Part(0));
      stage.scaler.Apply(features, part.Part(0));
      return stage.fit.model->Score(features, part.Part(0.2));
    };
    return CrossScores(folds, score, random, context);
  }

  // The candidate with the best mean AUC over the classes, all on the same inner folds.
  [[nodiscard]] Values Search(Random random, const Context& context) const {
    const std::vector<Values> candidates = Candidates(recipe_);
    std::vector<double> merits(candidates.size());
    const double bytes = TrainingBytes(dataset_, rows_.size());
    ParallelTasks(context, candidates.size(), bytes, [&](size_t index, const Context& part) {
      const Matrix<float> scores = HoldOut(candidates[index], random, part);
      if (scores.Rows() == 0) return;
      const Matrix<double> ranked =
          Calibration(ScoreKind::kMargin, Classes()).Probabilities(scores);
      for (uint32_t of_class = 0; of_class < Classes(); ++of_class) {
        merits[index] += numeric::Auc(ClassCurve(ranked, labels_, of_class));
      }
    });
    return candidates[static_cast<size_t>(std::ranges::max_element(merits) - merits.begin())];
  }

 private:
  [[nodiscard]] std::vector<uint32_t> LabelsOf(std::span<const uint32_t> rows) const {
    return Gather(score_of_, Gather(dataset_.labels, rows));
  }

  const table::Dataset& dataset_;
  const Recipe& recipe_;
  std::span<const uint32_t> rows_;
  std::vector<uint32_t> known_;
  std::vector<uint32_t> score_of_;  // For each known class, its place in known_.
  std::vector<uint32_t> labels_;    // Of rows_, as places in known_.
  std::vector<uint32_t> groups_;
};

std::optional<double> FitThreshold(const Pipeline& pipeline, const Matrix<float>& held_out,
                                   std::span<const uint32_t> labels, const ThresholdRule& rule) {
  if (rule.by == ThresholdRule::By::kValue) return rule.value;
  const bool by_default = rule.by == ThresholdRule::By::kFScore;
  if (held_out.Rows() == 0) {
    if (by_default) return std::nullopt;
    throw BadOption(
        "A threshold by false-alarm rate or cost is chosen on held-out rows. It needs "
        "calibrate=true, and two rows or groups of each class.");
  }
  if (std::ranges::count(labels, pipeline.positive) == 0) return std::nullopt;
  const Matrix<double> probabilities = pipeline.ProbabilitiesOfScores(held_out);
  return by_default ? DefaultThreshold(probabilities, labels, pipeline.positive)
                    : ChooseThreshold(ClassCurve(probabilities, labels, pipeline.positive), rule);
}

}  // namespace

std::vector<Values> Candidates(const Recipe& recipe) {
  constexpr size_t kMostCandidates = 500;
  std::vector<Values> candidates = {recipe.settings};
  for (const auto& [name, values] : recipe.search) {
    if (values.empty() || values.size() > kMostCandidates / candidates.size()) {
      throw BadOption(
          Format("A search needs from 1 to {} combinations of values.", kMostCandidates), "search");
    }
    std::vector<Values> more;
    for (Values& candidate : candidates) {
      for (const ParameterValue& value : values) {
        candidate[name] = value;
        more.push_back(
            Settings(recipe.learner->method.parameters, Preset::kDefault, candidate).All());
      }
    }
    candidates = std::move(more);
  }
  return candidates;
}

double TrainingBytes(const table::Dataset& dataset, size_t rows) {
  const size_t floats_each = 3 * dataset.features.Columns() + 6 * dataset.classes.size() + 200;
  return 4.0 * static_cast<double>(rows) * static_cast<double>(floats_each);
}

Trained Train(const table::Dataset& dataset, std::span<const uint32_t> rows, const Recipe& recipe,
              Random random, const Context& context) {
  context.RequireMemory(
      8.0 * static_cast<double>(rows.size()) * static_cast<double>(dataset.features.Columns()),
      "Training", "Use fewer rows or columns.");
  const Trainer trainer(dataset, rows, recipe);
  if (trainer.Classes() < 2) throw BadInput("The training rows are all of one class.");
  const Values values = recipe.search.empty()
                            ? recipe.settings
                            : trainer.Search(random.Fork(kSearch), context.Part(0.8));
  const Settings settings(recipe.learner->method.parameters, Preset::kDefault, values);

  // Selection and containers look at the labels, so rows are held out from them too.
  const bool nested = settings.Flag("calibrate") && (recipe.select || recipe.containers);
  const Context rest = context.Part(1);
  Stage stage =
      trainer.FitStage(rows, nested ? WithoutCalibration(*recipe.learner, values) : settings,
                       random, rest.Part(nested ? 0.3 : 1));
  Fit& fit = stage.fit;
  ScoreKind kind = fit.model->Kind();
  if (nested) {
    fit.held_out = trainer.HoldOut(values, random.Fork(kCalibration), rest.Part(1));
    if (kind == ScoreKind::kProbability) kind = ScoreKind::kShare;
  }
  const bool calibrated = fit.held_out.Rows() > 0;
  if (settings.Flag("calibrate") && !calibrated) {
    fit.warnings.push_back(wording::Uncalibrated());
  }

  Pipeline pipeline = {.learner = recipe.learner,
                       .settings = values,
                       .rows = rows.size(),
                       .summary = std::move(fit.summary),
                       .target = dataset.target,
                       .classes = dataset.classes,
                       .positive = dataset.positive,
                       .identifiers = table::NamesOf(dataset.identifiers),
                       .known = trainer.Known(),
                       .encoder = std::move(stage.encoder),
                       .scaler = std::move(stage.scaler),
                       .model = std::move(fit.model),
                       .calibration = calibrated ? Calibration(kind, fit.held_out, trainer.Labels())
                                                 : Calibration(kind, trainer.Classes()),
                       .calibrated = calibrated};
  for (Figure& figure : pipeline.summary) {
    if (figure.of_class) figure.of_class = pipeline.known[*figure.of_class];
  }
  pipeline.threshold =
      FitThreshold(pipeline, fit.held_out, Gather(dataset.labels, rows), recipe.threshold);
  return {std::move(pipeline), std::move(fit.warnings)};
}

}  // namespace credence::learn
