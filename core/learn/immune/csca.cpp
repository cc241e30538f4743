// The Clonal Selection Classification Algorithm (Brownlee, 2005). We depart from his plug-in in
// three ways. Every class is seeded, and one that pruning would leave without a cell keeps one. An
// early stop does not count hits twice. And the summary covers only the generations that ran.
#include <algorithm>

#include "core/base/indices.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/fitness.h"
#include "core/learn/immune/learners.h"
#include "core/learn/immune/models.h"
#include "core/learn/immune/mutator.h"
#include "core/numeric/neighbours.h"

namespace credence::learn {
namespace {

// One value for each generation.
struct History {
  std::vector<double> pruned, faultless, sizes, fitness, switches, selected, accuracy, inserted,
      clones;
};

// A survivor that is nearest to some row of another class.
struct Selected {
  size_t cell;
  double fitness;
};

class Population {
 public:
  Population(const Examples& examples, const Settings& settings, Random random)
      : examples_(examples),
        rows_(examples),
        habitat_(rows_, examples.layout),
        mutator_(habitat_, random.Fork(0)),
        random_(random),
        weights_(ClassWeights(examples, settings)),
        members_(GroupByClass(examples.labels, examples.classes)),
        min_fitness_(settings.Number("min-fitness")),
        clonal_scale_(settings.Number("clonal-scale")),
        cells_(examples.layout) {
    for (const uint32_t row :
         DrawSeeds(examples, settings.Integer("initial-population"), random_)) {
      cells_.Append(rows_, row);
    }
  }

  // Finds each row's nearest cell, and returns the percentage that it gets right.
  double Expose(const Context& context) {
    const numeric::NeighbourIndex index(cells_.ToCells().features, examples_.layout.numeric);
    nearest_ = index.Nearest(examples_.features, context);
    double right = 0;
    for (size_t row = 0; row < rows_.Size(); ++row) {
      right += cells_.Label(nearest_[row]) == rows_.Label(row) ? 1 : 0;
    }
    return 100 * right / static_cast<double>(rows_.Size());
  }

  // Judges the cells by these rows, as of the last Expose, and deletes the unfit.
  std::vector<Selected> Select(std::span<const uint32_t> rows, History& history) {
    history.switches.push_back(SwitchClasses(rows));
    std::vector<Tally> tallies(cells_.Size());
    for (const uint32_t row : rows) {
      tallies[nearest_[row]].Add(1, rows_.Label(row), cells_.Label(nearest_[row]), weights_);
    }
    std::vector<uint32_t> survivors;
    std::vector<Selected> selected;
    double total = 0;
    for (uint32_t cell = 0; cell < cells_.Size(); ++cell) {
      const double fitness = tallies[cell].Fitness();
      total += fitness;
      if (fitness <= min_fitness_) continue;
      if (tallies[cell].other > 0) selected.push_back({survivors.size(), fitness});
      survivors.push_back(cell);
    }
    history.fitness.push_back(total / static_cast<double>(cells_.Size()));
    history.pruned.push_back(static_cast<double>(cells_.Size() - survivors.size()));
    history.faultless.push_back(static_cast<double>(survivors.size() - selected.size()));
    history.selected.push_back(static_cast<double>(selected.size()));
    KeepEveryClass(survivors, tallies);
    return selected;
  }

  void Breed(std::span<const Selected> selected, std::span<const uint32_t> rows, History& history,
             const Context& context) {
    const double brood = clonal_scale_ * static_cast<double>(rows.size());
    RequireRoom(static_cast<double>(cells_.Size()) + brood, examples_.layout, context);
    double total = 0;
    for (const Selected& parent : selected) total += parent.fitness;
    const size_t before = cells_.Size();
    for (const Selected& parent : selected) {
      context.Poll();
      const double share = parent.fitness / total;
      mutator_.Clone(cells_, parent.cell, static_cast<float>(share), Round(share * brood), cells_);
    }
    history.clones.push_back(static_cast<double>(cells_.Size() - before));
    const std::vector<uint32_t> inserted = random_.Sample(rows.size(), selected.size());
    for (const uint32_t place : inserted) cells_.Append(rows_, rows[place]);
    history.inserted.push_back(static_cast<double>(inserted.size()));
    history.sizes.push_back(static_cast<double>(cells_.Size()));
  }

  [[nodiscard]] Cells ToCells() const { return cells_.ToCells(); }

 private:
  // A cell that is nearest only to rows of other classes takes the weightiest of them.
  double SwitchClasses(std::span<const uint32_t> rows) {
    std::vector<bool> confirmed(cells_.Size());
    for (const uint32_t row : rows) {
      if (cells_.Label(nearest_[row]) == rows_.Label(row)) confirmed[nearest_[row]] = true;
    }
    std::vector<std::pair<uint32_t, uint32_t>> hits;  // A cell and a row's class.
    for (const uint32_t row : rows) {
      if (!confirmed[nearest_[row]]) hits.emplace_back(nearest_[row], rows_.Label(row));
    }
    std::ranges::sort(hits);
    std::vector<double> best(cells_.Size());
    double switches = 0;
    for (auto run = hits.begin(); run != hits.end();) {
      const auto [cell, label] = *run;
      const auto end = std::upper_bound(run, hits.end(), *run);
      const double weight = static_cast<double>(end - run) * weights_[label];
      switches += best[cell] == 0 ? 1 : 0;
      if (weight > best[cell]) {
        best[cell] = weight;
        cells_.Label(cell) = label;
      }
      run = end;
    }
    return switches;
  }

