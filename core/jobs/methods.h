// What all methods share: declared parameters, a preset and a seed.
#pragma once

#include "core/base/method.h"
#include "core/jobs/job.h"

namespace credence::jobs {

struct Parameter {
  std::string_view name;
  std::string_view title;
  std::string_view help;
  ParameterKind kind;
  ParameterValue initial;
  ParameterValue paper;  // Its value under the paper preset.
  std::optional<double> min;
  std::optional<double> max;
  std::optional<std::vector<std::string_view>> choices;
};

struct Method {
  std::string_view id;
  std::string_view title;
  std::string_view summary;
  std::vector<Parameter> parameters;
};

struct MethodOptions {
  std::optional<Preset> preset = {};  // `paper` gives the settings of the method's paper.
  Values set = {};  // Values for declared parameters, by name. An unknown name is an error.
  uint32_t seed = 1;

  [[nodiscard]] bool IsPaper() const { return preset == Preset::kPaper; }
  [[nodiscard]] Settings For(const base::Method& method) const {
    return Settings(method.parameters, preset.value_or(Preset::kDefault), set);
  }
};

// The ways to fuse votes, the default first.
Job<std::vector<Method>> ListFusionMethods();
// Dempster's rule is first.
Job<std::vector<Method>> ListCombinationRules();
// The ways to select features, the default first.
Job<std::vector<Method>> ListSelectMethods();
// Every learner, the default first.
Job<std::vector<Method>> ListModels();
// The ways to verify, the default first.
Job<std::vector<Method>> ListAuthorshipMethods();
// What `readCrawl` takes as `set`.
Job<std::vector<Parameter>> CrawlParameters();

}  // namespace credence::jobs
