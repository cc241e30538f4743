#include "core/learn/immune/airs.h"

#include <algorithm>
#include <cmath>

#include "core/learn/immune/arb_pool.h"
#include "core/learn/immune/common.h"
#include "core/numeric/tiles.h"

namespace credence::learn {
namespace {

enum Stream : uint64_t { kBoxes, kPoints };

class AirsTrainer {
 public:
  AirsTrainer(uint32_t classes, const Habitat& habitat, const AirsOptions& options, Random random,
              const Context& context)
      : options_(options),
        context_(context),
        layout_(habitat.layout),
        diameter_(habitat.Diameter()),
        own_budget_(options.resources / options.clonal_rate / (options.lasting ? 2 : 1)),
        other_budget_(own_budget_ / (classes - 1)),
        boxes_(habitat, random.Fork(kBoxes)),
        pool_(habitat.layout, classes),
        memory_{{classes, CellPool(habitat.layout)}, {}} {
    if (options.lasting) {
      points_.emplace(habitat, classes, options.lasting->mutation_rate, random.Fork(kPoints));
    }
  }

  void SeedArb(const CellPool& rows, size_t row) { pool_.Arbs().Append(rows, row); }
  void SeedMemory(const CellPool& rows, size_t row) {
    memory_.by_class[rows.Label(row)].Append(rows, row);
  }

  [[gnu::noinline]] void Present(const CellPool& rows, size_t row) {
    CellPool& memory = memory_.by_class[rows.Label(row)];
    memory_.totals.antigens += 1;
    if (memory.Size() == 0) return SeedMemory(rows, row);
    memory.Measure(rows.Cell(row), 0, distances_);
    const size_t match = Nearest({distances_.data(), memory.Size()});
    const float match_distance = distances_[match];
    if (match_distance == 0) return;

    CellPool& arbs = pool_.Arbs();
    if (!options_.lasting) arbs.Clear();
    pool_.Expose(rows.Cell(row), rows.Label(row));
    arbs.Append(memory, match);
    const double stimulation = 1 - std::min(1.0, std::sqrt(match_distance) / diameter_);
    memory_.totals.match_clones +=
        Clone(arbs.Size() - 1, stimulation, options_.clonal_rate * options_.hypermutation_rate);

    const size_t candidate = Refine();
    if (pool_.SquaredDistance(candidate) < match_distance) Remember(memory, match, candidate);
  }

  AirsMemory Finish() { return std::move(memory_); }

 private:
  // Appends mutants of an ARB, and returns how many.
  double Clone(size_t arb, double stimulation, double rate) {
    const size_t count = Round(stimulation * rate);
    CellPool& arbs = pool_.Arbs();
    if (points_) {
      points_->Clone(arbs, arb, count);
    } else {
      boxes_.Clone(arbs, arb, static_cast<float>(1 - stimulation), count, arbs);
    }
    return static_cast<double>(count);
  }

  // Returns the candidate's place among the ARBs.
  [[gnu::noinline]] size_t Refine() {
    AirsTotals& totals = memory_.totals;
    for (size_t round = 1;; ++round) {
      const Contest contest = pool_.Compete(own_budget_, other_budget_);
      const bool settled = contest.stimulation >= options_.stimulation_threshold;
      const bool last = settled || round == options_.max_rounds;
      // AIRS1's clones of a first round wait for the next antigen, if this one has no use for them.
      if (!last || (options_.lasting && round == 1)) {
        for (size_t arb = 0, survivors = pool_.Arbs().Size(); arb < survivors; ++arb) {
          totals.arb_clones += Clone(arb, pool_.Stimulation(arb), options_.clonal_rate);
        }
      }
      totals.rounds += 1;
      totals.resources += contest.claims * options_.clonal_rate;
      totals.pool_sizes += static_cast<double>(pool_.Arbs().Size());
      totals.deletions += static_cast<double>(contest.deleted);
      if (last) {
        totals.unsettled += settled ? 0 : 1;
        return contest.candidate;
      }
      context_.Poll();
    }
  }

  void Remember(CellPool& memory, size_t match, size_t candidate) {
    const float gap = numeric::SquaredDistance<float>(
        {memory.Cell(match), layout_.Columns()}, {pool_.Arbs().Cell(candidate), layout_.Columns()},
        layout_.numeric);
    if (std::sqrt(gap) < options_.replacement_distance) {
      memory.Set(match, pool_.Arbs(), candidate);
      memory_.totals.replacements += 1;
    } else {
      memory.Append(pool_.Arbs(), candidate);
    }
  }

  const AirsOptions& options_;
  const Context& context_;
  const FeatureLayout& layout_;
  double diameter_;
  double own_budget_;  // In stimulation: an ARB claims the clonal rate times its own.
  double other_budget_;
  BoxMutator boxes_;
  std::optional<PointMutator> points_;
  ArbPool pool_;
  AirsMemory memory_;
  std::vector<float> distances_;
};

}  // namespace

AirsMemory TrainAirs(const CellPool& rows, std::span<const uint32_t> antigens, uint32_t classes,
                     const Habitat& habitat, const AirsOptions& options, Random random,
                     const Context& context) {
  AirsTrainer trainer(classes, habitat, options, random, context);
  const auto draw = [&] { return antigens[random.Below(antigens.size())]; };
  for (size_t arb = 0; options.lasting && arb < options.lasting->initial_arbs; ++arb) {
    trainer.SeedArb(rows, draw());
  }
  for (size_t cell = 0; cell < std::min(options.initial_memory, antigens.size()); ++cell) {
    trainer.SeedMemory(rows, draw());
  }
  for (size_t done = 0; done < antigens.size(); ++done) {
    context.Report(static_cast<double>(done) / static_cast<double>(antigens.size()));
    trainer.Present(rows, antigens[done]);
  }
  return trainer.Finish();
}

}  // namespace credence::learn
