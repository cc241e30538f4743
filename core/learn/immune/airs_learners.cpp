// AIRS1, AIRS2 and parallel AIRS2 (Watkins and Timmis, 2004) as learners. Each parallel part has a
// random stream of its own, so that the model does not depend on the threads.
#include <algorithm>

#include "core/base/indices.h"
#include "core/learn/immune/airs.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/learners.h"
#include "core/learn/immune/models.h"
#include "core/numeric/distance_sums.h"
#include "core/numeric/neighbours.h"

namespace credence::learn {
namespace {

enum class Variant { kAirs1, kAirs2, kParallel };

std::vector<Parameter> AirsParameters(std::vector<Parameter> extra) {
  std::vector<Parameter> parameters = {
      {.name = "threshold-scalar",
       .title = "Affinity threshold scalar",
       .help = "A new cell replaces its parent within this share of the mean distance of rows.",
       .initial = 0.2,
       .min = 0,
       .max = 10},
      {.name = "clonal-rate",
       .title = "Clonal rate",
       .help = "The clones that a fully stimulated cell makes, and the resources that it claims.",
       .initial = 10.0,
       .min = 1,
       .max = 100},
      {.name = "hypermutation-rate",
       .title = "Hypermutation rate",
       .help = "Multiplies the clones of the memory cell that matches a row best.",
       .initial = 2.0,
       .min = 0,
       .max = 100},
      {.name = "resources",
       .title = "Total resources",
       .help = "What the working cells compete for; those left without are deleted.",
       .initial = 150.0,
       .min = 1,
       .max = 10000},
      {.name = "stimulation-threshold",
       .title = "Stimulation threshold",
       .help = "The working cells' mean stimulation at which a row's refinement ends.",
       .initial = 0.9,
       .min = 0,
       .max = 1},
      {.name = "initial-memory",
       .title = "Initial memory cells",
       .help = "How many random rows the memory starts with, at most as many as there are.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0,
       .min = 0,
       .max = 1e6},
      {.name = "threshold-sample",
       .title = "Rows for the affinity threshold",
       .help = "How many rows the mean distance is taken from; below 2, all of them.",
       .kind = ParameterKind::kInteger,
       .initial = 500.0,
       .paper = -1.0,
       .min = -1,
       .max = 1e9},
      {.name = "max-rounds",
       .title = "Most rounds",
       .help = "A row's refinement ends after this many rounds at the latest.",
       .kind = ParameterKind::kInteger,
       .initial = 10.0,
       .paper = 100.0,
       .min = 1,
       .max = 1000}};
  parameters.append_range(extra);
  parameters.insert(parameters.end(),
                    {NeighboursParameter(3), VotesParameter(), MaxRowsParameter(2000)});
  return WithPipeline(std::move(parameters));
}

double MeanDistance(const Examples& examples, int sample, Random& random, const Context& context) {
  const size_t rows = examples.labels.size();
  const size_t numeric = examples.layout.numeric;
  if (sample < 2 || std::cmp_greater_equal(sample, rows)) {
    return numeric::MeanPairDistance(examples.features, numeric, context.Part(0.3));
  }
  return numeric::MeanPairDistance(TakeRows(examples.features, random.Sample(rows, sample)),
                                   numeric, context.Part(0.02));
}

AirsOptions ReadOptions(const Settings& settings, Variant variant, double mean_distance) {
  AirsOptions options = {
      .replacement_distance = settings.Number("threshold-scalar") * mean_distance,
      .clonal_rate = settings.Number("clonal-rate"),
      .hypermutation_rate = settings.Number("hypermutation-rate"),
      .resources = settings.Number("resources"),
      .stimulation_threshold = settings.Number("stimulation-threshold"),
      .initial_memory = static_cast<size_t>(settings.Integer("initial-memory")),
      .max_rounds = static_cast<size_t>(settings.Integer("max-rounds"))};
  if (variant == Variant::kAirs1) {
    options.lasting = {.mutation_rate = settings.Number("mutation-rate"),
                       .initial_arbs = static_cast<size_t>(settings.Integer("initial-arbs"))};
  }
  return options;
}

void Summarise(const AirsTotals& totals, const std::string& suffix, std::vector<Figure>& summary) {
  const auto add = [&](const char* name, double value) {
    summary.push_back({name + suffix, value});
  };
  const double rounds = std::max(totals.rounds, 1.0);
  if (!suffix.empty()) add("Training rows", totals.antigens);
  add("Memory cell replacements", totals.replacements);
  add("Mean ARB clones per round", totals.arb_clones / rounds);
  add("Mean resources per round", totals.resources / rounds);
  add("Mean pool size per round", totals.pool_sizes / rounds);
  add("Mean ARB deletions per round", totals.deletions / rounds);
  add("Mean memory cell clones per row", totals.match_clones / totals.antigens);
  add("Mean rounds per row", totals.rounds / totals.antigens);
  add("Rows that ran out of rounds", totals.unsettled);
}

// Drops the cells that are nearest to no row, unless that would leave their class without any.
void Prune(CellPool& cells, const Examples& examples, const Context& context) {
  const numeric::NeighbourIndex index(cells.ToCells().features, examples.layout.numeric);
  std::vector<bool> used(cells.Size());
  std::vector<bool> covered(examples.classes);
  for (const uint32_t cell : index.Nearest(examples.features, context)) {
    used[cell] = true;
    covered[cells.Label(cell)] = true;
  }
  std::vector<uint32_t> kept;
  for (uint32_t cell = 0; cell < cells.Size(); ++cell) {
    if (used[cell] || !covered[cells.Label(cell)]) kept.push_back(cell);
  }
  cells.Keep(kept);
}

std::vector<std::vector<uint32_t>> Blocks(size_t rows, Variant variant, const Settings& settings,
                                          Random& random) {
  if (variant == Variant::kParallel) return Partition(rows, settings.Integer("parts"), random);
  std::vector<uint32_t> in_order = Sequence(rows);
  return {std::move(in_order)};
}

Repertoire TrainVariant(Variant variant, const Examples& examples, const Settings& settings,
                        Random random, const Context& context) {
  const CellPool rows(examples);
  const Habitat habitat(rows, examples.layout);
  const double mean_distance =
      MeanDistance(examples, settings.Integer("threshold-sample"), random, context);
  const AirsOptions options = ReadOptions(settings, variant, mean_distance);
  const bool prune = variant == Variant::kParallel && settings.Text("merge") == "prune";

  const auto blocks = Blocks(rows.Size(), variant, settings, random);
  std::vector<AirsMemory> memories(blocks.size());
  ParallelTasks(context.Part(0.65), blocks.size(), 0, [&](size_t block, const Context& part) {
    memories[block] = TrainAirs(rows, blocks[block], examples.classes, habitat, options,
                                random.Fork(block), part);
  });

  std::vector<Figure> summary = {{"Affinity threshold", mean_distance / habitat.Diameter()}};
  CellPool cells(examples.layout);
  for (size_t block = 0; block < blocks.size(); ++block) {
    Summarise(memories[block].totals, blocks.size() > 1 ? Format(", part {}", block + 1) : "",
              summary);
    for (const CellPool& memory : memories[block].by_class) {
      for (size_t cell = 0; cell < memory.Size(); ++cell) cells.Append(memory, cell);
    }
  }
  if (prune) Prune(cells, examples, context);
  return {cells.ToCells(), std::move(summary)};
}

template <Variant Which>
Repertoire TrainAs(const Examples& examples, const Settings& settings, Random random,
                   const Context& context) {
  return TrainVariant(Which, examples, settings, random, context);
}

}  // namespace

Learner Airs1Learner() {
  return {{"airs1", "AIRS1",
           "Evolves memory cells in one pool of all classes, and judges a row by the nearest.",
           AirsParameters({{.name = "mutation-rate",
                            .title = "Mutation rate",
                            .help = "The chance that a clone redraws each column, and its class.",
                            .initial = 0.1,
                            .min = 0.001,
                            .max = 1},
                           {.name = "initial-arbs",
                            .title = "Initial working cells",
                            .help = "How many random rows the pool of working cells starts with.",
                            .kind = ParameterKind::kInteger,
                            .initial = 1.0,
                            .min = 0,
                            .max = 10000}})},
          FitImmune<TrainAs<Variant::kAirs1>, MakeNeighbourModel>,
          LoadImmuneModel};
}

Learner Airs2Learner() {
  return {{"airs2", "AIRS2",
           "Evolves memory cells towards each row in turn, and judges a row by the nearest.",
           AirsParameters({})},
          FitImmune<TrainAs<Variant::kAirs2>, MakeNeighbourModel>,
          LoadImmuneModel};
}

Learner Airs2ParallelLearner() {
  return {{"airs2-parallel", "AIRS2 parallel",
           "Runs AIRS2 on parts of the rows at once, and merges their memory cells.",
           AirsParameters({{.name = "parts",
                            .title = "Parts",
                            .help = "How many blocks the rows are cut into.",
                            .kind = ParameterKind::kInteger,
                            .initial = 2.0,
                            .min = 2,
                            .max = 64},
                           {.name = "merge",
                            .title = "Merge",
                            .help = "Prune also drops the cells that are nearest to no row.",
                            .kind = ParameterKind::kChoice,
                            .initial = std::string("concatenate"),
                            .paper = std::string("prune"),
                            .choices = {"concatenate", "prune"}}})},
          FitImmune<TrainAs<Variant::kParallel>, MakeNeighbourModel>,
          LoadImmuneModel};
}

}  // namespace credence::learn
