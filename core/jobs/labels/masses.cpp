#include "core/jobs/labels/masses.h"

#include "core/evidence/mass_file.h"
#include "core/evidence/rules.h"

namespace credence::jobs {
namespace {

// Past these, a reply would be too large to use.
constexpr size_t kMaxFocalsShown = 100'000;
constexpr size_t kMaxSourcesCompared = 16;

RuleResult Apply(const evidence::Rule& rule, const evidence::MassFile& file,
                 const Context& context) {
  const auto [mass, conflict] = rule.combine(file.sources, context);
  RuleResult result = {rule.method.id, conflict, conflict == 1, {}, {}};
  if (!mass) return result;
  std::vector<evidence::Focal> focals(std::from_range, mass->Focals());
  if (focals.size() > kMaxFocalsShown) {
    throw TooLarge(Format("The result has {} focal sets, and the limit is {}. Use fewer sources.",
                          focals.size(), kMaxFocalsShown));
  }
  std::ranges::stable_sort(focals, std::greater(), &evidence::Focal::mass);
  for (const auto& [set, value] : focals) {
    FocalMass& focal = result.masses.emplace_back(FocalMass{{}, value});
    for (size_t k = 0; k < file.frame.size(); ++k) {
      if (evidence::Contains(set, evidence::Singleton(k))) focal.set.push_back(file.frame[k]);
    }
  }
  const auto shares = mass->Pignistic();
  for (size_t k = 0; shares && k < file.frame.size(); ++k) {
    const evidence::Subset one = evidence::Singleton(k);
    result.hypotheses.push_back(
        {file.frame[k], (*shares)[k], mass->Belief(one), mass->Plausibility(one)});
  }
  return result;
}

evidence::MassFile ReadSources(const std::string& text, const DiscountOptions& options) {
  evidence::MassFile file = evidence::ParseMassFile(text);
  for (evidence::Mass& source : file.sources) source = source.Discounted(options.discount);
  return file;
}

MassSources Describe(const evidence::MassFile& file) {
  MassSources described = {file.frame, file.names, {}};
  for (size_t a = 0; a < file.sources.size() && file.sources.size() <= kMaxSourcesCompared; ++a) {
    for (size_t b = a + 1; b < file.sources.size(); ++b) {
      described.distances.push_back(
          {{file.names[a], file.names[b]}, JousselmeDistance(file.sources[a], file.sources[b])});
    }
  }
  return described;
}

}  // namespace

Combination CombineText(const std::string& text, const CombineOptions& options,
                        const Context& context) {
  const evidence::Rule& rule = FindMethod(evidence::Rules(), options.rule, "rule");
  const evidence::MassFile file = ReadSources(text, options);
  return {Describe(file), Apply(rule, file, context)};
}

RuleComparison CompareOnText(const std::string& text, const DiscountOptions& options,
                             const Context& context) {
  const evidence::MassFile file = ReadSources(text, options);
  auto reply = Derive<RuleComparison>(Describe(file));
  const double share = 1 / static_cast<double>(evidence::Rules().size());
  for (const evidence::Rule& rule : evidence::Rules()) {
    try {
      reply.results.push_back(Apply(rule, file, context.Part(share)));
    } catch (const Error& error) {
      if (error.Code() == ErrorCode::kCancelled) throw;
      reply.refusals.push_back({rule.method.id, error.what()});
    }
  }
  return reply;
}

}  // namespace credence::jobs
