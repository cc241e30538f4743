#include "core/authorship/verify/paper.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

using enum AuthorGraphs;

// For each option.
using Similarities = std::array<std::vector<ComparedGraph>, 3>;

std::vector<PaperSetting> Grid(const PaperOptions& options, bool can_choose) {
  if (!can_choose) {
    return {{options.graphs.value_or(kDocuments), options.cosine.value_or(false),
             options.threshold.value_or(0.5)}};
  }
  std::vector<PaperSetting> grid;
  for (const AuthorGraphs graphs : {kDocuments, kCommunitiesOfEach, kCommunitiesOfAll}) {
    for (const bool cosine : {false, true}) {
      if (options.graphs.value_or(graphs) != graphs || options.cosine.value_or(cosine) != cosine) {
        continue;
      }
      for (int tenths = 1; tenths <= (options.threshold ? 1 : 10); ++tenths) {
        grid.push_back({graphs, cosine, options.threshold.value_or(tenths / 10.0)});
      }
    }
  }
  return grid;
}

// Calls visit(texts) for each group of known texts that makes one graph.
template <typename Visit>
void ForEachGroup(const Problem& problem, AuthorGraphs graphs, Visit&& visit) {
  const std::span<const TextPtr> known = problem.known;
  const size_t step = graphs == kCommunitiesOfAll ? known.size() : 1;
  for (size_t at = 0; at < known.size(); at += step) visit(known.subspan(at, step));
}

Key KeyOfGroup(std::span<const TextPtr> texts) {
  Key key = kEmptyKey;
  for (const TextPtr& text : texts) key = Extend(key, text->Fingerprint());
  return key;
}

// The chief communities of every group of texts, found once however often the group recurs.
class Subgraphs {
 public:
  void Want(std::span<const TextPtr> texts) {
    if (keys_.Add(KeyOfGroup(texts)) == groups_.size()) groups_.push_back(texts);
  }

  void Find(const PaperOptions& options, const Context& context) {
    found_.resize(groups_.size());
    ParallelTasks(context, groups_.size(), 0, [&](size_t group, const Context& part) {
      const WordGraph whole = BuildWordGraph(groups_[group], {true, options.directed});
      const graph::Communities communities =
          options.louvain ? graph::LouvainCommunities(whole.graph, Random(options.seed), part)
                          : graph::EdgeBetweennessCommunities(whole.graph, part);
      for (uint32_t at = 0; at < std::min(options.subgraphs, communities.sizes.size()); ++at) {
        if (communities.sizes[at] < options.smallest_subgraph) break;
        std::vector<uint32_t> vertices;
        for (uint32_t vertex = 0; vertex < whole.graph.vertices; ++vertex) {
          if (communities.of_vertex[vertex] == at) vertices.push_back(vertex);
        }
        found_[group].push_back(Subgraph(whole, vertices));
      }
    });
  }

  [[nodiscard]] std::span<const WordGraph> Of(std::span<const TextPtr> texts) const {
    return found_[keys_.Find(KeyOfGroup(texts))];
  }

 private:
  KeyIndex keys_;
  std::vector<std::span<const TextPtr>> groups_;
  std::vector<std::vector<WordGraph>> found_;
};

std::vector<ComparedGraph> CompareWith(const Problem& problem, AuthorGraphs graphs,
                                       const Subgraphs& subgraphs, const Context& context) {
  const WordGraph questioned = BuildWordGraph({&problem.questioned, 1}, {.ascii = true});
  std::vector<ComparedGraph> all;
  ForEachGroup(problem, graphs, [&](std::span<const TextPtr> texts) {
    const std::string name = texts.size() == 1 ? texts.front()->Name() : "All known texts";
    if (graphs == kDocuments) {
      const WordGraph known = BuildWordGraph(texts, {.ascii = true});
      return all.push_back({name, CompareGraphs(known, questioned, context.Part(0))});
    }
    int number = 0;
    for (const WordGraph& community : subgraphs.Of(texts)) {
      all.push_back({Format("{}, community {}", name, ++number),
                     CompareGraphs(community, questioned, context.Part(0))});
    }
  });
  return all;
}

