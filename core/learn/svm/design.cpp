#include "core/learn/svm/design.h"

#include <algorithm>
#include <cmath>

namespace credence::learn::svm {

Design::Design(const Problem& problem, uint32_t kernel, Needs needs, const Context& context)
    : problem_(problem),
      kernel_(kernel),
      direct_(IsDirect(problem.options.kernels[kernel], problem.examples.layout)),
      width_(Width(problem, kernel)) {
  CutRows();
  std::erase_if(slices_,
                [&](const Slice& slice) { return !needs.grams.at(blocks_[slice.begin].side); });
  const double values =
      needs.rows ? static_cast<double>(problem.rows[0].size() + problem.rows[1].size()) * width_
                 : 0;
  bytes_per_run_ = 8 * needs.copies * values + 2 * numeric::Symmetric::Bytes(width_);
  const double shared = 4 * values + slices_.size() * numeric::Symmetric::Bytes(width_);
  context.RequireMemory(problem.options.kernels.size() * shared + bytes_per_run_,
                        Format("A support vector machine with {} features a row", width_ - 1),
                        problem.options.full_basis
                            ? "Set basis to reduced."
                            : "Lower basis-rows, or use ls-twin-svm or forest.");

  if (!direct_) basis_ = TakeRows(problem.examples.features, problem.basis);
  if (needs.rows) {
    ParallelFor(context.Part(slices_.empty() ? 1 : 0.3), blocks_.size(), 1,
                [&](size_t block, size_t) { blocks_[block].mapped = Map(blocks_[block].rows); });
  }
  ParallelTasks(context, slices_.size(), 0, [&](size_t index, const Context& part) {
    Slice& slice = slices_[index];
    slice.gram = numeric::Symmetric(width_);
    for (size_t i = slice.begin; i < slice.end; ++i) {
      if (needs.rows) {
        slice.gram.AddOuterProducts(blocks_[i].mapped, part);
      } else {
        slice.gram.AddOuterProducts(Map(blocks_[i].rows), part);
      }
      part.Report(static_cast<double>(i + 1 - slice.begin) / (slice.end - slice.begin));
    }
  });
}

size_t Design::Width(const Problem& problem, uint32_t kernel) {
  const FeatureLayout& layout = problem.examples.layout;
  return 1 + (IsDirect(problem.options.kernels[kernel], layout) ? DirectWidth(layout)
                                                                : problem.basis.size());
}

void Design::CutRows() {
  // Long enough that the slices' sums take far less memory than the table.
  const size_t slice_blocks = std::max<size_t>(16, width_ / 4);
  for (size_t side = 0; side < 2; ++side) {
    for (auto rest = problem_.rows[side]; !rest.empty();) {
      const uint32_t fold = problem_.folds[rest.front()];
      size_t count = 1;
      while (count < std::min(kBlockRows, rest.size()) && problem_.folds[rest[count]] == fold) {
        ++count;
      }
      if (blocks_.empty() || blocks_.back().side != side || blocks_.back().fold != fold ||
          blocks_.size() - slices_.back().begin == slice_blocks) {
        slices_.push_back({.begin = blocks_.size()});
      }
      blocks_.push_back({.side = side, .fold = fold, .rows = rest.first(count)});
      slices_.back().end = blocks_.size();
      rest = rest.subspan(count);
    }
  }
}

Matrix<float> Design::Map(std::span<const uint32_t> rows) const {
  const Examples& examples = problem_.examples;
  return MapRows(PackRows(examples.features, rows, examples.layout),
                 problem_.options.kernels[kernel_], basis_, examples.layout);
}

std::vector<uint32_t> Design::Features(uint32_t run) const {
  std::vector<uint32_t> features;
  for (uint32_t i = 0; i < width_; ++i) {
    if (direct_ || i + 1 == width_ || problem_.folds[problem_.basis[i]] != run) {
      features.push_back(i);
    }
  }
  return features;
}

void Design::AddGram(size_t side, uint32_t run, double weight, numeric::Symmetric& sum) const {
  const std::vector<uint32_t> features = Features(run);
  for (const Slice& slice : slices_) {
    const Block& block = blocks_[slice.begin];
    if (block.side == side && block.fold != run) sum.Add(slice.gram, features, weight);
  }
}

std::vector<const Design::Block*> Design::Blocks(size_t side, uint32_t run) const {
  std::vector<const Block*> blocks;
  for (const Block& block : blocks_) {
    if (block.side == side && block.fold != run) blocks.push_back(&block);
  }
  return blocks;
}

numeric::Symmetric Design::BasisKernel(uint32_t run, const Context& context) const {
  const std::vector<uint32_t> features = Features(run);
  numeric::Symmetric kernel(features.size());
  ParallelFor(context, features.size() - 1, kBlockRows, [&](size_t begin, size_t end) {
    std::vector<uint32_t> rows;
    for (size_t i = begin; i < end; ++i) rows.push_back(problem_.basis[features[i]]);
    const Matrix<float> mapped = Map(rows);
    for (size_t i = begin; i < end; ++i) {
      for (size_t j = 0; j <= i; ++j) kernel(i, j) = mapped(features[j], i - begin);
    }
  });
  return kernel;
}

Plane Design::MakePlane(uint32_t run, std::vector<double> weights) const {
  if (!std::ranges::all_of(weights, [](double weight) { return std::isfinite(weight); })) {
    throw BadInput("The kernel's values are too large to solve for. Set scaling to quantile.");
  }
  Plane plane{.kernel = kernel_, .terms = Features(run), .weights = std::move(weights)};
  plane.bias = plane.weights.back();
  plane.weights.pop_back();
  plane.terms.pop_back();
  if (!direct_) {
    for (uint32_t& term : plane.terms) term = problem_.basis[term];
  }
  return plane;
}

Matrix<double> GatherRows(std::span<const Design::Block* const> blocks,
                          std::span<const uint32_t> features, const numeric::Cholesky* factor,
                          const Context& context) {
  std::vector<size_t> starts = {0};
  for (const Design::Block* block : blocks) starts.push_back(starts.back() + block->rows.size());
  Matrix<double> rows(starts.back(), numeric::Cholesky::Padded(features.size()));
  ParallelFor(context, blocks.size(), 1, [&](size_t index, size_t) {
    const Matrix<float>& mapped = blocks[index]->mapped;
    if (factor != nullptr) {
      factor->Whiten(mapped, features, rows.Values().subspan(starts[index] * rows.Columns()),
                     context);
      return;
    }
    for (size_t i = 0; i < mapped.Columns(); ++i) {
      const std::span<double> row = rows.Row(starts[index] + i);
      for (size_t j = 0; j < features.size(); ++j) row[j] = mapped(features[j], i);
    }
  });
  return rows;
}

}  // namespace credence::learn::svm
