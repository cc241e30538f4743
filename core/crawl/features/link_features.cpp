#include "core/crawl/features/link_features.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "core/base/format.h"
#include "core/graph/pagerank.h"
#include "core/graph/supporters.h"
#include "core/numeric/ratio.h"

namespace credence::crawl {
namespace {

using Numbers = std::vector<double>;

struct Degrees {
  uint32_t in = 0;
  uint32_t out = 0;
};

struct Local {
  Numbers indegree, outdegree, reciprocity, assortativity, avgin_of_out, avgout_of_in, prsigma;
};

Degrees SumDegrees(std::span<const uint32_t> hosts, const Degrees* degrees) {
  Degrees sums;
  for (const uint32_t host : hosts) {
    sums.in += degrees[host].in;
    sums.out += degrees[host].out;
  }
  return sums;
}

// From the first value, so that equal values give exactly 0.
double Spread(std::span<const uint32_t> hosts, const Numbers& values) {
  double sum = 0;
  double squares = 0;
  for (const uint32_t host : hosts) {
    const double gap = values[host] - values[hosts.front()];
    sum += gap;
    squares += gap * gap;
  }
  const double mean = numeric::Ratio(sum, hosts.size());
  return std::sqrt(std::abs(numeric::Ratio(squares, hosts.size()) - mean * mean));
}

[[gnu::noinline]] void DescribeHosts(const Crawl& crawl, const Degrees* degrees,
                                     const graph::Adjacency& mutual, const Numbers& pagerank,
                                     size_t begin, size_t end, Local& local) {
  for (size_t host = begin; host < end; ++host) {
    const double in = degrees[host].in;
    const double out = crawl.is_crawled[host] ? degrees[host].out : numeric::kUndefined;
    const Degrees sources = SumDegrees(crawl.graph.in[host], degrees);
    const Degrees targets = SumDegrees(crawl.graph.out[host], degrees);
    const double around = 0.0 + sources.in + sources.out + targets.in + targets.out;
    local.indegree[host] = in;
    local.outdegree[host] = out;
    local.reciprocity[host] = numeric::Ratio(mutual.Degree(host), out);
    local.assortativity[host] = (in + out) / numeric::Ratio(around, in + out);
    local.avgin_of_out[host] = numeric::Ratio(targets.in, out);
    local.avgout_of_in[host] = numeric::Ratio(sources.out, in);
    local.prsigma[host] = Spread(crawl.graph.in[host], pagerank);
  }
}

Local DescribeLocally(const Crawl& crawl, const Numbers& pagerank, const Context& context) {
  const graph::LinkGraph& graph = crawl.graph;
  std::vector<Degrees> degrees(crawl.Hosts());
  for (size_t host = 0; host < degrees.size(); ++host) {
    degrees[host] = {.in = graph.in.Degree(host), .out = graph.out.Degree(host)};
  }
  const graph::Adjacency mutual = graph::MutualLinks(graph, context.Part(0.5));
  const Numbers blank(crawl.Hosts());
  Local local = {blank, blank, blank, blank, blank, blank, blank};
  ParallelFor(context, crawl.Hosts(), graph::kVertexTile, [&](size_t begin, size_t end) {
    DescribeHosts(crawl, degrees.data(), mutual, pagerank, begin, end, local);
  });
  return local;
}

struct Ranks {
  Numbers page, trust, antitrust;  // The last two are empty without their seeds.
  std::chrono::duration<double> page_time = {};
};

Ranks ComputeRanks(const Crawl& crawl, const Seeds& seeds, const Context& context) {
  const graph::LinkGraph& graph = crawl.graph;
  const double damping = crawl.options.damping;
  Ranks ranks;
  ParallelTasks(context, 3, 100.0 * crawl.Hosts(), [&](size_t task, const Context& part) {
    if (task == 0) {
      const auto start = std::chrono::steady_clock::now();
      ranks.page = graph::PageRank(graph.in, graph.out, {}, damping, part);
      ranks.page_time = std::chrono::steady_clock::now() - start;
    } else if (task == 1 && !seeds.trusted.empty()) {
      ranks.trust = graph::PageRank(graph.in, graph.out, seeds.trusted, damping, part);
    } else if (task == 2 && !seeds.spam.empty()) {
      // Distrust runs against the links, to those who link to spam (Krishnan and Raj, 2006).
      ranks.antitrust = graph::PageRank(graph.out, graph.in, seeds.spam, damping, part);
    }
  });
  for (size_t host = 0; host < ranks.antitrust.size(); ++host) {
    if (!crawl.is_crawled[host] && ranks.antitrust[host] == 0)
      ranks.antitrust[host] = numeric::kUndefined;
  }
  return ranks;
}

class Builder {
 public:
  explicit Builder(const Crawl& crawl) : crawl_(crawl) {}

