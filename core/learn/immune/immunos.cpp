// Brownlee's (2005) two plain readings of Immunos-81 (Carter, 2000). A centroid's nominal value is
// the commonest, where his plug-in rounds the mean of the level numbers.
#include "core/learn/immune/census.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/learners.h"
#include "core/learn/immune/models.h"

namespace credence::learn {
namespace {

Repertoire TrainImmunos1(const Examples& examples, const Settings& /*settings*/, Random /*random*/,
                         const Context& /*context*/) {
  return {{examples.features, examples.labels}};
}

Repertoire TrainImmunos2(const Examples& examples, const Settings& /*settings*/, Random /*random*/,
                         const Context& context) {
  std::vector censuses(examples.classes, Census(examples.layout));
  for (size_t row = 0; row < examples.labels.size(); ++row) {
    context.Poll();
    censuses[examples.labels[row]].Add(examples.features.Row(row));
  }
  Cells cells = {{0, examples.layout.Columns()}, {}};
  std::vector<float> centroid(examples.layout.Columns());
  for (uint32_t label = 0; label < examples.classes; ++label) {
    if (censuses[label].Size() == 0) continue;
    censuses[label].Centre(centroid);
    cells.features.AppendRow(centroid);
    cells.labels.push_back(label);
  }
  return {std::move(cells)};
}

}  // namespace

Learner Immunos1Learner() {
  return {
      {"immunos1", "Immunos-1", "Keeps the rows, and picks the class that is nearest on average.",
       WithPipeline({TerritoriesParameter(), VotesParameter(), MaxRowsParameter(5000)},
                    {.paper_scaling = "unit-rows"})},
      FitImmune<TrainImmunos1, MakeAvidityModel>,
      LoadImmuneModel};
}

Learner Immunos2Learner() {
  return {{"immunos2", "Immunos-2", "Keeps one centroid for each class, and picks the nearest.",
           WithPipeline({TerritoriesParameter(), VotesParameter(), MaxRowsParameter(0)},
                        {.paper_scaling = "unit-rows"})},
          FitImmune<TrainImmunos2, MakeCentroidModel>,
          LoadImmuneModel};
}

}  // namespace credence::learn
