// The two forms in which the members of an ensemble see a table.
#pragma once

#include "core/learn/auto/contrasts.h"
#include "core/learn/auto/spikes.h"
#include "core/learn/learner.h"
#include "core/learn/prepare/scaler.h"

namespace credence::learn::ensemble {

enum class View {
  kPlain,  // The columns, as ranks.
  kRich,   // Those, the ranks of their contrasts, and the marks of their spikes.
};

class Views {
 public:
  struct Rows {
    Matrix<float> plain;
    Matrix<float> rich;  // Empty if no column is derived.

    [[nodiscard]] const Matrix<float>& In(View view) const {
      return view == View::kRich && rich.Columns() > 0 ? rich : plain;
    }
  };

  // Fits to unscaled examples, and gives their rows in `fitted`.
  static Views Fit(const Examples& examples, bool derive, Rows& fitted, const Context& context);

  [[nodiscard]] size_t Derived() const { return contrasts_.Count() + spikes_.Count(); }
  [[nodiscard]] FeatureLayout Layout(View view) const;
  [[nodiscard]] Rows Apply(const Matrix<float>& raw, const Context& context) const;

  [[nodiscard]] const Scaler& PlainScaler() const { return ranks_; }

  [[nodiscard]] Json Save() const;
  static Views Load(const Json& saved, const FeatureLayout& layout);

 private:
  Views(FeatureLayout layout, Scaler ranks, Contrasts contrasts, Scaler contrast_ranks,
        Spikes spikes);

  [[nodiscard]] Matrix<float> Enrich(const Matrix<float>& raw, const Matrix<float>& plain,
                                     Matrix<float> contrasts, const Context& context) const;

  FeatureLayout layout_;
  Scaler ranks_;
  Contrasts contrasts_;
  Scaler contrast_ranks_;
  Spikes spikes_;
};

}  // namespace credence::learn::ensemble
