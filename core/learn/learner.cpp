#include "core/learn/learner.h"

#include <algorithm>

namespace credence::learn {

std::vector<Parameter> WithPipeline(std::vector<Parameter> own, const PipelineDefaults& defaults) {
  own.push_back({.name = "scaling",
                 .title = "Scaling",
                 .help = "How numeric columns are put on one scale; quantile resists outliers.",
                 .kind = ParameterKind::kChoice,
                 .initial = std::string(defaults.scaling),
                 .paper = std::string(defaults.paper_scaling),
                 .choices = {"quantile", "min-max", "standard", "unit-rows", "none"}});
  own.push_back(
      {.name = "balance",
       .title = "Largest class ratio",
       .help = "Samples each class down to this many times the smallest; 0 keeps all rows.",
       .initial = defaults.balance,
       .paper = 0.0,
       .min = 0,
       .max = 1e6});
  own.push_back(
      {.name = "calibrate",
       .title = "Calibrate",
       .help = "Fits probabilities and a threshold to scores of rows the model did not see.",
       .kind = ParameterKind::kFlag,
       .initial = true,
       .paper = false});
  own.push_back(
      {.name = "calibration-folds",
       .title = "Calibration folds",
       .help = "The inner folds that give those scores, if the learner has no cheaper way.",
       .kind = ParameterKind::kInteger,
       .initial = static_cast<double>(defaults.calibration_folds),
       .min = 2,
       .max = 20});
  return own;
}

Matrix<float> TakeRows(const Matrix<float>& matrix, std::span<const uint32_t> rows) {
  Matrix<float> taken(rows.size(), matrix.Columns());
  for (size_t index = 0; index < rows.size(); ++index) {
    std::ranges::copy(matrix.Row(rows[index]), taken.Row(index).begin());
  }
  return taken;
}

std::vector<uint32_t> TakeGroups(std::span<const uint32_t> groups, std::span<const uint32_t> rows) {
  if (groups.empty()) return {};
  constexpr uint32_t kUnseen = UINT32_MAX;
  std::vector<uint32_t> renumbered(std::ranges::max(groups) + 1, kUnseen);
  std::vector<uint32_t> taken;
  taken.reserve(rows.size());
  uint32_t next = 0;
  for (const uint32_t row : rows) {
    uint32_t& number = renumbered[groups[row]];
    if (number == kUnseen) number = next++;
    taken.push_back(number);
  }
  return taken;
}

Examples TakeExamples(const Examples& examples, std::span<const uint32_t> rows) {
  Examples taken = {.layout = examples.layout,
                    .features = TakeRows(examples.features, rows),
                    .labels = {},
                    .classes = examples.classes,
                    .groups = TakeGroups(examples.groups, rows)};
  taken.labels.reserve(rows.size());
  for (const uint32_t row : rows) taken.labels.push_back(examples.labels[row]);
  return taken;
}

std::vector<uint32_t> CountClasses(std::span<const uint32_t> labels, uint32_t classes) {
  std::vector<uint32_t> counts(classes);
  for (const uint32_t label : labels) ++counts[label];
  return counts;
}

}  // namespace credence::learn
