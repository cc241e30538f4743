// The rows of a problem in the features of one kernel, shared by all of its runs.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/svm/problem.h"
#include "core/numeric/gram.h"

namespace credence::learn::svm {

class Design {
 public:
  // What the solver will ask for.
  struct Needs {
    std::array<bool, 2> grams = {};  // For each side.
    bool rows = false;               // Without them, memory does not grow with the rows.
    int copies = 1;                  // Of the rows, as doubles, in each run.
  };

  // Rows of one side and one fold.
  struct Block {
    size_t side = 0;
    uint32_t fold = 0;
    std::span<const uint32_t> rows;
    Matrix<float> mapped = {};  // Empty unless the rows are needed.
  };

  // Uses problem.options.kernels[kernel]. Throws Error(kTooLarge) unless this and one run fit in
  // memory.
  Design(const Problem& problem, uint32_t kernel, Needs needs, const Context& context);

  // How many features a row has under this kernel, with the bias.
  static size_t Width(const Problem& problem, uint32_t kernel);

  [[nodiscard]] bool Direct() const { return direct_; }

  // The most that one run allocates.
  [[nodiscard]] double BytesPerRun() const { return bytes_per_run_; }

  // The features that a run may use, ascending. The last is the bias.
  [[nodiscard]] std::vector<uint32_t> Features(uint32_t run) const;

  // Adds `weight` x f f' to `sum` for each row of the side in this run, where f is those features.
  void AddGram(size_t side, uint32_t run, double weight, numeric::Symmetric& sum) const;

  // The blocks of one side in this run.
  [[nodiscard]] std::vector<const Block*> Blocks(size_t side, uint32_t run) const;

  // The kernel between the run's basis rows. The row and column of the bias are 0.
  [[nodiscard]] numeric::Symmetric BasisKernel(uint32_t run, const Context& context) const;

  // From a weight for each of Features(run). Throws Error(kBadInput) if one is not finite.
  [[nodiscard]] Plane MakePlane(uint32_t run, std::vector<double> weights) const;

 private:
  // Consecutive blocks of one side and one fold, with the sum of their outer products.
  struct Slice {
    size_t begin = 0;
    size_t end = 0;
    numeric::Symmetric gram = numeric::Symmetric();
  };

  void CutRows();
  [[nodiscard]] Matrix<float> Map(std::span<const uint32_t> rows) const;

  const Problem& problem_;
  uint32_t kernel_;
  bool direct_;
  size_t width_;  // With the bias.
  double bytes_per_run_ = 0;
  Matrix<float> basis_;
  std::vector<Block> blocks_;
  std::vector<Slice> slices_;
};

// The rows of the blocks in the given features, as padded rows. A factor, if given, whitens them.
Matrix<double> GatherRows(std::span<const Design::Block* const> blocks,
                          std::span<const uint32_t> features, const numeric::Cholesky* factor,
                          const Context& context);

}  // namespace credence::learn::svm
