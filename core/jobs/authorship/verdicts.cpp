#include "core/jobs/authorship/verdicts.h"

#include "core/authorship/wording.h"

namespace credence::jobs {

std::vector<Finding> ListFindings(const Warnings& findings) {
  return {std::from_range,
          std::views::transform(findings, [](const Warning& it) { return Finding{it, it.code}; })};
}

Verdict Describe(const authorship::Verdict& verdict) {
  namespace wording = authorship::wording;
  const authorship::Weight& weight = verdict.weight;
  Verdict reply = {.value = verdict.Value(),
                   .verdict = weight.answer,
                   .headline = wording::Headline(verdict),
                   .meaning = wording::Meaning(verdict),
                   .basis = verdict.basis,
                   .findings = ListFindings(verdict.findings)};
  if (weight.answer != authorship::Answer::kCannotTell &&
      verdict.basis != authorship::Basis::kPaper) {
    reply.strength = weight.strength;
    reply.likelihood_ratio = weight.ratio;
    reply.capped = weight.capped;
    reply.prior = 0.5;
  }
  if (const std::string summary = wording::Record(verdict); !summary.empty()) {
    reply.record = {verdict.record.Of(weight), verdict.record.problems, summary};
  }
  return reply;
}

Verdict Describe(const authorship::PaperVerdict& result) {
  using enum GraphVote::Similarity;
  const auto [option, cosine, threshold] = result.setting;
  Verdict reply = Describe(result.verdict);
  GraphVote& vote =
      reply.vote.emplace(GraphVote{option, cosine ? kCosine : kEuclidean, threshold, {}});
  for (const auto& [name, it] : result.graphs) {
    vote.graphs.push_back({name, it.shared_words, it.similarity.cosine, it.similarity.euclidean});
  }
  return reply;
}

VerdictEvidence Explain(const authorship::Verdict& verdict, const Context& context) {
  VerdictEvidence evidence = {verdict.measures, verdict.impostors.size(), {}, {}};
  if (!verdict.placement) return evidence;
  const auto place = [](const auto& texts, const std::vector<double>& likenesses) {
    std::vector<VerdictEvidence::Placed> list;
    for (const auto& [text, likeness] : std::views::zip(texts, likenesses))
      list.push_back({text->Name(), likeness});
    return list;
  };
  const auto& [known, others, questioned] = *verdict.placement;
  const size_t closer = std::ranges::count_if(others, [&](double it) { return it >= questioned; });
  evidence.placement = {questioned, place(verdict.compared.known, known),
                        place(verdict.impostors, others), closer};
  evidence.habits = FindHabits(verdict.compared, verdict.impostors, context);
  return evidence;
}

}  // namespace credence::jobs
