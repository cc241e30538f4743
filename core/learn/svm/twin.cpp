#include "core/learn/svm/twin.h"

#include <cmath>

#include "core/learn/svm/descent.h"
#include "core/learn/svm/design.h"
#include "core/learn/svm/woodbury.h"

namespace credence::learn::svm {
namespace {

// The distance of every point from a plane whose norm is 0.
constexpr double kFar = 1e9;

// The plane of one side in one run.
struct Task {
  const Problem& problem;
  const Design& design;
  size_t own;
  uint32_t run;

  [[nodiscard]] size_t Other() const { return 1 - own; }
  [[nodiscard]] double Penalty() const {
    return problem.options.penalty * (own == problem.RareSide() ? problem.options.rare_penalty : 1);
  }
};

uint32_t KernelOf(const Problem& problem, size_t side) {
  return side == problem.RareSide() ? 0 : static_cast<uint32_t>(problem.options.kernels.size() - 1);
}

// So for a rare class under a full basis.
bool HasFewRows(const Problem& problem, size_t side) {
  return Woodbury::Pays(problem.rows[side].size(), Design::Width(problem, KernelOf(problem, side)));
}

// The dual's matrix holds the products of the other side's whitened rows, so it is never formed.
Descent SolveDual(const Task& task, const Matrix<double>& whitened, const Context& context) {
  const std::vector<double> bounds(whitened.Rows(),
                                   task.Penalty() * task.problem.Weight(task.Other()));
  return Descend(whitened, bounds, task.problem.StoppingFor(task.run), context);
}

Descent FitHingeToFewRows(const Task& task, const Context& context) {
  const std::vector<uint32_t> features = task.design.Features(task.run);
  const auto rows_of = [&](size_t side) {
    return GatherRows(task.design.Blocks(side, task.run), features, nullptr, context.Part(0.02));
  };
  Matrix<double> own = rows_of(task.own);
  const double root = std::sqrt(task.problem.Weight(task.own));
  for (double& value : own.Values()) value *= root;
  const Woodbury inverse(own, task.problem.options.ridge, context.Part(0.1));
  const Matrix<double> whitened = inverse.Whiten(rows_of(task.Other()), context.Part(0.4));
  Descent descent = SolveDual(task, whitened, context);
  descent.sum = inverse.Solve(std::move(descent.sum));
  descent.sum.resize(features.size());
  return descent;
}

// With H'H + ridge I = L L', L^-1 whitens.
Descent FitHinge(const Task& task, const Context& context) {
  const auto& [problem, design, own, run] = task;
  if (HasFewRows(problem, own)) return FitHingeToFewRows(task, context);
  const std::vector<uint32_t> features = design.Features(run);
  numeric::Symmetric gram(features.size());
  design.AddGram(own, run, problem.Weight(own), gram);
  const numeric::Cholesky factor(gram, problem.options.ridge, context.Part(0.1));
  const Matrix<double> whitened =
      GatherRows(design.Blocks(task.Other(), run), features, &factor, context.Part(0.6));
  Descent descent = SolveDual(task, whitened, context);
  descent.sum = factor.SolveTransposed(std::move(descent.sum));
  return descent;
}

// z = (G'G + H'H / c + ridge I)^-1 G'e, where G'e is the bias's row of G'G.
Descent FitSquares(const Task& task, const Context& context) {
  const auto& [problem, design, own, run] = task;
  numeric::Symmetric gram(design.Features(run).size());
  design.AddGram(task.Other(), run, problem.Weight(task.Other()), gram);
  std::vector<double> sums(gram.Size());
  for (size_t j = 0; j < sums.size(); ++j) sums[j] = gram(sums.size() - 1, j);
  design.AddGram(own, run, problem.Weight(own) / task.Penalty(), gram);
  return {numeric::Cholesky(gram, problem.options.ridge, context).Solve(std::move(sums)), {}};
}

// w'w, or u'Ku in a kernel's space. The bias is no part of it.
double SquaredNorm(const Task& task, std::span<const double> weights, const Context& context) {
  double sum = 0;
  if (task.design.Direct()) {
    for (const double weight : weights) sum += weight * weight;
    return sum;
  }
  const numeric::Symmetric kernel = task.design.BasisKernel(task.run, context);
  for (size_t i = 0; i < weights.size(); ++i) {
    double row = kernel(i, i) * weights[i];
    for (size_t j = 0; j < i; ++j) row += 2 * kernel(i, j) * weights[j];
    sum += weights[i] * row;
  }
  return sum;
}

void Normalise(Plane& plane, double squared_norm) {
  if (squared_norm == 0) {
    plane = {.kernel = plane.kernel, .bias = kFar};
    return;
  }
  const double norm = std::sqrt(squared_norm);
  for (double& weight : plane.weights) weight /= norm;
  plane.bias /= norm;
}

// `needs` has an entry for each kernel.
Solution FitTwins(const Problem& problem, std::span<const Design::Needs> needs,
                  Descent (*fit)(const Task&, const Context&), const Context& context) {
  const size_t kernels = needs.size();
  std::vector<Design> designs;
  designs.reserve(kernels);
  for (uint32_t kernel = 0; kernel < kernels; ++kernel) {
    designs.emplace_back(problem, kernel, needs[kernel],
                         context.Part((needs[kernel].rows ? 0.3 : 0.9) / kernels));
  }

  Solution solution{.planes = std::vector(problem.Runs(), std::vector<Plane>(2)),
                    .outcomes = std::vector<Outcome>(2)};
  Matrix<double> norms(problem.Runs(), 2);
  const double bytes = designs.front().BytesPerRun() + designs.back().BytesPerRun();
  ParallelTasks(context, 2 * size_t{problem.Runs()}, bytes, [&](size_t index, const Context& part) {
    const size_t own = index % 2;
    const Task task{problem, designs[KernelOf(problem, own)], own,
                    static_cast<uint32_t>(index / 2)};
    Descent fitted = fit(task, part);
    if (task.run == 0) solution.outcomes[own] = fitted.outcome;
    Plane& plane = solution.planes[task.run][own];
    plane = task.design.MakePlane(task.run, std::move(fitted.sum));
    if (problem.options.distances) norms(task.run, own) = SquaredNorm(task, plane.weights, part);
  });
  if (!problem.options.distances) return solution;

  // The runs follow one rule, or their scores could not be pooled for calibration.
  for (const double norm : norms.Values()) solution.norm_undefined |= norm < 0;
  if (solution.norm_undefined) return solution;
  for (uint32_t run = 0; run < problem.Runs(); ++run) {
    for (size_t own = 0; own < 2; ++own) Normalise(solution.planes[run][own], norms(run, own));
  }
  return solution;
}

}  // namespace

Solution SolveTwin(const Problem& problem, const Context& context) {
  std::vector<Design::Needs> needs(problem.options.kernels.size(), {.rows = true});
  for (size_t side = 0; side < 2; ++side) {
    Design::Needs& of_side = needs[KernelOf(problem, side)];
    if (HasFewRows(problem, side)) {
      of_side.copies = 2;
    } else {
      of_side.grams.at(side) = true;
    }
  }
  return FitTwins(problem, needs, FitHinge, context);
}

Solution SolveLeastSquaresTwin(const Problem& problem, const Context& context) {
  const std::vector<Design::Needs> needs(problem.options.kernels.size(), {.grams = {true, true}});
  Solution solution = FitTwins(problem, needs, FitSquares, context);
  solution.outcomes.clear();
  return solution;
}

}  // namespace credence::learn::svm
