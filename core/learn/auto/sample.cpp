#include "core/learn/auto/sample.h"

#include <algorithm>

namespace credence::learn::ensemble {
namespace {

void Scatter(const Matrix<float>& from, std::span<const uint32_t> rows, Matrix<float>& to) {
  for (size_t i = 0; i < rows.size(); ++i) std::ranges::copy(from.Row(i), to.Row(rows[i]).begin());
}

}  // namespace

Split SampleGroups(const Examples& examples, size_t rows, Random random) {
  const size_t count = examples.labels.size();
  const auto group_of = [&](size_t row) {
    return examples.groups.empty() ? row : examples.groups[row];
  };
  const double share = static_cast<double>(rows) / static_cast<double>(count);
  std::vector<bool> taken(count);
  for (size_t group = 0; group < count; ++group) taken[group] = random.Uniform() < share;
  std::vector<bool> found(examples.classes);
  for (size_t row = 0; row < count; ++row) {
    if (!found[examples.labels[row]]) taken[group_of(row)] = true;
    found[examples.labels[row]] = true;
  }
  Split split;
  for (uint32_t row = 0; row < count; ++row)
    (taken[group_of(row)] ? split.train : split.test).push_back(row);
  return split;
}

Fit FitOnSample(const Examples& examples, size_t rows,
                const std::function<Fit(const Examples&, const Context&)>& fit, Random random,
                const Context& context) {
  if (examples.labels.size() <= rows) return fit(examples, context);
  const auto [sample, rest] = SampleGroups(examples, rows, random);
  Fit fitted = fit(TakeExamples(examples, sample), context.Part(0.5));
  if (fitted.held_out.Rows() == 0) return fitted;
  Matrix<float> scores(examples.labels.size(), examples.classes);
  Scatter(fitted.held_out, sample, scores);
  const size_t block = (size_t{1} << 22) / examples.layout.Columns() + 1;
  for (size_t first = 0; first < rest.size(); first += block) {
    const auto run = std::span(rest).subspan(first, std::min(block, rest.size() - first));
    const Context part =
        context.Part(0.5 * static_cast<double>(run.size()) / static_cast<double>(rest.size()));
    Scatter(fitted.model->Score(TakeRows(examples.features, run), part), run, scores);
  }
  fitted.held_out = std::move(scores);
  return fitted;
}

}  // namespace credence::learn::ensemble
