#include "core/evaluate/design.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "core/base/indices.h"
#include "core/evaluate/wording.h"
#include "core/learn/pipeline.h"
#include "core/learn/prepare/matching.h"
#include "core/learn/train/folds.h"
#include "core/learn/train/repeats.h"

namespace credence::evaluate {
namespace {

Design Begin(Design::Kind kind, table::Dataset dataset) {
  const size_t repeats = learn::GroupRepeats(dataset);
  Design design = {.kind = kind, .dataset = std::move(dataset), .repeats = repeats};
  design.features = design.dataset.features;
  design.identifiers = design.dataset.identifiers;
  return design;
}

std::vector<uint32_t> Assign(const Design& design, std::span<const double> shares, Random random) {
  const table::Dataset& dataset = design.dataset;
  return learn::AssignParts(Gather(dataset.labels, dataset.labelled), design.Classes(),
                            learn::TakeGroups(dataset.groups, dataset.labelled), shares, random);
}

void TestOwnRows(Design& design, std::vector<uint32_t> rows) {
  design.rows = std::move(rows);
  design.labels = Gather(design.dataset.labels, design.rows);
  design.groups = learn::TakeGroups(design.dataset.groups, design.rows);
}

// Refuses a fold that leaves one class to train on, and warns of a class that a fold leaves out.
void CheckClasses(Design& design) {
  table::Dataset& dataset = design.dataset;
  const auto totals =
      learn::CountClasses(Gather(dataset.labels, dataset.labelled), design.Classes());
  Matrix<uint32_t> tested(design.folds, design.Classes());
  for (size_t place = 0; place < design.rows.size(); ++place) {
    ++tested(design.fold_of[place], design.labels[place]);
  }
  std::vector<uint32_t> lost;
  for (uint32_t fold = 0; fold < design.folds; ++fold) {
    const size_t before = lost.size();
    for (uint32_t of_class = 0; of_class < design.Classes(); ++of_class) {
      if (tested(fold, of_class) == totals[of_class]) lost.push_back(of_class);
    }
    if (design.Classes() - (lost.size() - before) >= 2) continue;
    throw BadInput(
        Format("Class {} has {}, so no model can be both trained and tested on it. Add rows of "
               "that class.",
               Quote(dataset.classes[lost.back()]),
               totals[lost.back()] == 1 ? "one row" : "only rows that are copies or of one group"));
  }
  if (lost.empty()) return;
  dataset.warnings.push_back(wording::TinyClasses(dataset.classes[lost[0]], lost.size()));
}

void WarnOfOverlap(Design& design) {
  std::vector<uint64_t> trained =
      Gather(learn::HashRows(design.dataset.features), design.dataset.labelled);
  std::ranges::sort(trained);
  const std::vector<uint64_t> tested = learn::HashRows(design.features);
  const auto seen = std::ranges::count_if(
      design.rows, [&](uint32_t row) { return std::ranges::binary_search(trained, tested[row]); });
  if (seen == 0) return;
  design.dataset.warnings.push_back(wording::SeenTestRows(seen, design.rows.size()));
}

void MatchTest(Design& design, const table::Table& test) {
  table::Dataset& dataset = design.dataset;
  design.features = learn::MatchColumns(test, table::SpecsOf(dataset.features));
  design.identifiers = learn::PickColumns(test, table::NamesOf(dataset.identifiers));
  const table::Table target = learn::PickColumns(test, {&dataset.target, 1});
  if (target.Columns() == 0) {
    throw BadInput(Format("The table lacks the labels, column {}.", Quote(dataset.target)));
  }
  const std::vector<uint32_t> labels = learn::MatchClasses(target[0], dataset.classes);
  std::string stranger;
  for (uint32_t row = 0; row < labels.size(); ++row) {
    if (labels[row] != table::kMissingCode) {
      design.rows.push_back(row);
    } else if (stranger.empty()) {
      stranger = target[0].Spell(row);
    }
  }

  if (design.rows.empty())
    throw BadInput(Format("Every row has {}.", wording::NoKnownClass(stranger)));
  if (design.rows.size() < labels.size()) {
    dataset.warnings.push_back(
        wording::UnusedTestRows(labels.size() - design.rows.size(), labels.size(), stranger));
  }
  design.labels = Gather(labels, design.rows);
}

}  // namespace

std::vector<uint32_t> Design::TrainingRows(uint32_t fold) const {
  if (kind == Kind::kTest) return dataset.labelled;
  std::vector<uint32_t> training;
  std::ranges::set_difference(dataset.labelled, Gather(rows, TestedPlaces(fold)),
                              std::back_inserter(training));
  return training;
}

std::vector<uint32_t> Design::TestedPlaces(uint32_t fold) const {
  return learn::SplitAt(fold_of, fold).test;
}

Design CrossValidation(table::Dataset dataset, uint32_t folds, Random random) {
  Design design = Begin(Design::Kind::kFolds, std::move(dataset));
  TestOwnRows(design, design.dataset.labelled);
  // Renumbering closes the gaps that empty folds leave.
  design.fold_of = learn::TakeGroups(Assign(design, std::vector<double>(folds, 1), random),
                                     Sequence(design.rows.size()));
  design.folds = std::ranges::max(design.fold_of) + 1;
  CheckClasses(design);

  const uint32_t positives =
      learn::CountClasses(design.labels, design.Classes())[design.dataset.positive];
  if (design.folds < folds) {
    design.dataset.warnings.push_back(wording::FewerFolds(design.folds));
  } else if (positives < folds) {
    design.dataset.warnings.push_back(
        wording::RoughMeasures(design.dataset.classes[design.dataset.positive], positives));
  }
  return design;
}

Design RandomSplit(table::Dataset dataset, double training_share, Random random) {
  Design design = Begin(Design::Kind::kSplit, std::move(dataset));
  const std::array shares = {training_share, 1 - training_share};
  const learn::Split split = learn::SplitAt(Assign(design, shares, random), 1);
  if (split.test.empty()) {
    throw BadInput("That split leaves no rows to test on. Train on a smaller share.", "split");
  }
  TestOwnRows(design, Gather(design.dataset.labelled, split.test));
  design.fold_of.resize(design.rows.size());
  CheckClasses(design);
  return design;
}

Design TestTable(table::Dataset dataset, const table::Table& test) {
  Design design = Begin(Design::Kind::kTest, std::move(dataset));
  try {
    MatchTest(design, test);
  } catch (const Error& error) {
    throw Error(error.Code(), Format("Test table: {}", error.what()), "test");
  }
  design.fold_of.resize(design.rows.size());
  WarnOfOverlap(design);
  return design;
}

void ShuffleLabels(table::Dataset& dataset, Random random) {
  std::vector<uint32_t> labels = Gather(dataset.labels, dataset.labelled);
  random.Shuffle(labels);
  for (size_t place = 0; place < labels.size(); ++place) {
    dataset.labels[dataset.labelled[place]] = labels[place];
  }
}

}  // namespace credence::evaluate
