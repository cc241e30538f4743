#include "core/jobs/methods.h"

#include <cmath>

#include "core/authorship/verify/methods.h"
#include "core/crawl/settings.h"
#include "core/evidence/rules.h"
#include "core/fusion/methods/fuser.h"
#include "core/learn/registry.h"
#include "core/select/select.h"

namespace credence::jobs {
namespace {

std::vector<Parameter> Describe(std::span<const base::Parameter> parameters) {
  const auto bound = [](double it) { return std::isfinite(it) ? std::optional(it) : std::nullopt; };
  std::vector<Parameter> list;
  for (const base::Parameter& it : parameters) {
    list.push_back({it.name, it.title, it.help, it.kind, it.initial, it.paper.value_or(it.initial),
                    bound(it.min), bound(it.max),
                    it.choices.empty() ? std::nullopt : std::optional(it.choices)});
  }
  return list;
}

template <typename Entry>
std::vector<Method> List(const std::vector<Entry>& entries) {
  return {std::from_range, std::views::transform(entries, [](const Entry& entry) -> Method {
            const auto& [id, title, summary, parameters] = entry.method;
            return {id, title, summary, Describe(parameters)};
          })};
}

}  // namespace

std::vector<Method> ListFusionMethods() { return List(fusion::FusionMethods()); }
std::vector<Method> ListCombinationRules() { return List(evidence::Rules()); }
std::vector<Method> ListSelectMethods() { return List(select::Selectors()); }
std::vector<Method> ListModels() { return List(learn::Learners()); }
std::vector<Method> ListAuthorshipMethods() { return List(authorship::VerifyMethods()); }
std::vector<Parameter> CrawlParameters() { return Describe(crawl::CrawlParameters()); }

}  // namespace credence::jobs
