// CLONALG (de Castro and Von Zuben, 2002) as a classifier, after Brownlee (2005). We depart from
// his plug-in in two ways. Every class is seeded in the memory and keeps its last cell, where a
// rare one may never be drawn or be overwritten. And `replacements` redraws the remainder's cells
// that are furthest from the row, as intended, where the plug-in normally touches none.
#include <algorithm>

#include "core/base/indices.h"
#include "core/learn/immune/cell_ranks.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/learners.h"
#include "core/learn/immune/models.h"
#include "core/learn/immune/mutator.h"

namespace credence::learn {
namespace {

// What the nearest antibodies yield, rank by rank, as far as they yield anything.
std::vector<Brood> PlanBroods(const Settings& settings) {
  const int pool = settings.Integer("pool-size");
  const int selected = settings.Integer("selection-size");
  if (selected > pool) {
    throw BadOption(Format("selection-size is {}, but pool-size is only {}.", selected, pool));
  }
  std::vector<Brood> broods;
  for (int rank = 1; rank <= selected; ++rank) {
    const size_t count = Round(settings.Number("clonal-factor") * pool / rank);
    if (count > 0) broods.push_back({count, static_cast<float>(rank) / selected});
  }
  if (broods.empty()) {
    throw BadOption("No antibody would be cloned. Make clonal-factor x pool-size at least 0.5.");
  }
  return broods;
}

// The memory, then the remainder.
class Antibodies {
 public:
  Antibodies(const Examples& examples, const CellPool& rows, const Settings& settings,
             Random random)
      : habitat_(rows, examples.layout),
        mutator_(habitat_, random.Fork(0)),
        random_(random),
        broods_(PlanBroods(settings)),
        replacements_(settings.Integer("replacements")),
        cells_(examples.layout),
        antigens_(examples.layout),
        mutants_(examples.layout),
        ranks_(cells_, examples.layout),
        ranked_(broods_.size()) {
    const auto pool = static_cast<size_t>(settings.Integer("pool-size"));
    const size_t remainder =
        std::clamp<size_t>(Round(settings.Number("remainder-share") * pool), 1, pool - 1);
    if (replacements_ > remainder) {
      throw BadOption(Format("replacements is {}, but the remainder has only {} antibodies.",
                             replacements_, remainder));
    }
    const auto draw = [&](std::span<const uint32_t> among) {
      cells_.Append(rows, among[random_.Below(among.size())]);
    };
    for (const auto& members : GroupByClass(examples.labels, examples.classes)) {
      if (!members.empty()) draw(members);
    }
    memory_ = std::max(cells_.Size(), pool - remainder);
    const std::vector<uint32_t> antigens = Antigens(examples, settings, random_);
    while (cells_.Size() < memory_ + remainder) draw(antigens);
    class_cells_ = CountClasses(cells_.Labels().first(memory_), examples.classes);
    ranks_ = CellRanks(cells_, examples.layout);
  }

  // One generation's rows in random order: each once, or else as many drawn evenly among classes.
  static std::vector<uint32_t> Antigens(const Examples& examples, const Settings& settings,
                                        Random& random) {
    const size_t count = examples.labels.size();
    if (!settings.Flag("weigh-classes")) return random.Sample(count, count);
    auto groups = GroupByClass(examples.labels, examples.classes);
    std::erase_if(groups, [](const auto& members) { return members.empty(); });
    std::vector<uint32_t> antigens(count);
    for (uint32_t& antigen : antigens) {
      const auto& members = groups[random.Below(groups.size())];
      antigen = members[random.Below(members.size())];
    }
    return antigens;
  }

  // The rows are copied first, so that their cache misses overlap.
  [[gnu::noinline]] void Present(const CellPool& rows, std::span<const uint32_t> batch) {
    antigens_.Clear();
    for (const uint32_t row : batch) antigens_.Append(rows, row);
    for (size_t antigen = 0; antigen < batch.size(); ++antigen) {
      const uint32_t label = antigens_.Label(antigen);
      ranks_.Rank(antigens_.Cell(antigen), ranked_);
      const auto kin = [&](uint32_t cell) { return cells_.Label(cell) == label; };
      if (std::ranges::any_of(ranked_, kin)) Mature(antigens_.Cell(antigen), label);
      if (replacements_ > 0) Diversify();
    }
  }

  [[nodiscard]] double Replaced() const { return replaced_; }

  Cells TakeMemory() {
    std::vector<uint32_t> memory = Sequence(memory_);
    cells_.Keep(memory);
    return cells_.ToCells();
  }

