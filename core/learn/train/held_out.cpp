#include "core/learn/train/held_out.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/indices.h"

namespace credence::learn {
namespace {

enum Stream : uint64_t { kModel, kBalance, kFolds, kInnerModels };

// Those of `rows`, in order, that leave no class above `ratio` times the smallest.
std::vector<uint32_t> Balance(const Examples& examples, std::vector<uint32_t> rows, double ratio,
                              Random random) {
  constexpr double kLeastKept = 50;
  if (ratio == 0) return rows;
  std::vector<uint32_t> left(examples.classes);
  for (const uint32_t row : rows) ++left[examples.labels[row]];
  const double most =
      std::max(kLeastKept, std::ceil(std::max(ratio, 1.0) * std::ranges::min(left)));
  std::vector<double> wanted(examples.classes, most);
  // Knuth's selection sampling, class by class.
  std::erase_if(rows, [&](uint32_t row) {
    const uint32_t label = examples.labels[row];
    const bool kept = random.Uniform() * left[label]-- < wanted[label];
    wanted[label] -= kept ? 1 : 0;
    return !kept;
  });
  return rows;
}

void Scatter(const Matrix<float>& from, std::span<const uint32_t> rows, Matrix<float>& to) {
  for (size_t index = 0; index < rows.size(); ++index) {
    std::ranges::copy(from.Row(index), to.Row(rows[index]).begin());
  }
}

// Each row's fold. The rows of a class that lies wholly in one fold get the fold `rows.folds`,
// which is always trained on.
std::vector<uint32_t> Assign(const InnerFolds& rows, Random random) {
  std::vector<uint32_t> assigned =
      AssignFolds(rows.labels, rows.classes, rows.groups, rows.folds, random);
  const std::vector<uint32_t> totals = CountClasses(rows.labels, rows.classes);
  Matrix<uint32_t> counts(rows.folds, rows.classes);
  for (size_t row = 0; row < assigned.size(); ++row) ++counts(assigned[row], rows.labels[row]);
  for (size_t row = 0; row < assigned.size(); ++row) {
    const uint32_t label = rows.labels[row];
    if (counts(assigned[row], label) == totals[label]) assigned[row] = rows.folds;
  }
  return assigned;
}

Matrix<float> ScoreByRefitting(const Learner& learner, const Examples& examples,
                               const Settings& settings, Random random, const Context& context) {
  const Settings inner = WithoutCalibration(learner, settings.All());
  const InnerFolds rows = {
      .labels = examples.labels,
      .classes = examples.classes,
      .groups = examples.groups,
      .folds = static_cast<uint32_t>(settings.Integer("calibration-folds")),
      .bytes_each = 16.0 * static_cast<double>(examples.features.Values().size())};
  const auto score = [&](const Split& split, Random stream, const Context& part) {
    const std::vector<uint32_t> kept =
        Balance(examples, split.train, settings.Number("balance"), stream.Fork(kBalance));
    const Fit fit = learner.fit(TakeExamples(examples, kept), inner, stream, part.Part(0.8));
    return fit.model->Score(TakeRows(examples.features, split.test), part.Part(0.2));
  };
  return CrossScores(rows, score, random, context);
}

// Extends the learner's own held-out scores of the `kept` rows to all rows. The model scores those
// that it did not see. A row whose group it saw borrows the scores of a kept row of its class: one
// of that group, if the group's last is such a row.
Matrix<float> ScoreTheRest(const Examples& examples, std::span<const uint32_t> kept, const Fit& fit,
                           const Context& context) {
  constexpr uint32_t kNone = UINT32_MAX;
  const size_t rows = examples.labels.size();
  const auto group_of = [&](uint32_t row) {
    return examples.groups.empty() ? row : examples.groups[row];
  };
  std::vector<uint32_t> of_group(rows, kNone);
  std::vector<uint32_t> of_class(examples.classes);
  for (const uint32_t row : kept) of_group[group_of(row)] = of_class[examples.labels[row]] = row;

  Matrix<float> scores(rows, examples.classes);
  Scatter(fit.held_out, kept, scores);
  std::vector<uint32_t> unseen;
  for (uint32_t row = 0, next = 0; row < rows; ++row) {
    const uint32_t label = examples.labels[row];
    const uint32_t twin = of_group[group_of(row)];
    if (next < kept.size() && kept[next] == row) {
      of_class[label] = kept[next++];
    } else if (twin == kNone) {
      unseen.push_back(row);
    } else {
      const uint32_t source = examples.labels[twin] == label ? twin : of_class[label];
      std::ranges::copy(scores.Row(source), scores.Row(row).begin());
    }
  }
  if (unseen.empty()) return scores;
  Scatter(fit.model->Score(TakeRows(examples.features, unseen), context), unseen, scores);
  return scores;
}

}  // namespace

Matrix<float> CrossScores(const InnerFolds& rows, const FoldScorer& score, Random random,
                          const Context& context) {
  const std::vector<uint32_t> assigned = Assign(rows, random.Fork(kFolds));
  std::vector<uint8_t> held(rows.classes);
  for (size_t row = 0; row < assigned.size(); ++row) {
    if (assigned[row] < rows.folds) held[rows.labels[row]] = 1;
  }
  if (std::ranges::count(held, 1) < 2) return {};

  const uint32_t first_fold = std::ranges::min(assigned);
  Matrix<float> scores(assigned.size(), rows.classes);
  ParallelTasks(context, rows.folds, rows.bytes_each, [&](size_t fold, const Context& part) {
    Split split = SplitAt(assigned, static_cast<uint32_t>(fold));
    if (split.test.empty()) return;
    if (fold == first_fold) {
      split.test.append_range(SplitAt(assigned, rows.folds).test);
    }
    Scatter(score(split, random.Fork(kInnerModels + fold), part), split.test, scores);
  });
  return scores;
}

Settings WithoutCalibration(const Learner& learner, Values settings) {
  settings["calibrate"] = false;
  return Settings(learner.method.parameters, Preset::kDefault, settings);
}

Fit FitWithHeldOut(const Learner& learner, const Examples& examples, const Settings& settings,
                   Random random, const Context& context) {
  const bool calibrate = settings.Flag("calibrate");
  std::vector<uint32_t> rows = Sequence(examples.labels.size());
  rows = Balance(examples, std::move(rows), settings.Number("balance"), random.Fork(kBalance));
  const bool whole = rows.size() == examples.labels.size();
  const double share = calibrate ? 0.5 : 1;
  Fit fit = whole ? learner.fit(examples, settings, random.Fork(kModel), context.Part(share))
                  : learner.fit(TakeExamples(examples, rows), settings, random.Fork(kModel),
                                context.Part(share));
  if (!calibrate) {
    fit.held_out = {};
  } else if (fit.held_out.Rows() == 0) {
    fit.held_out = ScoreByRefitting(learner, examples, settings, random, context);
  } else if (!whole) {
    fit.held_out = ScoreTheRest(examples, rows, fit, context);
  }
  return fit;
}

}  // namespace credence::learn
