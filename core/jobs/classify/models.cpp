#include "core/jobs/classify/models.h"

#include "core/learn/apply/cell_map.h"
#include "core/learn/save/model_file.h"
#include "core/learn/train/repeats.h"

namespace credence::jobs {
namespace {

Model Describe(learn::Pipeline pipeline) {
  const ModelHandle it = Hold(std::move(pipeline));
  return {.handle = it,
          .model = it->learner->method.id,
          .title = it->learner->method.title,
          .settings = it->settings,
          .rows = it->rows,
          .target = it->target,
          .classes = it->classes,
          .positive = it->classes[it->positive],
          .features = it->encoder.Specs(),
          .identifiers = it->identifiers,
          .threshold = it->threshold,
          .calibrated = it->calibrated,
          .holds_training_rows = it->model->HoldsTrainingRows(),
          .cells = it->model->MemoryCells().labels.size(),
          .summary = Summarise(it->summary, it->classes),
          .notes = it->notes};
}

PlacedPoints Describe(const learn::PlacedPoints& points) {
  return {points.x, points.y, {std::from_range, points.labels}};
}

}  // namespace

TrainedModel Train(const TableHandle& table, const TrainOptions& options, const Context& context) {
  const learn::Recipe recipe =
      Enter({Choose(options.model, options)}, options, *table).front().recipe;
  table::Dataset dataset = MakeDataset(*table, options, context.Part(0.03));
  learn::GroupRepeats(dataset);
  learn::Trained trained =
      learn::Train(dataset, dataset.labelled, recipe, Random(options.seed), context.Part(0.97));
  dataset.warnings.append_range(trained.warnings);
  trained.pipeline.notes = options.notes;
  return {Describe(std::move(trained.pipeline)), dataset.excluded, dataset.warnings};
}

Model WithThreshold(const ModelHandle& model, double threshold) {
  learn::Pipeline pipeline = *model;
  pipeline.threshold = RuleOf({.threshold = threshold}).transform([](auto it) { return it.value; });
  return Describe(std::move(pipeline));
}

Packed<char> SaveModel(const ModelHandle& model) {
  return {std::from_range, learn::SaveModel(*model)};
}

Model ParseModel(Bytes text) { return Describe(learn::LoadModel(text)); }

CellMap GetCellMap(const ModelHandle& model, const TableHandle& table, const Context& context) {
  if (table->Rows() == 0) throw BadInput("The table has no rows to draw.");
  const table::Table target = learn::PickColumns(*table, {&model->target, 1});
  const std::vector<uint32_t> labels = target.Columns() == 0
                                           ? std::vector(table->Rows(), table::kMissingCode)
                                           : learn::MatchClasses(target[0], model->classes);
  const learn::CellMap map =
      MapCells(*model, learn::MatchColumns(*table, model->encoder.Specs()), labels, context);
  return {model->classes, Describe(map.rows), Describe(map.cells)};
}

}  // namespace credence::jobs
