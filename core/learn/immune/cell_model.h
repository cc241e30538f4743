// What the immune learners' models share: labelled cells, and scores that are shares of support.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "core/learn/learner.h"

namespace credence::learn {

// The support of a class at this distance, which is finite for a row that is itself a cell.
inline double Avidity(double distance) { return 1 / std::max(distance, 1e-30); }

// Whether the setting `votes` gives the winner all.
bool IsHard(const Settings& settings);

// Fills `shares`, which are 0, from one row's support. The first class wins a tie.
void ShareOut(std::span<const double> support, bool hard, std::span<float> shares);

class CellModel : public Model {
 public:
  CellModel(Cells cells, uint32_t classes, bool hard)
      : cells_(std::move(cells)), classes_(classes), hard_(hard) {}

  [[nodiscard]] Matrix<float> Score(const Matrix<float>& features,
                                    const Context& context) const final;
  [[nodiscard]] ScoreKind Kind() const final { return ScoreKind::kShare; }
  [[nodiscard]] Cells MemoryCells() const final { return cells_; }

 protected:
  // Adds to each query's row of zeros the support for each class, of which some is above 0.
  virtual void Support(std::span<const float> queries, Matrix<double>& support) const = 0;

  [[nodiscard]] Json SaveCells() const;
  [[nodiscard]] const Cells& Kept() const { return cells_; }
  [[nodiscard]] bool Hard() const { return hard_; }

 private:
  Cells cells_;
  uint32_t classes_;
  bool hard_;
};

// The cells that SaveCells wrote. Throws Error(kBadInput) unless a model could score with them.
Cells LoadCells(const Json& saved, const FeatureLayout& layout, uint32_t classes);

}  // namespace credence::learn
