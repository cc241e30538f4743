#include "core/learn/immune/territory_model.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/learn/immune/cell_model.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/survey.h"
#include "core/learn/save/stored.h"
#include "core/numeric/roc.h"

namespace credence::learn {
namespace {

constexpr std::array<uint32_t, 6> kFocuses = {1, 2, 4, 8, 16, 32};

class TerritoryModel final : public CellModel {
 public:
  TerritoryModel(const Territories& territories, size_t numeric, uint32_t classes, bool hard,
                 uint32_t focus)
      : CellModel(territories.centres, classes, hard),
        sizes_(territories.sizes),
        spreads_(territories.spreads),
        focus_(focus) {
    for (const auto& members : GroupByClass(Kept().labels, classes)) {
      indexes_.emplace_back(territories, members, numeric);
    }
  }

  [[nodiscard]] Json Save() const override {
    Json saved = SaveCells();
    saved["sizes"] = SaveArray(sizes_);
    saved["spreads"] = SaveArray(spreads_);
    saved["focus"] = focus_;
    return saved;
  }

  // Only the centre of a whole class of differing rows is surely none of them.
  [[nodiscard]] bool HoldsTrainingRows() const override {
    const std::vector<uint32_t>& labels = Kept().labels;
    return std::ranges::adjacent_find(labels) != labels.end() || std::ranges::min(spreads_) < 1e-9;
  }

 private:
  void Support(std::span<const float> queries, Matrix<double>& support) const override {
    for (size_t label = 0; label < indexes_.size(); ++label) {
      indexes_[label].Measure(queries, [&](size_t query, std::span<float> distances) {
        support(query, label) = Avidity(FocusedMean(distances, indexes_[label].Sizes(), focus_));
      });
    }
  }

  std::vector<uint32_t> sizes_;
  std::vector<float> spreads_;
  uint32_t focus_;
  std::vector<TerritoryIndex> indexes_;  // For each class.
};

// The sum over the classes of the AUC of a class's support relative to its strongest rival's.
double Merit(const Matrix<double>& support, std::span<const uint32_t> labels) {
  Matrix<double> leads(support.Columns(), support.Rows());
  for (size_t row = 0; row < support.Rows(); ++row) {
    std::array<double, 2> best;
    std::ranges::partial_sort_copy(support.Row(row), best, std::greater());
    for (size_t label = 0; label < support.Columns(); ++label) {
      leads(label, row) = support(row, label) / best[support(row, label) == best[0] ? 1 : 0];
    }
  }
  double merit = 0;
  std::vector<uint8_t> positive(labels.size());
  for (uint32_t label = 0; label < support.Columns(); ++label) {
    std::ranges::transform(labels, positive.begin(), [&](uint32_t it) { return it == label; });
    const double auc = numeric::Auc(leads.Row(label), positive);
    if (!std::isnan(auc)) merit += auc;
  }
  return merit;
}

uint32_t ChooseFocus(const Survey& survey, const Examples& examples, Random random,
                     const Context& context) {
  constexpr size_t kProbes = 800;
  const std::vector<uint32_t> rows = SampleRows(examples, kProbes, random);
  std::vector supports(kFocuses.size(), Matrix<double>(rows.size(), examples.classes));
  const auto take = [&](size_t row, size_t focus, uint32_t label, double distance) {
    supports[focus](row, label) = Avidity(distance);
  };
  survey.HoldOut(rows, kFocuses, take, context);
  std::vector<uint32_t> labels = Gather(examples.labels, rows);
  std::array<double, kFocuses.size()> merits = {};
  std::ranges::transform(supports, merits.begin(), [&](auto& it) { return Merit(it, labels); });
  return kFocuses.at(std::ranges::max_element(merits) - merits.begin());
}

Matrix<float> HeldOutScores(const Survey& survey, const Examples& examples, uint32_t focus,
                            bool hard, const Context& context) {
  std::vector<uint32_t> rows = Sequence(examples.labels.size());
  Matrix<double> support(rows.size(), examples.classes);
  const auto take = [&](size_t row, size_t /*focus*/, uint32_t label, double distance) {
    support(row, label) = Avidity(distance);
  };
  survey.HoldOut(rows, {&focus, 1}, take, context);
  Matrix<float> scores(rows.size(), examples.classes);
  for (const uint32_t row : rows) ShareOut(support.Row(row), hard, scores.Row(row));
  return scores;
}

}  // namespace

Fit FitTerritories(const Cells& cells, const Examples& examples, const Settings& settings,
                   Random random, const Context& context) {
  const Survey survey(cells, examples, context.Part(0.3));
  const uint32_t focus = ChooseFocus(survey, examples, random, context.Part(0.15));
  const bool hard = IsHard(settings);
  Fit fit = {std::make_unique<TerritoryModel>(survey.Found(), examples.layout.numeric,
                                              examples.classes, hard, focus),
             {{"Focus", static_cast<double>(focus)}}};
  if (settings.Flag("calibrate") && survey.CanHoldOutAll()) {
    fit.held_out = HeldOutScores(survey, examples, focus, hard, context);
  }
  return fit;
}

std::unique_ptr<const Model> LoadTerritoryModel(const Json& saved, const FeatureLayout& layout,
                                                uint32_t classes) {
  Territories territories = {LoadCells(saved, layout, classes), {}, {}};
  const size_t count = territories.centres.labels.size();
  territories.sizes = LoadArray<uint32_t>(saved.at("sizes"), count);
  territories.spreads = LoadArray<float>(saved.at("spreads"), count);
  const auto [narrowest, widest] = std::ranges::minmax(territories.spreads);
  RequireIntact(std::ranges::min(territories.sizes) >= 1 && narrowest >= 0 &&
                    widest <= Territories::kWidestSpread,
                "a territory is out of range");
  const auto focus = saved.at("focus").get<double>();
  RequireIntact(std::ranges::count(kFocuses, focus) == 1, "its focus is unknown");
  return std::make_unique<TerritoryModel>(territories, layout.numeric, classes,
                                          saved.at("hard").get<bool>(),
                                          static_cast<uint32_t>(focus));
}

}  // namespace credence::learn