// What each problem needs, for the options that `wanted` gives it.
std::vector<Similarities> MeasureAll(std::span<const Problem> problems,
                                     const std::vector<std::vector<AuthorGraphs>>& wanted,
                                     const PaperOptions& options, const Context& context) {
  Subgraphs subgraphs;
  for (size_t index = 0; index < problems.size(); ++index) {
    for (const AuthorGraphs graphs : wanted[index]) {
      if (graphs == kDocuments) continue;
      ForEachGroup(problems[index], graphs, [&](auto texts) { subgraphs.Want(texts); });
    }
  }
  subgraphs.Find(options, context.Part(0.9));
  std::vector<Similarities> all(problems.size());
  ParallelFor(context, problems.size(), 1, [&](size_t index, size_t /*end*/) {
    for (const AuthorGraphs graphs : wanted[index]) {
      all[index][static_cast<size_t>(graphs)] =
          CompareWith(problems[index], graphs, subgraphs, context);
    }
  });
  return all;
}

bool VotesSame(const Similarities& similarities, const PaperSetting& setting) {
  const std::vector<ComparedGraph>& all = similarities[static_cast<size_t>(setting.graphs)];
  const auto passed = std::ranges::count_if(all, [&](const ComparedGraph& it) {
    const auto [cosine, euclidean] = it.comparison.similarity;
    return (setting.cosine ? cosine : euclidean) >= setting.threshold;
  });
  return 2 * static_cast<size_t>(passed) > all.size();
}

Weight Vote(bool same) { return {.answer = same ? Answer::kSame : Answer::kDifferent}; }

// The setting that is right most often on the labelled problems that share no text with this one.
PaperSetting Choose(std::span<const PaperSetting> grid, std::span<const LabelledProblem> labelled,
                    std::span<const Similarities> measured, Verdict& verdict) {
  const Origins origins(verdict.compared.Texts());
  std::vector<TrackRecord> records(grid.size());
  std::vector<double> right(grid.size());
  for (size_t index = 0; index < labelled.size(); ++index) {
    if (origins.Overlaps(Origins(labelled[index].problem.Texts()))) continue;
    for (size_t at = 0; at < grid.size(); ++at) {
      const bool same = VotesSame(measured[index], grid[at]);
      records[at].Add(Vote(same), labelled[index].same);
      right[at] += same == labelled[index].same;
    }
  }
  const uint32_t best = numeric::Largest(right, 1).front();
  verdict.record = records[best];
  return grid[best];
}

}  // namespace

std::vector<PaperVerdict> VerifyAsPaper(std::span<const Problem> problems,
                                        std::span<const LabelledProblem> labelled,
                                        const PaperOptions& options, const Context& context) {
  const std::vector<PaperSetting> grid = Grid(options, !labelled.empty());
  std::vector<AuthorGraphs> in_grid;
  for (const PaperSetting& setting : grid) {
    if (in_grid.empty() || in_grid.back() != setting.graphs) in_grid.push_back(setting.graphs);
  }
  std::vector<Problem> training;
  for (const LabelledProblem& it : labelled) training.push_back(it.problem);
  const double share =
      static_cast<double>(training.size()) / static_cast<double>(training.size() + problems.size());
  const std::vector<Similarities> measured =
      MeasureAll(training, {training.size(), in_grid}, options, context.Part(share));

  std::vector<PaperVerdict> results(problems.size());
  std::vector<std::vector<AuthorGraphs>> wanted;
  for (size_t index = 0; index < problems.size(); ++index) {
    PaperVerdict& result = results[index];
    result.verdict.basis = Basis::kPaper;
    result.verdict.compared = problems[index];
    result.setting = Choose(grid, labelled, measured, result.verdict);
    wanted.push_back({result.setting.graphs});
  }
  std::vector<Similarities> judged = MeasureAll(problems, wanted, options, context);
  for (size_t index = 0; index < problems.size(); ++index) {
    PaperVerdict& result = results[index];
    result.verdict.weight = Vote(VotesSame(judged[index], result.setting));
    result.graphs = std::move(judged[index][static_cast<size_t>(result.setting.graphs)]);
  }
  return results;
}

}  // namespace credence::authorship
