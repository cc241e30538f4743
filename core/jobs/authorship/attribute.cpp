#include "core/jobs/authorship/attribute.h"

#include "core/authorship/wording.h"

namespace credence::jobs {
namespace {

AttributedText Describe(const std::string& file, const authorship::Attribution& result) {
  AttributedText reply = {
      file, {}, {}, {}, result.headline, result.ranking, ListFindings(result.findings)};
  if (result.ranking.empty()) return reply;
  reply.none = result.none;
  reply.probability = result.named ? result.ranking.front().probability : result.none;
  if (result.named) reply.author = result.ranking.front().author;
  return reply;
}

}  // namespace

Attribution Attribute(const std::vector<GivenText>& texts, const AttributeOptions& options,
                      const Context& context) {
  const Editor edit(options.set);
  const std::vector<authorship::Author> candidates =
      ChooseCandidates(edit(options.corpus), options.candidates);
  const std::vector<TextHandle> judged(std::from_range,
                                       std::views::transform(texts, &GivenText::handle));
  const auto [results, record] = authorship::Attribute(candidates, edit(judged, "texts"), context);

  Attribution reply = {{}, {record.all, 1.0 * record.all.ranked_first / record.all.texts, {}}, {}};
  for (const auto& [text, result] : std::views::zip(texts, results))
    reply.texts.push_back(Describe(text.name, result));
  for (const auto& [counts, author] : std::views::zip(record.authors, candidates)) {
    reply.leave_one_out.authors.push_back({counts, author.name});
  }
  if (record.by_passages) reply.warnings.push_back(authorship::wording::CutInThree());
  return reply;
}

authorship::RollingStyle RollingStyle(const TextHandle& text, const RollingOptions& options,
                                      const Context& context) {
  const Editor edit(options.set);
  std::vector<authorship::Author> candidates;
  if (options.corpus) candidates = ChooseCandidates(edit(*options.corpus), options.candidates);
  return Roll(*edit(text), candidates, context);
}

}  // namespace credence::jobs
