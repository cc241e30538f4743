#include "core/learn/svm/pairs.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>

#include "core/learn/svm/machine.h"
#include "core/learn/train/folds.h"
#include "core/learn/wording.h"

namespace credence::learn::svm {
namespace {

using Lists = std::vector<std::vector<uint32_t>>;
using Pair = std::array<uint32_t, 2>;

std::vector<Pair> ListPairs(uint32_t classes) {
  std::vector<Pair> pairs;
  for (uint32_t a = 0; a < classes; ++a) {
    for (uint32_t b = a + 1; b < classes; ++b) pairs.push_back({a, b});
  }
  return pairs;
}

// The basis rows of each class.
Lists DrawBasis(const Examples& examples, const Options& options, Random random) {
  Lists basis(examples.classes);
  for (const uint32_t row : random.Sample(examples.labels.size(), examples.labels.size())) {
    std::vector<uint32_t>& rows = basis[examples.labels[row]];
    if (options.full_basis || rows.size() < options.basis_rows) rows.push_back(row);
  }
  return basis;
}

// What the planes of all runs take, since they number about classes^2.
double PlaneBytes(const Examples& examples, const Options& options, const Lists& basis) {
  double terms = 0;
  for (const auto& rows : basis) terms += (examples.classes - 1.0) * rows.size();
  if (IsDirect(options.kernels.back(), examples.layout)) {
    terms = static_cast<double>(CountPairs(examples.classes)) * DirectWidth(examples.layout);
  }
  return 24 * terms * (options.folds + 1);
}

void Summarise(std::span<const Pair> pairs, std::span<const Solution> solutions,
               const Options& options, Fit& fit) {
  const size_t planes = solutions.front().outcomes.size();
  std::vector<Outcome> totals(planes == 2 ? pairs.back()[1] + 1 : planes);
  bool converged = true;
  double sweeps = 0;
  for (size_t i = 0; i < pairs.size(); ++i) {
    for (size_t side = 0; side < planes; ++side) {
      const Outcome& outcome = solutions[i].outcomes[side];
      Outcome& total = totals[planes == 2 ? pairs[i][side] : 0];
      total.objective += outcome.objective;
      total.support_vectors += outcome.support_vectors;
      sweeps = std::max(sweeps, outcome.sweeps);
      converged &= outcome.converged;
    }
  }
  for (uint32_t c = 0; c < totals.size(); ++c) {
    const auto of_class = planes == 2 ? std::optional(c) : std::nullopt;
    fit.summary.push_back({"Dual objective", totals[c].objective, std::nullopt, of_class});
    fit.summary.push_back(
        {"Support vectors", 1.0 * totals[c].support_vectors, std::nullopt, of_class});
  }
  if (planes > 0) fit.summary.push_back({"Sweeps", std::ceil(sweeps)});
  if (!converged) {
    fit.warnings.push_back(
        wording::Unconverged(options.stopping.tolerance, options.stopping.max_sweeps));
  }
  if (std::ranges::any_of(solutions, &Solution::norm_undefined)) {
    fit.warnings.push_back(wording::IndefiniteKernel());
  }
}

}  // namespace

Fit FitPairs(const Examples& examples, const Options& options, Solver solver, Random random,
             const Context& context) {
  const size_t count = examples.labels.size();
  std::vector<uint32_t> folds(count);
  if (options.folds > 0) {
    folds = AssignFolds(examples.labels, examples.classes, examples.groups, options.folds,
                        random.Fork(0));
  }
  Lists by_fold(options.folds + 2);
  for (uint32_t row = 0; row < count; ++row) by_fold[++folds[row]].push_back(row);
  Lists by_class(examples.classes);
  for (const auto& rows : by_fold) {
    for (const uint32_t row : rows) by_class[examples.labels[row]].push_back(row);
  }

  const Lists basis = DrawBasis(examples, options, random.Fork(1));
  context.RequireMemory(2 * PlaneBytes(examples, options, basis),
                        Format("A plane for each pair of {} classes", examples.classes),
                        "Use forest.");
  const std::vector<Pair> pairs = ListPairs(examples.classes);
  std::vector<Solution> solutions(pairs.size());
  const double rows = 2.0 * std::ranges::max(CountClasses(examples.labels, examples.classes));
  const double width = options.full_basis ? rows : std::min(rows, 2.0 * options.basis_rows);
  ParallelTasks(context.Part(options.folds > 0 ? 0.85 : 1), pairs.size(), 30 * rows * width,
                [&](size_t i, const Context& part) {
                  const auto [a, b] = pairs[i];
                  Problem problem{examples, options, folds, {by_class[a], by_class[b]}, basis[a]};
                  problem.basis.append_range(basis[b]);
                  solutions[i] = solver(problem, part);
                });

  const auto assemble = [&](uint32_t run) {
    std::vector<Plane> planes;
    for (Solution& solution : solutions) {
      planes.append_range(std::views::as_rvalue(solution.planes[run]));
    }
    return std::make_unique<Machine>(examples.layout, examples.classes, options.kernels,
                                     std::move(planes), examples.features);
  };
  std::unique_ptr<Machine> machine = assemble(0);
  Fit fit{.model = nullptr, .summary = {{"Basis rows", 1.0 * machine->BasisRows()}}};
  fit.model = std::move(machine);
  Summarise(pairs, solutions, options, fit);
  if (options.folds > 0) fit.held_out = Matrix<float>(count, examples.classes);
  for (uint32_t run = 1; run <= options.folds; ++run) {
    assemble(run)->ScoreRows(examples.features, by_fold[run], fit.held_out,
                             context.Part(0.15 / options.folds));
  }
  return fit;
}

}  // namespace credence::learn::svm
