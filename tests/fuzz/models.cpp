#include <memory>
#include <utility>

#include "core/learn/registry.h"
#include "core/learn/save/model_file.h"
#include "tests/core/learn/made_up.h"
#include "tests/fuzz/subject.h"

namespace credence::fuzzing {
namespace {

table::Dataset Rows(std::vector<size_t> counts) {
  return learn::MakeUp({.counts = std::move(counts), .noise = 0, .nominal = 1, .missing = 0.05});
}

// With a checksum that fits again, or else no damage would get past it.
std::string Damage(std::string file, Random& random) {
  Json document = Json::parse(file, nullptr, /*allow_exceptions=*/false);
  if (!document.contains("pipeline") || random.Below(20) == 0) {
    return DamageJson(std::move(file), random);
  }
  Json& pipeline = document["pipeline"];
  Json& part = pipeline.contains("model") && random.Below(2) == 0 ? pipeline["model"] : pipeline;
  part = Json::parse(DamageJson(part.dump(), random), nullptr, /*allow_exceptions=*/false);
  if (part.is_discarded()) part = nullptr;
  document["checksum"] = learn::ModelChecksum(pipeline);
  return document.dump();
}

bool Check(std::string_view file) {
  static const table::Table table = Rows({2, 2, 2}).features;
  try {
    learn::Scoring scoring(std::make_shared<learn::Pipeline>(learn::LoadModel(file)), {});
    const table::Table scores = scoring.Score(table, Harness());
    for (const std::string& name : scoring.GetPipeline().classes) {
      for (const double probability : scores[scores.Require("p_" + name, "")].numbers) {
        Ensure(probability >= 0 && probability <= 1.001, "a probability is from 0 to 1");
      }
    }
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Subject ModelSubject() {
  Subject subject = {.samples = {}, .damage = Damage, .check = Check};
  for (const table::Dataset& rows : {Rows({10, 8}), Rows({6, 6, 6})}) {
    for (const learn::Learner& learner : learn::Learners()) {
      subject.samples.push_back(learn::SaveModel(TrainOnAll(rows, RecipeOf(learner))));
    }
  }
  return subject;
}

}  // namespace credence::fuzzing
