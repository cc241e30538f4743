// Labelling a crawl's hosts, ranking the rest, and looking at one of them.
#pragma once

#include "core/jobs/classify/models.h"
#include "core/jobs/crawl/features.h"
#include "core/jobs/tables/columns.h"

namespace credence::jobs {

// What is known of each host.
struct StoredHosts {
  HostFeaturesHandle features;
  std::shared_ptr<const table::Column> labels;
  std::string spam;                 // Its label, folded.
  std::vector<double> scores = {};  // Empty until a model has ranked the hosts.
};

using HostsHandle = Handle<const StoredHosts>;

struct LabelOptions {
  // As `readHosts` gives them. A later list overrules an earlier one, and takes its word for spam.
  std::vector<TableHandle> lists = {};
  // The class of spam. By default the one that a word such as `spam` or `1` names, or the rarest.
  std::optional<std::string> positive;
};

struct LabelledHosts {
  HostsHandle handle;
  // The features, then `label`. Seeds have none, which keeps them out of training and testing.
  Table table;
  Table labelled;  // Its rows that have a label.
  // For `evaluate` and `train`. They leave out the ranks that depend on the size of the crawl.
  table::RoleOptions roles;
  std::vector<ClassCount> classes;
  size_t seeds_left_out;  // How many labels were dropped because their hosts are seeds.
  Warnings warnings;
};

struct Ranking {
  struct Doubtful {
    std::string host;
    double score;
  };
  HostsHandle handle;
  // The hosts that have no label and are no seeds, likeliest spam first: `host`, `score`,
  // `indegree`, `outdegree`, `reciprocity` and `pagerank_relative`.
  Table table;
  double threshold;
  size_t flagged;                  // How many of them reach the threshold.
  std::vector<Doubtful> doubtful;  // The few whose labels would teach the model most.
};

struct NeighbourhoodOptions {
  std::string host;
  Within<0, 1000> most = 60;  // Other hosts.
};

struct Neighbour {
  enum class By { kSeed, kLabel };
  struct Known {
    By by;
    bool spam;
  };
  std::string host;
  uint32_t row;  // In the table of features, from 1.
  double indegree;
  MaybeNumber outdegree;  // Null if it was not crawled.
  double rank;            // Its PageRank over the mean.
  std::optional<Known> known;
  std::optional<double> score;  // For a host that a ranking lists.
};

struct Neighbourhood {
  // The host itself, an even sample of its neighbours and, if there is room, some of theirs.
  std::vector<Neighbour> hosts;
  std::vector<graph::Edge> links;  // All links among them, by position.
  size_t neighbours;               // How many neighbours it has in all.
};

// Lays lists of labels over the features.
Job<LabelledHosts> LabelHosts(const HostFeaturesHandle& features, const LabelOptions& options);

// A score is the model's probability of its positive class.
Job<Ranking> RankHosts(const HostsHandle& hosts, const ModelHandle& model, const Context& context);

// `hosts` is from `labelHosts` or `rankHosts`.
Job<Neighbourhood> HostNeighbourhood(const HostsHandle& hosts, const NeighbourhoodOptions& options);

}  // namespace credence::jobs
