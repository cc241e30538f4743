// Immunos-99 (Brownlee, 2005): each class's cells evolve apart, and judge as in Immunos-1. Every
// class is seeded and keeps its fittest cell, where his plug-in may leave one empty.
#include <algorithm>

#include "core/base/indices.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/fitness.h"
#include "core/learn/immune/learners.h"
#include "core/learn/immune/models.h"
#include "core/learn/immune/mutator.h"
#include "core/learn/immune/rank_credit.h"
#include "core/numeric/neighbours.h"

namespace credence::learn {
namespace {

// One value for each generation.
struct History {
  std::vector<double> pruned, sizes, fitness, clones;
};

// The cells of one class.
class Group {
 public:
  Group(const Examples& examples, const CellPool& rows, const Habitat& habitat,
        std::span<const uint32_t> members, const Settings& settings, Random random)
      : examples_(examples),
        rows_(rows),
        members_(members),
        label_(rows.Label(members[0])),
        weights_(ClassWeights(examples, settings)),
        min_fitness_(settings.Number("min-fitness")),
        mutator_(habitat, random.Fork(0)),
        random_(random),
        cells_(examples.layout) {}

  void Seed(std::span<const uint32_t> seeds) {
    for (const uint32_t row : seeds) {
      if (rows_.Label(row) == label_) cells_.Append(rows_, row);
    }
  }

  void Evolve(const Context& context) {
    RequireRoom(static_cast<double>(cells_.Size() + 2 * members_.size()), examples_.layout,
                context);
    const size_t before = cells_.Size();
    const std::vector<double> fitness =
        Prune(CreditByRank(cells_.ToCells().features, label_, examples_, weights_, context));
    const size_t survivors = cells_.Size();
    std::vector<uint32_t> rising = Sequence(survivors);
    std::ranges::stable_sort(rising, {}, [&](uint32_t cell) { return fitness[cell]; });
    for (size_t place = 0; place < survivors; ++place) {
      const double share = 2.0 * (place + 1) / survivors / (survivors + 1);
      mutator_.Clone(cells_, rising[place], static_cast<float>(1 - share),
                     Round(share * members_.size()), cells_);
    }
    history_.clones.push_back(static_cast<double>(cells_.Size() - survivors));
    for (const uint32_t place : random_.Sample(members_.size(), before - survivors)) {
      cells_.Append(rows_, members_[place]);
    }
    history_.pruned.push_back(static_cast<double>(before - survivors));
    history_.sizes.push_back(static_cast<double>(cells_.Size()));
    history_.fitness.push_back(mean_fitness_);
  }

  // Prunes by each row's nearest cell alone, and hands over the rest.
  void Finish(CellPool& memory, std::vector<Figure>& summary, const Context& context) {
    const numeric::NeighbourIndex index(cells_.ToCells().features, examples_.layout.numeric);
    const std::vector<uint32_t> nearest = index.Nearest(examples_.features, context);
    std::vector<Tally> tallies(cells_.Size());
    for (size_t row = 0; row < nearest.size(); ++row) {
      tallies[nearest[row]].Add(1, rows_.Label(row), label_, weights_);
    }
    Prune(tallies);
    for (size_t cell = 0; cell < cells_.Size(); ++cell) memory.Append(cells_, cell);
    for (Figure figure : {MeanFigure("Cells pruned per generation", history_.pruned),
                          MeanFigure("Population size per generation", history_.sizes),
                          MeanFigure("Cell fitness per generation", history_.fitness),
                          MeanFigure("Cloned cells per generation", history_.clones),
                          Figure{"Cells deleted in the final prune",
                                 static_cast<double>(tallies.size() - cells_.Size())}}) {
      figure.of_class = label_;
      summary.push_back(std::move(figure));
    }
  }

 private:
  // Returns the survivors' fitness.
  std::vector<double> Prune(std::span<const Tally> tallies) {
    double total = 0;
    double best = 0;
    for (const Tally& tally : tallies) {
      total += tally.Fitness();
      best = std::max(best, tally.Fitness());
    }
    mean_fitness_ = total / static_cast<double>(tallies.size());
    const double least =
        std::min(best, min_fitness_ < 0 ? std::min(1.0, mean_fitness_) : min_fitness_);
    std::vector<uint32_t> survivors;
    std::vector<double> fitness;
    for (uint32_t cell = 0; cell < tallies.size(); ++cell) {
      if (tallies[cell].Fitness() < least) continue;
      survivors.push_back(cell);
      fitness.push_back(tallies[cell].Fitness());
    }
    cells_.Keep(survivors);
    return fitness;
  }

  const Examples& examples_;
  const CellPool& rows_;
  std::span<const uint32_t> members_;
  uint32_t label_;
  std::vector<double> weights_;
  double min_fitness_;
  BoxMutator mutator_;
  Random random_;
  CellPool cells_;
  double mean_fitness_ = 0;  // Before the last pruning.
  History history_;
};

Repertoire TrainImmunos99(const Examples& examples, const Settings& settings, Random random,
                          const Context& context) {
  const CellPool rows(examples);
  const Habitat habitat(rows, examples.layout);
  const std::vector<uint32_t> seeds =
      DrawSeeds(examples, Round(settings.Number("seed-share") * rows.Size()), random);
  const int generations = settings.Integer("generations");
  CellPool memory(examples.layout);
  std::vector<Figure> summary;
  for (const auto& members : GroupByClass(examples.labels, examples.classes)) {
    if (members.empty()) continue;
    Group group(examples, rows, habitat, members, settings, random.Fork(members[0]));
    const double step = static_cast<double>(members.size()) / rows.Size() / (generations + 1);
    group.Seed(seeds);
    for (int generation = 0; generation < generations; ++generation) {
      group.Evolve(context.Part(step));
    }
    group.Finish(memory, summary, context.Part(step));
  }
  return {memory.ToCells(), std::move(summary)};
}

}  // namespace

Learner Immunos99Learner() {
  std::vector<Parameter> parameters = {
      {.name = "generations",
       .title = "Generations",
       .help = "How many rounds of pruning and cloning each class's cells go through.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0,
       .min = 1,
       .max = 100},
      {.name = "seed-share",
       .title = "Seed share",
       .help = "The share of the rows that the cells start from.",
       .initial = 0.2,
       .min = 0,
       .max = 1},
      {.name = "min-fitness",
       .title = "Least fitness",
       .help = "Less fit cells are pruned; below 0, the class's mean fitness or 1 if that is less.",
       .initial = -1.0,
       .min = -1,
       .max = 1e6},
      WeighClassesParameter(),
      TerritoriesParameter(),
      VotesParameter(),
      MaxRowsParameter(5000)};
  return {{"immunos99", "Immunos-99",
           "Evolves cells for each class, and picks the class that is nearest on average.",
           WithPipeline(std::move(parameters), {.paper_scaling = "unit-rows"})},
          FitImmune<TrainImmunos99, MakeAvidityModel>,
          LoadImmuneModel};
}

}  // namespace credence::learn
