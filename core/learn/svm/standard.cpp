#include "core/learn/svm/standard.h"

#include <algorithm>
#include <optional>

#include "core/learn/svm/descent.h"
#include "core/learn/svm/design.h"
#include "core/learn/svm/smo.h"

namespace credence::learn::svm {
namespace {

// Covers the rounding of kernel values to floats, as a share of the largest.
constexpr double kJitter = 1e-5;

// The factor of the quadratic form u'Ku + bias^2.
numeric::Cholesky FactorNorm(const Design& design, uint32_t run, const Context& context) {
  numeric::Symmetric form = design.BasisKernel(run, context.Part(0.5));
  form(form.Size() - 1, form.Size() - 1) = 1;
  double largest = 0;
  for (size_t i = 0; i < form.Size(); ++i) largest = std::max(largest, form(i, i));
  return {form, kJitter * largest, context};
}

Descent FitRun(const Problem& problem, const Design& design, uint32_t run, const Context& context) {
  const std::vector<uint32_t> features = design.Features(run);
  std::optional<numeric::Cholesky> factor;
  if (!design.Direct() && problem.options.kernels.front().IsMercer()) {
    factor = FactorNorm(design, run, context.Part(0.1));
  }
  std::vector<const Design::Block*> blocks;
  std::vector<double> bounds;
  size_t first_side = 0;
  for (size_t side = 0; side < 2; ++side) {
    first_side = bounds.size();
    for (const Design::Block* block : design.Blocks(side, run)) {
      blocks.push_back(block);
      bounds.insert(bounds.end(), block->rows.size(),
                    problem.options.penalty * problem.Weight(side));
    }
  }
  Matrix<double> vectors =
      GatherRows(blocks, features, factor ? &*factor : nullptr, context.Part(0.4));
  for (double& value : vectors.Values().subspan(first_side * vectors.Columns())) value = -value;

  Descent descent = Descend(vectors, bounds, problem.StoppingFor(run), context);
  if (factor) descent.sum = factor->SolveTransposed(std::move(descent.sum));
  descent.sum.resize(features.size());
  return descent;
}

}  // namespace

Solution SolveStandard(const Problem& problem, const Context& context) {
  if (problem.options.full_basis) return SolveBySmo(problem, context);
  const Design design(problem, 0, {.rows = true}, context.Part(0.2));
  Solution solution{.planes = std::vector<std::vector<Plane>>(problem.Runs())};
  ParallelTasks(context, problem.Runs(), design.BytesPerRun(), [&](size_t i, const Context& part) {
    const auto run = static_cast<uint32_t>(i);
    Descent fitted = FitRun(problem, design, run, part);
    if (run == 0) solution.outcomes = {fitted.outcome};
    solution.planes[run] = {design.MakePlane(run, std::move(fitted.sum))};
  });
  return solution;
}

}  // namespace credence::learn::svm
