#include "core/authorship/verify/methods.h"

namespace credence::authorship {
namespace {

using enum ParameterKind;
using namespace std::string_literals;

std::vector<Parameter> CommonParameters() {
  std::vector<Parameter> parameters = OmissionParameters();
  parameters.push_back({.name = "impostors",
                        .title = "Most impostors",
                        .help = "How many of the other people's texts to compare with.",
                        .kind = kInteger,
                        .initial = static_cast<double>(VerifyOptions().impostors),
                        .min = 2 * Impostors::kFewest,
                        .max = 2000});
  return parameters;
}

std::vector<Parameter> GraphParameters() {
  std::vector<Parameter> parameters = CommonParameters();
  parameters.insert(
      parameters.end(),
      {{.name = "procedure",
        .title = "Procedure",
        .help = "The settings below this one belong to the paper's vote.",
        .kind = kChoice,
        .initial = "calibrated"s,
        .paper = "vote"s,
        .choices = {"calibrated", "vote"}},
       {.name = "option",
        .title = "Author's graphs",
        .help = "A: each text. B: each text's communities. C: those of all texts merged.",
        .kind = kChoice,
        .initial = "auto"s,
        .choices = {"auto", "A", "B", "C"}},
       {.name = "similarity",
        .title = "Similarity",
        .help = "How two graphs' Dice values are compared.",
        .kind = kChoice,
        .initial = "auto"s,
        .choices = {"auto", "euclidean", "cosine"}},
       {.name = "threshold",
        .title = "Threshold",
        .help = "The similarity at which a graph votes for the author; 0 is auto.",
        .initial = 0.0,
        .min = 0,
        .max = 1},
       {.name = "communities",
        .title = "Communities",
        .help = "Edge betweenness is the paper's; Louvain is far faster on long texts.",
        .kind = kChoice,
        .initial = "edge-betweenness"s,
        .choices = {"edge-betweenness", "louvain"}},
       {.name = "undirected",
        .title = "Undirected",
        .help = "Ignore word order in finding communities.",
        .kind = kFlag,
        .initial = false},
       {.name = "subgraphs",
        .title = "Subgraphs",
        .help = "How many of the largest communities vote.",
        .kind = kInteger,
        .initial = 4.0,
        .min = 1,
        .max = 10},
       {.name = "smallest-subgraph",
        .title = "Smallest subgraph",
        .help = "A community with fewer words does not vote.",
        .kind = kInteger,
        .initial = 20.0,
        .min = 2}});
  return parameters;
}

}  // namespace

std::vector<Parameter> OmissionParameters() {
  return {{.name = "exclude-quotations",
           .title = "Leave out quotations",
           .help = "What stands in quotation marks or in quoted lines.",
           .kind = kFlag,
           .initial = false},
          {.name = "exclude-headers",
           .title = "Leave out headers",
           .help = "Titles, bylines, mail headers and Project Gutenberg's notices.",
           .kind = kFlag,
           .initial = false}};
}

Omissions ReadOmissions(const Settings& settings) {
  return {settings.Flag("exclude-quotations"), settings.Flag("exclude-headers")};
}

const std::vector<VerifyMethod>& VerifyMethods() {
  static const std::vector<VerifyMethod> methods = {
      {{"combined", "Combined", "Fuses word-graph, impostor, Delta and compression evidence.",
        CommonParameters()},
       Battery::kCombined},
      {{"graph", "Word graph", "Compares word graphs alone, against other authors' graphs.",
        GraphParameters()},
       Battery::kGraph}};
  return methods;
}

VerifyOptions ReadVerifyOptions(const VerifyMethod& method, const Settings& settings) {
  return {method.battery, static_cast<size_t>(settings.Integer("impostors"))};
}

std::optional<PaperOptions> ReadPaperOptions(const VerifyMethod& method, const Settings& settings,
                                             uint32_t seed) {
  if (method.battery != Battery::kGraph || settings.Text("procedure") != "vote")
    return std::nullopt;
  PaperOptions options;
  if (const std::string& option = settings.Text("option"); option != "auto") {
    options.graphs = static_cast<AuthorGraphs>(option.front() - 'A');
  }
  if (settings.Text("similarity") != "auto") {
    options.cosine = settings.Text("similarity") == "cosine";
  }
  if (settings.Number("threshold") > 0) options.threshold = settings.Number("threshold");
  options.directed = !settings.Flag("undirected");
  options.louvain = settings.Text("communities") == "louvain";
  options.subgraphs = static_cast<size_t>(settings.Integer("subgraphs"));
  options.smallest_subgraph = static_cast<size_t>(settings.Integer("smallest-subgraph"));
  options.seed = seed;
  return options;
}

}  // namespace credence::authorship
