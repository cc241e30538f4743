// The fitted model of every support vector learner.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/learn/learner.h"
#include "core/learn/svm/feature_map.h"

namespace credence::learn::svm {

// Each pair of classes, in the order (0, 1), (0, 2), ... (1, 2), ..., has one plane that is
// positive for the first class, or twin planes, of which the one with the smaller output wins. The
// class with the most wins is the answer. So that scores are graded, a class's is its narrowest
// margin.
class Machine final : public Model {
 public:
  // The terms of a plane with a basis are rows of `table`. Only those in use are kept.
  Machine(FeatureLayout layout, uint32_t classes, std::vector<numeric::Kernel> kernels,
          std::vector<Plane> planes, const Matrix<float>& table);

  static std::unique_ptr<const Model> Load(const Json& saved, const FeatureLayout& layout,
                                           uint32_t classes);

  [[nodiscard]] Matrix<float> Score(const Matrix<float>& features,
                                    const Context& context) const override;
  [[nodiscard]] Json Save() const override;
  [[nodiscard]] bool HoldsTrainingRows() const override { return BasisRows() > 0; }

  // Scores these rows of `features` into the same rows of `scores`.
  void ScoreRows(const Matrix<float>& features, std::span<const uint32_t> rows,
                 Matrix<float>& scores, const Context& context) const;

  [[nodiscard]] size_t BasisRows() const { return basis_.Rows(); }

 private:
  // A row for each pair of classes, positive where the first wins.
  [[nodiscard]] Matrix<double> Margins(const numeric::PackedRows<float>& rows) const;

  FeatureLayout layout_;
  uint32_t classes_;
  std::vector<numeric::Kernel> kernels_;
  std::vector<Plane> planes_;
  Matrix<float> basis_;
};

inline size_t CountPairs(uint32_t classes) { return size_t{classes} * (classes - 1) / 2; }

}  // namespace credence::learn::svm