 private:
  void Mature(const float* antigen, uint32_t label) {
    const auto found = std::ranges::find_if(ranked_, [&](uint32_t it) { return it < memory_; });
    const size_t match =
        found == ranked_.end() ? Nearest(ranks_.Distances().first(memory_)) : *found;
    const float limit = ranks_.Distances()[match];
    mutants_.Clear();
    mutator_.CloneNear(cells_, ranked_, broods_, antigen, limit, mutants_);
    if (mutants_.Size() == 0) return;
    mutants_.Measure(antigen, 0, mutant_distances_);
    const size_t best = Nearest({mutant_distances_.data(), mutants_.Size()});
    if (mutant_distances_[best] >= limit || mutants_.Label(best) != label) return;
    const uint32_t loser = cells_.Label(match);
    if (loser != label && class_cells_[loser] == 1) return;
    --class_cells_[loser];
    ++class_cells_[label];
    Replace(match, best);
    replaced_ += 1;
  }

  void Replace(size_t cell, size_t mutant) {
    cells_.Set(cell, mutants_, mutant);
    ranks_.Set(cell, mutants_.Cell(mutant));
  }

  void Diversify() {
    const auto remainder = ranks_.Distances().subspan(memory_, cells_.Size() - memory_);
    for (size_t done = 0; done < replacements_; ++done) {
      const auto furthest = std::ranges::max_element(remainder);
      *furthest = -1;
      const size_t cell = memory_ + (furthest - remainder.begin());
      mutants_.Clear();
      mutator_.Clone(cells_, cell, 1, 1, mutants_);
      Replace(cell, 0);
      cells_.Label(cell) = random_.Below(class_cells_.size());
    }
  }

  Habitat habitat_;
  BoxMutator mutator_;
  Random random_;
  std::vector<Brood> broods_;
  size_t replacements_;
  size_t memory_ = 0;
  double replaced_ = 0;
  CellPool cells_;
  CellPool antigens_;
  CellPool mutants_;
  std::vector<uint32_t> class_cells_;  // In the memory.
  CellRanks ranks_;                    // Of `cells_`.
  std::vector<float> mutant_distances_;
  std::vector<uint32_t> ranked_;
};

Repertoire TrainClonalg(const Examples& examples, const Settings& settings, Random random,
                        const Context& context) {
  constexpr size_t kBatch = 32;
  const CellPool rows(examples);
  Antibodies antibodies(examples, rows, settings, random.Fork(0));
  const int generations = settings.Integer("generations");
  for (int generation = 0; generation < generations; ++generation) {
    context.Report(static_cast<double>(generation) / generations);
    const std::vector<uint32_t> antigens = Antibodies::Antigens(examples, settings, random);
    for (size_t first = 0; first < antigens.size(); first += kBatch) {
      context.Poll();
      antibodies.Present(
          rows, std::span(antigens).subspan(first, std::min(kBatch, antigens.size() - first)));
    }
  }
  return {antibodies.TakeMemory(), {{"Memory cell replacements", antibodies.Replaced()}}};
}

}  // namespace

Learner ClonalgLearner() {
  std::vector<Parameter> parameters = {
      {.name = "pool-size",
       .title = "Antibodies",
       .help = "The memory and the remainder together; the memory has at least one for each class.",
       .kind = ParameterKind::kInteger,
       .initial = 200.0,
       .paper = 30.0,
       .min = 2,
       .max = 1000},
      {.name = "clonal-factor",
       .title = "Clonal factor",
       .help = "The antibody of rank i makes this many times pool-size / i clones.",
       .initial = 0.025,
       .paper = 0.1,
       .min = 0,
       .max = 10},
      {.name = "selection-size",
       .title = "Selected antibodies",
       .help = "How many may be cloned; rank i mutates over i / selection-size of the range.",
       .kind = ParameterKind::kInteger,
       .initial = 20.0,
       .min = 1,
       .max = 1000},
      {.name = "replacements",
       .title = "Replacements",
       .help = "How many antibodies of the remainder are redrawn after each row.",
       .kind = ParameterKind::kInteger,
       .initial = 0.0,
       .min = 0,
       .max = 1000},
      {.name = "generations",
       .title = "Generations",
       .help = "How many times the rows are presented.",
       .kind = ParameterKind::kInteger,
       .initial = 2.0,
       .paper = 10.0,
       .min = 1,
       .max = 1000},
      {.name = "remainder-share",
       .title = "Remainder share",
       .help = "The share of antibodies that may be cloned but are no part of the memory.",
       .initial = 0.1,
       .min = 0,
       .max = 1},
      WeighClassesParameter(),
      NeighboursParameter(1),
      VotesParameter(),
      MaxRowsParameter(5000)};
  return {{"clonalg", "CLONALG", "Matures a small, fixed set of antibodies by clonal selection.",
           WithPipeline(std::move(parameters), {.paper_scaling = "none"})},
          FitImmune<TrainClonalg, MakeNeighbourModel>,
          LoadImmuneModel};
}

}  // namespace credence::learn
