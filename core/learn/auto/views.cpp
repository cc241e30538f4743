#include "core/learn/auto/views.h"

#include <algorithm>

#include "core/base/json.h"

namespace credence::learn::ensemble {

Views::Views(FeatureLayout layout, Scaler ranks, Contrasts contrasts, Scaler contrast_ranks,
             Spikes spikes)
    : layout_(std::move(layout)),
      ranks_(std::move(ranks)),
      contrasts_(std::move(contrasts)),
      contrast_ranks_(std::move(contrast_ranks)),
      spikes_(std::move(spikes)) {}

Views Views::Fit(const Examples& examples, bool derive, Rows& fitted, const Context& context) {
  const Matrix<float>& raw = examples.features;
  const size_t numeric = examples.layout.numeric;
  Scaler ranks("quantile", raw, numeric, context.Part(0.05));
  fitted.plain = raw;
  ranks.Apply(fitted.plain, context.Part(0.15));
  Contrasts found;
  Spikes spikes;
  if (derive) {
    found = Contrasts(raw, fitted.plain, numeric, context.Part(0.1));
    spikes = Spikes(raw, numeric, context.Part(0.05));
  }
  Matrix<float> values = found.Apply(raw, fitted.plain, context.Part(0.3));
  Scaler contrast_ranks(found.Count() > 0 ? "quantile" : "none", values, found.Count(),
                        context.Part(0.1));
  Views views(examples.layout, std::move(ranks), std::move(found), std::move(contrast_ranks),
              std::move(spikes));
  fitted.rich = views.Enrich(raw, fitted.plain, std::move(values), context);
  return views;
}

FeatureLayout Views::Layout(View view) const {
  return {layout_.numeric + (view == View::kRich ? Derived() : 0), layout_.levels};
}

Views::Rows Views::Apply(const Matrix<float>& raw, const Context& context) const {
  Rows rows{raw, {}};
  ranks_.Apply(rows.plain, context.Part(0.2));
  Matrix<float> contrasts = contrasts_.Apply(raw, rows.plain, context.Part(0.4));
  rows.rich = Enrich(raw, rows.plain, std::move(contrasts), context);
  return rows;
}

// The derived columns come first, as nominal columns must come last.
Matrix<float> Views::Enrich(const Matrix<float>& raw, const Matrix<float>& plain,
                            Matrix<float> contrasts, const Context& context) const {
  if (Derived() == 0) return {};
  contrast_ranks_.Apply(contrasts, context);
  Matrix<float> rich(plain.Rows(), Derived() + plain.Columns());
  for (size_t row = 0; row < plain.Rows(); ++row) {
    const std::span<float> out = rich.Row(row);
    std::ranges::copy(contrasts.Row(row), out.begin());
    spikes_.Mark(raw.Row(row), out.subspan(contrasts.Columns()));
    std::ranges::copy(plain.Row(row), out.subspan(Derived()).begin());
  }
  return rich;
}

Json Views::Save() const {
  return {{"ranks", ranks_.Save()},
          {"contrasts", contrasts_.Save()},
          {"contrastRanks", contrast_ranks_.Save()},
          {"spikes", spikes_.Save()}};
}

Views Views::Load(const Json& saved, const FeatureLayout& layout) {
  Contrasts contrasts = Contrasts::Load(saved.at("contrasts"), layout.numeric);
  Scaler contrast_ranks = Scaler::Load(saved.at("contrastRanks"), contrasts.Count());
  return {layout, Scaler::Load(saved.at("ranks"), layout.numeric), std::move(contrasts),
          std::move(contrast_ranks), Spikes::Load(saved.at("spikes"), layout.numeric)};
}

}  // namespace credence::learn::ensemble
