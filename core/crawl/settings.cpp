#include "core/crawl/settings.h"

#include <string>
#include <vector>

namespace credence::crawl {

std::span<const Parameter> CrawlParameters() {
  static const std::vector<Parameter> parameters = {
      {.name = "www",
       .title = "Hosts with and without www.",
       .help = "Whether www.example.com and example.com are one host.",
       .kind = ParameterKind::kChoice,
       .initial = std::string("merge"),
       .choices = {"merge", "keep"}},
      {.name = "nofollow",
       .title = "Nofollow links",
       .help = "Whether links marked nofollow, sponsored or ugc count.",
       .kind = ParameterKind::kChoice,
       .initial = std::string("keep"),
       .choices = {"keep", "drop"}},
      {.name = "complete",
       .title = "Every host was crawled",
       .help = "A host that is never a source then has no links out, rather than unknown ones.",
       .kind = ParameterKind::kFlag,
       .initial = false},
      {.name = "domains",
       .title = "Keep a domain's hosts in one fold",
       .help = "Adds the column domain, and groups the folds by it.",
       .kind = ParameterKind::kFlag,
       .initial = false},
      {.name = "damping",
       .title = "Damping",
       .help = "How often the random walk follows a link.",
       .initial = 0.85,
       .min = 0.01,
       .max = 0.99},
      {.name = "exact-hosts",
       .title = "Exact counts up to",
       .help = "With more hosts than this, supporters beyond one link are estimated.",
       .kind = ParameterKind::kInteger,
       .initial = 20'000.0,
       .min = 0,
       .max = 500'000},
      {.name = "common-words",
       .title = "Common words",
       .help = "How many of the pages' commonest words to look for.",
       .kind = ParameterKind::kInteger,
       .initial = 200.0,
       .min = 1,
       .max = 10'000}};
  return parameters;
}

CrawlOptions::CrawlOptions(const Settings& settings)
    : values(settings.All()),
      merge_www(settings.Text("www") == "merge"),
      drop_nofollow(settings.Text("nofollow") == "drop"),
      is_complete(settings.Flag("complete")),
      damping(settings.Number("damping")),
      exact_hosts(settings.Integer("exact-hosts")),
      common_words(settings.Integer("common-words")),
      domain_column(settings.Flag("domains")) {}

}  // namespace credence::crawl