  // Keeps the survivors, followed for each class that has none by its fittest cell or a random row.
  void KeepEveryClass(std::span<const uint32_t> survivors, std::span<const Tally> tallies) {
    std::vector<bool> covered(examples_.classes);
    for (const uint32_t cell : survivors) covered[cells_.Label(cell)] = true;
    CellPool spared(examples_.layout);
    for (uint32_t label = 0; label < examples_.classes; ++label) {
      if (covered[label] || members_[label].empty()) continue;
      spared.Append(rows_, members_[label][random_.Below(members_[label].size())]);
      double best = 0;
      for (size_t cell = 0; cell < cells_.Size(); ++cell) {
        if (cells_.Label(cell) != label || tallies[cell].Fitness() <= best) continue;
        best = tallies[cell].Fitness();
        spared.Set(spared.Size() - 1, cells_, cell);
      }
    }
    cells_.Keep(survivors);
    for (size_t cell = 0; cell < spared.Size(); ++cell) cells_.Append(spared, cell);
  }

  const Examples& examples_;
  CellPool rows_;
  Habitat habitat_;
  BoxMutator mutator_;
  Random random_;
  std::vector<double> weights_;
  std::vector<std::vector<uint32_t>> members_;  // The rows of each class.
  double min_fitness_;
  double clonal_scale_;
  CellPool cells_;
  std::vector<uint32_t> nearest_;  // For each row.
};

std::vector<Figure> Summarise(const History& history) {
  return {{"Generations completed", static_cast<double>(history.sizes.size())},
          MeanFigure("Antibodies pruned per generation", history.pruned),
          MeanFigure("Antibodies without error per generation", history.faultless),
          MeanFigure("Population size per generation", history.sizes),
          MeanFigure("Antibody fitness per generation", history.fitness),
          MeanFigure("Class switches per generation", history.switches),
          MeanFigure("Selection set size per generation", history.selected),
          MeanFigure("Training accuracy per generation (%)", history.accuracy),
          MeanFigure("Inserted antibodies per generation", history.inserted),
          MeanFigure("Cloned antibodies per generation", history.clones)};
}

Repertoire TrainCsca(const Examples& examples, const Settings& settings, Random random,
                     const Context& context) {
  Population population(examples, settings, random.Fork(0));
  const auto parts = Partition(examples.labels.size(), settings.Integer("partitions"), random);
  const int generations = settings.Integer("generations");
  History history;
  population.Expose(context.Part(0));
  for (int generation = 0; generation < generations; ++generation) {
    const std::vector<uint32_t>& part = parts[generation % parts.size()];
    const std::vector<Selected> selected = population.Select(part, history);
    population.Breed(selected, part, history, context);
    history.accuracy.push_back(population.Expose(context.Part(1.0 / generations)));
    if (selected.empty()) break;
  }
  std::vector<Figure> summary = Summarise(history);
  std::vector<uint32_t> all = Sequence(examples.labels.size());
  population.Select(all, history);
  return {population.ToCells(), std::move(summary)};
}

}  // namespace

Learner CscaLearner() {
  std::vector<Parameter> parameters = {
      {.name = "initial-population",
       .title = "Initial antibodies",
       .help = "How many random rows the population starts with, at most as many as there are.",
       .kind = ParameterKind::kInteger,
       .initial = 500.0,
       .paper = 50.0,
       .min = 1,
       .max = 1e6},
      {.name = "generations",
       .title = "Generations",
       .help = "The most rounds of pruning and cloning.",
       .kind = ParameterKind::kInteger,
       .initial = 5.0,
       .min = 1,
       .max = 1000},
      {.name = "clonal-scale",
       .title = "Clonal scale",
       .help = "How many clones a generation makes for each row of its partition.",
       .initial = 0.25,
       .paper = 1.0,
       .min = 0,
       .max = 100},
      {.name = "min-fitness",
       .title = "Least fitness",
       .help = "An antibody is pruned unless its right answers per wrong one are above this.",
       .initial = 0.5,
       .paper = 1.0,
       .min = 0,
       .max = 1e6},
      {.name = "partitions",
       .title = "Partitions",
       .help = "How many blocks of the rows the generations take in turn.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0,
       .min = 1,
       .max = 1000},
      WeighClassesParameter(),
      NeighboursParameter(1),
      VotesParameter(),
      MaxRowsParameter(2000)};
  return {{"csca", "CSCA", "Clones the antibodies that still make mistakes, and prunes the unfit.",
           WithPipeline(std::move(parameters), {.paper_scaling = "none"})},
          FitImmune<TrainCsca, MakeNeighbourModel>,
          LoadImmuneModel};
}

}  // namespace credence::learn
