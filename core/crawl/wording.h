// What reading, describing and labelling a crawl have to tell a user.
#pragma once

#include <array>

#include "core/base/warning.h"

namespace credence::crawl::wording {

// In the order of Skip.
inline constexpr std::array kSkips = {
    "links within one host",
    "further links between the same two hosts",
    "nofollow links",
    "links to no web page, such as mail addresses and scripts",
    "files and responses that are no HTML page",
    "further copies of a page",
    "malformed links, of which an end is missing or is no host",
    "damaged or incomplete records",
    "pages that are not in the encoding that they declare or, if they declare none, in the one "
    "chosen",
    "pages stored in a compression other than gzip or deflate",
    "pages over the limits of size or nesting",
    "pages whose host neither their folder nor their markup names"};

inline Warning FaultyRecords(std::string_view what, size_t count, std::string_view example) {
  return Warn({"faulty-records"}, "Skipped {}: {}, such as {}.", what, count, Quote(example));
}

inline constexpr const char* kNoGraph =
    "so there is no graph to speak of and the link features say little. Add the links of other "
    "sites.";

inline Warning NoLinks(size_t hosts) {
  return Warn({"no-graph", "links"}, "The crawl {}, {}",
              hosts == 1 ? "covers one site only" : "has no links between hosts", kNoGraph);
}

inline Warning OneSite(std::string_view site, bool is_source) {
  return Warn({"no-graph", "links"}, "The crawl covers one site only: its links {} {}, {}",
              is_source ? "come from" : "lead to", Quote(site), kNoGraph);
}

inline Warning AbsentHosts(size_t count, size_t listed, std::string_view what,
                           std::string_view example) {
  return Warn({"absent-hosts"}, "The crawl lacks {} of the {} {}, such as {}.", count, listed, what,
              Quote(example));
}

inline Warning UndecidedHosts(size_t count) {
  return Warn({"undecided-hosts"}, "Undecided hosts are left unlabelled: {}.", count);
}

inline Warning DisputedHosts(std::string_view example) {
  return Warn({"disputed-hosts"},
              "Hosts with two different labels, such as {}, are left unlabelled.", Quote(example));
}

inline Warning LabelledSeeds(size_t count) {
  return Warn({"labelled-seeds"},
              "Labelled hosts that are also seeds are left out of training and testing, since "
              "their own ranks give them away: {}.",
              count);
}

inline Warning ThirdLabel(std::string_view label) {
  return Warn({"third-label"},
              "There are more than two labels. Each, such as {}, is a class of its own.",
              Quote(label));
}

// Why a rank is no feature to learn from.
inline std::string SizeBound(std::string_view column) {
  return Format(
      "It shrinks as a crawl grows, so a model would not carry over. {}_relative stands for it.",
      column);
}

}  // namespace credence::crawl::wording
