#include "core/learn/immune/common.h"

#include <algorithm>

#include "core/learn/immune/territory_model.h"
#include "core/numeric/dispersion.h"

namespace credence::learn {
namespace {

// Apart from any that a learner uses.
enum Stream : uint64_t { kSample = UINT32_MAX, kProbes };

bool UsesTerritories(const Settings& settings) {
  return settings.All().contains("neighbours") ? settings.Integer("neighbours") == 0
                                               : settings.Flag("territories");
}

}  // namespace

Parameter VotesParameter() {
  return {.name = "votes",
          .title = "Votes",
          .help = "Graded scores each class by its nearness; hard gives the winner alone.",
          .kind = ParameterKind::kChoice,
          .initial = std::string("graded"),
          .paper = std::string("hard"),
          .choices = {"graded", "hard"}};
}

Parameter NeighboursParameter(double paper) {
  return {.name = "neighbours",
          .title = "Neighbours",
          .help = "How many of the nearest cells judge a row; with 0, all cells' territories do.",
          .kind = ParameterKind::kInteger,
          .initial = 0.0,
          .paper = paper,
          .min = 0,
          .max = 1000};
}

Parameter TerritoriesParameter() {
  return {.name = "territories",
          .title = "Judge by territories",
          .help = "Each cell stands for the rows nearest to it, and near cells count for more.",
          .kind = ParameterKind::kFlag,
          .initial = true,
          .paper = false};
}

Parameter MaxRowsParameter(double initial) {
  return {.name = "max-rows",
          .title = "Most training rows",
          .help = "Large classes are sampled so that cells evolve on no more rows; 0 takes all.",
          .kind = ParameterKind::kInteger,
          .initial = initial,
          .paper = 0.0,
          .min = 0,
          .max = 1e9};
}

Parameter WeighClassesParameter() {
  return {.name = "weigh-classes",
          .title = "Weigh classes equally",
          .help = "Gives every class the same weight in training, however few its rows.",
          .kind = ParameterKind::kFlag,
          .initial = true,
          .paper = false};
}

Fit FitRepertoire(Trainer train, Rule rule, const Examples& examples, const Settings& settings,
                  Random random, const Context& context) {
  const size_t rows = examples.labels.size();
  const auto limit = static_cast<size_t>(settings.Integer("max-rows"));
  std::optional<Examples> sample;
  if (limit != 0 && limit < rows) {
    sample = TakeExamples(examples, SampleRows(examples, limit, random.Fork(kSample)));
  }
  const Examples& used = sample ? *sample : examples;
  const auto used_rows = static_cast<double>(used.labels.size());
  RequireRoom(used_rows, examples.layout, context);
  const bool territories = UsesTerritories(settings);
  Repertoire memory = train(used, settings, random, context.Part(territories ? 0.5 : 1));
  Fit fit = territories
                ? FitTerritories(memory.cells, examples, settings, random.Fork(kProbes), context)
                : Fit{rule(std::move(memory.cells), used, settings)};
  fit.summary.insert(fit.summary.begin(), memory.summary.begin(), memory.summary.end());

  fit.summary.push_back({"Training rows", used_rows});
  if (sample) fit.summary.push_back({"Rows not sampled", static_cast<double>(rows) - used_rows});
  const std::vector<uint32_t> labels = fit.model->MemoryCells().labels;
  const auto cells = static_cast<double>(labels.size());
  fit.summary.push_back({"Data reduction (%)", 100 * (1 - cells / used_rows)});
  fit.summary.push_back({"Memory cells", cells});
  const std::vector<uint32_t> counts = CountClasses(labels, examples.classes);
  for (uint32_t label = 0; label < examples.classes; ++label) {
    fit.summary.push_back({"Memory cells", static_cast<double>(counts[label]), {}, label});
  }
  return fit;
}

std::vector<uint32_t> SampleRows(const Examples& examples, size_t limit, Random random) {
  auto groups = GroupByClass(examples.labels, examples.classes);
  std::ranges::stable_sort(groups, {}, [](const auto& group) { return group.size(); });
  std::vector<uint32_t> rows;
  for (size_t place = 0; place < groups.size(); ++place) {
    const size_t room = limit - std::min(limit, rows.size());
    const size_t share = std::max<size_t>(1, room / (groups.size() - place));
    for (const uint32_t member : random.Sample(groups[place].size(), share)) {
      rows.push_back(groups[place][member]);
    }
  }
  std::ranges::sort(rows);
  return rows;
}

std::vector<std::vector<uint32_t>> GroupByClass(std::span<const uint32_t> labels,
                                                uint32_t classes) {
  std::vector<std::vector<uint32_t>> groups(classes);
  for (uint32_t place = 0; place < labels.size(); ++place) groups[labels[place]].push_back(place);
  return groups;
}

std::vector<uint32_t> DrawSeeds(const Examples& examples, size_t count, Random& random) {
  std::vector<uint32_t> rows = random.Sample(examples.labels.size(), examples.labels.size());
  std::vector<bool> seen(examples.classes);
  size_t firsts = 0;
  for (uint32_t& row : rows) {
    if (seen[examples.labels[row]]) continue;
    seen[examples.labels[row]] = true;
    std::swap(row, rows[firsts++]);
  }
  rows.resize(std::clamp(count, firsts, rows.size()));
  return rows;
}

std::vector<std::vector<uint32_t>> Partition(size_t rows, size_t parts, Random& random) {
  std::vector<std::vector<uint32_t>> blocks(std::min(parts, rows));
  const std::vector<uint32_t> order = random.Sample(rows, rows);
  for (size_t place = 0; place < rows; ++place)
    blocks[place % blocks.size()].push_back(order[place]);
  return blocks;
}

std::vector<double> ClassWeights(const Examples& examples, const Settings& settings) {
  std::vector<double> weights(examples.classes, 1);
  if (!settings.Flag("weigh-classes")) return weights;
  const std::vector<uint32_t> counts = CountClasses(examples.labels, examples.classes);
  for (size_t label = 0; label < counts.size(); ++label)
    weights[label] /= std::max(counts[label], 1U);
  return weights;
}

void RequireRoom(double cells, const FeatureLayout& layout, const Context& context) {
  constexpr double kCopies = 4;  // Working, growing, exported and indexed.
  context.RequireMemory(kCopies * cells * sizeof(float) * static_cast<double>(layout.Columns() + 4),
                        "The population of cells", "Lower max-rows, or clone less.");
}

Figure MeanFigure(std::string name, std::span<const double> values) {
  numeric::Dispersion all;
  for (const double value : values) all.Add(value);
  return {std::move(name), all.Mean(), all.Deviation()};
}

}  // namespace credence::learn
