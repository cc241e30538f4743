#include "core/crawl/features/content_features.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/base/format.h"
#include "core/numeric/dispersion.h"
#include "core/numeric/ratio.h"

namespace credence::crawl {
namespace {

using Measure = double PageMeasures::*;

constexpr std::array<std::pair<std::string_view, Measure>, 9> kMeasures = {{
    {"words", &PageMeasures::words},
    {"title_words", &PageMeasures::title_words},
    {"word_length", &PageMeasures::word_length},
    {"anchor_share", &PageMeasures::anchor_share},
    {"visible_share", &PageMeasures::visible_share},
    {"compression", &PageMeasures::compression},
    {"common_share", &PageMeasures::common_share},
    {"common_coverage", &PageMeasures::common_coverage},
    {"trigram_entropy", &PageMeasures::trigram_entropy},
}};

std::vector<std::string> ColumnNames() {
  std::vector<std::string> names = {"pages"};
  for (const auto& [name, measure] : kMeasures) {
    for (const std::string_view part : {"home", "mean", "std"}) {
      names.push_back(Format("{}_{}", name, part));
    }
  }
  return names;
}

std::vector<PageMeasures> CompleteMeasures(const Crawl& crawl, std::span<const std::string> common,
                                           const Context& context) {
  std::vector<uint8_t> is_common(crawl.vocabulary.size());
  for (const std::string& word : common) {
    if (const auto code = crawl.vocabulary.Find(word)) is_common[*code] = 1;
  }
  std::vector<PageMeasures> all(crawl.pages.size());
  ParallelFor(context, all.size(), 256, [&](size_t begin, size_t end) {
    for (size_t page = begin; page < end; ++page) {
      size_t occurrences = 0;
      size_t distinct = 0;
      for (const auto [word, count] : crawl.pages[page].counts) {
        occurrences += is_common[word] ? count : 0;
        distinct += is_common[word];
      }
      PageMeasures& measures = all[page] = crawl.pages[page].measures;
      measures.common_share = numeric::Ratio(occurrences, measures.words);
      measures.common_coverage = numeric::Ratio(distinct, common.size());
    }
  });
  return all;
}

// Over the pages on which the measure is defined.
std::pair<double, double> MeanAndSpread(std::span<const PageMeasures> pages, Measure measure) {
  numeric::Dispersion values;
  for (const PageMeasures& page : pages) {
    if (!std::isnan(page.*measure)) values.Add(page.*measure);
  }
  return {values.Mean(), values.Deviation()};
}

}  // namespace

std::vector<std::string> CommonestWords(const Crawl& crawl) {
  std::vector<uint64_t> totals(crawl.vocabulary.size());
  for (const Page& page : crawl.pages) {
    for (const auto [word, count] : page.counts) totals[word] += count;
  }
  std::vector<uint32_t> codes;
  for (uint32_t word = 0; word < totals.size(); ++word) {
    if (totals[word] > 0) codes.push_back(word);
  }
  const auto kept = std::span(codes).first(std::min(codes.size(), crawl.options.common_words));
  std::ranges::partial_sort(codes, codes.begin() + std::ssize(kept),
                            [&](uint32_t left, uint32_t right) {
                              if (totals[left] != totals[right])
                                return totals[left] > totals[right];
                              return crawl.vocabulary[left] < crawl.vocabulary[right];
                            });
  std::vector<std::string> words;
  for (const uint32_t word : kept) words.emplace_back(crawl.vocabulary[word]);
  return words;
}

bool IsContentFeature(std::string_view name) { return std::ranges::count(ColumnNames(), name) > 0; }

std::vector<table::Column> ContentFeatures(const Crawl& crawl,
                                           std::span<const std::string> common_words,
                                           const Context& context) {
  const std::vector<double> missing(crawl.Hosts(), numeric::kUndefined);
  std::vector<table::Column> columns;
  for (const std::string& name : ColumnNames())
    columns.push_back(table::NumberColumn(name, missing));

  const std::vector<PageMeasures> measures = CompleteMeasures(crawl, common_words, context);
  const std::vector<Page>& pages = crawl.pages;
  for (size_t begin = 0, end = 0; begin < pages.size(); begin = end) {
    const uint32_t host = pages[begin].host;
    const PageMeasures* home = nullptr;
    for (; end < pages.size() && pages[end].host == host; ++end) {
      if (!home && pages[end].is_home) home = &measures[end];
    }
    auto column = columns.begin();
    const auto put = [&](double value) { (column++)->numbers[host] = value; };
    put(static_cast<double>(end - begin));
    for (const auto& [name, measure] : kMeasures) {
      const auto [mean, spread] =
          MeanAndSpread(std::span(measures).subspan(begin, end - begin), measure);
      put(home ? home->*measure : numeric::kUndefined);
      put(mean);
      put(spread);
    }
  }
  return columns;
}

}  // namespace credence::crawl
