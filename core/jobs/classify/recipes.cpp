#include "core/jobs/classify/recipes.h"

#include "core/learn/registry.h"

namespace credence::jobs {
namespace {

// Hands each shared `name` to the choices that declare it, and each `model.name` to that model's.
// What a choice already has stays, and `model.name` goes before `name`.
template <typename Map>
void ShareOut(const Map& shared, std::vector<ModelChoice>& choices, Map ModelChoice::* own,
              const std::string& option) {
  for (const bool qualified : {true, false}) {
    for (const auto& [key, value] : shared) {
      if (key.contains('.') != qualified) continue;
      const size_t dot = key.find('.');
      const std::string name = qualified ? key.substr(dot + 1) : key;
      std::vector<std::string_view> declared;
      bool taken = false;
      for (ModelChoice& choice : choices) {
        if (qualified && choice.model != key.substr(0, dot)) continue;
        for (const base::Parameter& parameter :
             learn::FindLearner(choice.model).method.parameters) {
          if (!std::ranges::contains(declared, parameter.name)) declared.push_back(parameter.name);
          if (parameter.name != name) continue;
          (choice.*own).emplace(name, value);
          taken = true;
        }
      }
      if (taken) continue;
      throw BadOption(
          declared.empty()
              ? Format("{} is for a model that was not chosen.", Quote(key))
              : Format("There is no parameter {}. Use {}.", Quote(key), ListAlternatives(declared)),
          option);
    }
  }
}

// The steps around the learner.
learn::Recipe StepsOf(const RecipeOptions& options, Preset preset, const table::Table& table,
                      bool variants) {
  learn::Recipe recipe = {.preset = preset,
                          .containers = options.containers,
                          .threshold = RuleOf(options).value_or(learn::ThresholdRule{})};
  const bool selects = options.select.value_or(Selection::kNone) != Selection::kNone;
  if (variants && selects) throw BadOption("The variants include every way to select.", "select");
  if (selects || variants) {
    using enum select::SelectMethod;
    recipe.select =
        SelectionBy(options.select == Selection::kTpp ? kTpp : kTppFca,
                    {.preset = preset, .seed = options.seed}, options.features.value_or(0));
  } else if (options.features) {
    throw BadOption("A number of features needs a way to select them.", "select");
  }
  if (!options.confidence) return recipe;
  if (!recipe.containers && !variants) {
    throw BadOption("A confidence column needs containers to fill.", "containers");
  }
  recipe.confidence = table.Share(table.Require(*options.confidence, "confidence"));
  if (recipe.confidence->kind != table::ColumnKind::kNumber) {
    throw BadOption("The confidence column must hold numbers.", "confidence");
  }
  return recipe;
}

evaluate::Entrant EnterOne(const ModelChoice& choice, learn::Recipe recipe,
                           std::span<const evaluate::Entrant> earlier) {
  recipe.learner = &learn::FindLearner(choice.model);
  recipe.search = choice.search;
  if (std::ranges::any_of(std::views::values(recipe.search), std::ranges::empty)) {
    throw BadOption("search needs a list of values for each name.", "search");
  }
  const base::Method& method = recipe.learner->method;
  const std::string name = choice.name.value_or(choice.model);
  try {
    recipe.settings = Settings(method.parameters, recipe.preset, choice.set).All();
    Candidates(recipe);
  } catch (const Error& error) {
    throw BadOption(Format("{}: {}", name, error.what()), error.Option());
  }
  std::string suffix;
  const auto is_taken = [&](const std::string& it) {
    return it == "majority" || std::ranges::contains(earlier, it, &evaluate::Entrant::name);
  };
  for (int copy = 2; is_taken(name + suffix); ++copy) suffix = Format(" ({})", copy);
  return {name + suffix, (name == method.id ? std::string(method.title) : name) + suffix,
          std::move(recipe)};
}

}  // namespace

std::optional<learn::ThresholdRule> RuleOf(const ThresholdOptions& options) {
  using enum learn::ThresholdRule::By;
  constexpr double kAboveAll = 1 + 1e-9;  // The threshold that a probability of 1 does not reach.
  const auto& [threshold, false_alarms, cost] = options;
  if (threshold.has_value() + false_alarms.has_value() + cost.has_value() > 1) {
    throw BadOption("Give one of a threshold, a false-alarm rate and a cost.");
  }
  if (false_alarms) return {{kFalseAlarms, *false_alarms}};
  if (cost) return {{kCost, *cost}};
  if (!threshold) return std::nullopt;
  if (*threshold >= 0 && *threshold < kAboveAll) return {{kValue, *threshold}};
  throw BadOption(Format("threshold must be a number from 0 to 1, not \"{}\".", *threshold),
                  "threshold");
}

ModelChoice Choose(const std::optional<std::string>& model, const MethodOptions& options) {
  if (!model && options.IsPaper()) {
    throw BadOption("The paper preset needs a model, such as airs1 or twin-svm.", "model");
  }
  return {model.value_or(std::string(learn::Learners().front().method.id))};
}

std::vector<evaluate::Entrant> Enter(std::vector<ModelChoice> choices, const RecipeOptions& options,
                                     const table::Table& table, bool variants) {
  ShareOut(options.set, choices, &ModelChoice::set, "set");
  ShareOut(options.search, choices, &ModelChoice::search, "search");
  std::vector<evaluate::Entrant> entrants;
  entrants.reserve(choices.size());
  for (const ModelChoice& choice : choices) {
    const Preset preset = choice.preset.value_or(options.preset.value_or(Preset::kDefault));
    entrants.push_back(EnterOne(choice, StepsOf(options, preset, table, variants), entrants));
  }
  return variants ? WithVariants(entrants) : entrants;
}

TrainOptions OptionsOf(const learn::Recipe& recipe, uint32_t seed) {
  TrainOptions options;
  options.seed = seed;
  if (recipe.learner == nullptr) return options;
  options.model = recipe.learner->method.id;
  options.set = recipe.settings;
  options.search = recipe.search;
  options.containers = recipe.containers;
  if (recipe.preset == Preset::kPaper) options.preset = recipe.preset;
  if (recipe.containers && recipe.confidence) options.confidence = recipe.confidence->name;
  if (!recipe.select) return options;
  options.select =
      recipe.select->method == select::SelectMethod::kTpp ? Selection::kTpp : Selection::kTppFca;
  options.features = recipe.select->count;
  return options;
}

std::vector<TrainingFigure> Summarise(std::span<const learn::Figure> summary,
                                      std::span<const std::string> classes) {
  std::vector<TrainingFigure> figures;
  for (const auto& [name, value, deviation, of_class] : summary) {
    figures.push_back(
        {name, value, deviation, of_class.transform([&](uint32_t it) { return classes[it]; })});
  }
  return figures;
}

}  // namespace credence::jobs