  void AddLocal(Local local) {
    Add("indegree", std::move(local.indegree));
    Add("outdegree", std::move(local.outdegree));
    Add("reciprocity", std::move(local.reciprocity));
    Add("assortativity", std::move(local.assortativity));
    Add("avgin_of_out", std::move(local.avgin_of_out));
    Add("avgout_of_in", std::move(local.avgout_of_in));
    AddRank("prsigma", std::move(local.prsigma));
  }

  void AddRank(const std::string& name, Numbers rank) {
    if (rank.empty()) return;
    Add(name, std::move(rank));
    result_.size_bound.push_back(name);
  }

  void AddSupporters(Random random, const Context& context) {
    const bool is_exact = crawl_.Hosts() <= crawl_.options.exact_hosts;
    result_.supporter_error = is_exact ? 0 : graph::kSupporterError;
    const auto count = [&](const table::Column& groups, const Context& part) {
      return is_exact ? graph::CountSupporters(crawl_.graph.in, groups.codes, part)
                      : graph::EstimateSupporters(crawl_.graph.in, groups.codes, random, part);
    };
    const bool shares_domains = crawl_.domains->levels.size() < crawl_.Hosts();
    graph::Supporters hosts = count(*crawl_.hosts, context.Part(shares_domains ? 0.5 : 1));
    graph::Supporters sites = shares_domains ? count(*crawl_.domains, context) : hosts;
    for (size_t distance = 0; distance < graph::kSupporterDistances; ++distance) {
      // Two estimates can cross where the counts cannot.
      std::ranges::transform(sites[distance], hosts[distance], sites[distance].begin(),
                             std::ranges::min);
    }
    for (size_t distance = 1; distance < graph::kSupporterDistances; ++distance) {
      Add(Format("neighbors_{}", distance + 1), std::move(hosts[distance]));
    }
    for (size_t distance = 0; distance < graph::kSupporterDistances; ++distance) {
      Add(Format("siteneighbors_{}", distance + 1), std::move(sites[distance]));
    }
  }

  LinkFeatures Finish() {
    for (const std::string& rank : result_.size_bound) {
      Numbers relative = Find(rank);
      for (double& value : relative) value *= crawl_.Hosts();
      Add(rank + "_relative", std::move(relative));
    }
    for (const std::string& rank : result_.size_bound) {
      if (rank != "pagerank") AddRatio(rank, "pagerank");
    }
    AddRatio("indegree", "pagerank_relative");
    AddRatio("siteneighbors_1", "indegree");
    AddRatio("neighbors_2", "indegree");
    AddRatio("neighbors_3", "neighbors_2");
    AddRatio("neighbors_4", "neighbors_3");
    return std::move(result_);
  }

 private:
  void Add(std::string name, Numbers values) {
    result_.columns.push_back(table::NumberColumn(std::move(name), std::move(values)));
  }

  [[nodiscard]] const Numbers& Find(const std::string& name) const {
    return std::ranges::find(result_.columns, name, &table::Column::name)->numbers;
  }

  void AddRatio(const std::string& part, const std::string& whole) {
    Numbers ratio(crawl_.Hosts());
    std::ranges::transform(Find(part), Find(whole), ratio.begin(), numeric::Ratio);
    Add(Format("{}_over_{}", part, whole), std::move(ratio));
  }

  const Crawl& crawl_;
  LinkFeatures result_;
};

}  // namespace

LinkFeatures ComputeLinkFeatures(const Crawl& crawl, const Seeds& seeds, Random random,
                                 const Context& context) {
  constexpr size_t kTruncations = 4;
  Ranks ranks = ComputeRanks(crawl, seeds, context.Part(0.3));
  auto truncated =
      graph::TruncatedPageRanks(crawl.graph, ranks.page, kTruncations, context.Part(0.05));
  Builder builder(crawl);
  builder.AddLocal(DescribeLocally(crawl, ranks.page, context.Part(0.1)));
  builder.AddRank("pagerank", std::move(ranks.page));
  for (size_t distance = 0; distance < kTruncations; ++distance) {
    builder.AddRank(Format("truncatedpagerank_{}", distance + 1), std::move(truncated[distance]));
  }
  builder.AddRank("trustrank", std::move(ranks.trust));
  builder.AddRank("antitrustrank", std::move(ranks.antitrust));
  builder.AddSupporters(random, context);
  LinkFeatures features = builder.Finish();
  features.pagerank_seconds = ranks.page_time.count();
  return features;
}

}  // namespace credence::crawl
