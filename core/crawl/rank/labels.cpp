#include "core/crawl/rank/labels.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/crawl/collect/columns.h"
#include "core/crawl/collect/host_list.h"
#include "core/crawl/wording.h"
#include "core/table/cells.h"
#include "core/table/classes.h"

namespace credence::crawl {
namespace {

enum class Meaning { kSpam, kOther, kSound, kNoLabel };

Meaning MeaningOf(std::string_view label) {
  static constexpr std::array kSpam = {"spam", "1", "+1", "yes", "true", "bad", "malicious"};
  static constexpr std::array kSound = {"nonspam", "non-spam", "not spam", "ham",
                                        "normal",  "good",     "benign",   "ok",
                                        "0",       "-1",       "no",       "false"};
  static constexpr std::array kOpen = {"undecided", "unknown", "-"};
  const std::string word = table::FoldLabel(label);
  if (table::IsMissingMark(label) || std::ranges::contains(kOpen, word)) return Meaning::kNoLabel;
  if (std::ranges::contains(kSpam, word)) return Meaning::kSpam;
  return std::ranges::contains(kSound, word) ? Meaning::kSound : Meaning::kOther;
}

// What a column calls spam, and the rest.
struct Sides {
  std::optional<std::string> spam = {};
  std::optional<std::string> sound = {};
  std::optional<std::string> third = {};  // The rarest of any further classes.
};

Sides FindSides(const table::Column& labels) {
  Warnings ignored;
  const table::Classes classes = table::ReadClasses(labels, ignored);
  std::vector<std::pair<size_t, std::string>> by_count;
  by_count.reserve(classes.names.size());
  for (size_t at = 0; at < classes.names.size(); ++at) {
    by_count.emplace_back(classes.counts[at], classes.names[at]);
  }
  std::ranges::sort(by_count);
  Sides sides;
  std::vector<std::string> others;
  for (const auto& [count, name] : by_count) {
    const Meaning meaning = MeaningOf(name);
    if (meaning == Meaning::kSpam) sides.spam = name;
    if (meaning == Meaning::kSound) sides.sound = name;
    if (meaning == Meaning::kOther) others.push_back(name);
  }
  if (by_count.size() < 2 || others.empty()) return sides;
  if (!sides.spam) sides.spam = others.front();
  if (!sides.sound && sides.spam != others.back()) sides.sound = others.back();
  std::erase_if(others,
                [&](const std::string& it) { return it == sides.spam || it == sides.sound; });
  if (!others.empty()) sides.third = others.front();
  return sides;
}

// For each of a list's words its code in the column, or kMissingCode if it is no label.
std::vector<uint32_t> Translate(const Dictionary& words, table::Column& column) {
  const Sides sides = FindSides(column);
  std::vector<uint32_t> codes;
  for (uint32_t level = 0; level < words.size(); ++level) {
    std::string word(words[level]);
    const Meaning meaning = MeaningOf(word);
    if (meaning == Meaning::kSpam) word = sides.spam.value_or(word);
    if (meaning == Meaning::kSound) word = sides.sound.value_or(word);
    codes.push_back(meaning == Meaning::kNoLabel ? table::kMissingCode : column.levels.Add(word));
  }
  return codes;
}

// Lays one list's labels over the column's.
void ApplyList(const Crawl& crawl, const table::Table& list, table::Column& column,
               Warnings& warnings) {
  if (list.Rows() == 0) return;
  table::Column labels = LabelsOf(list);
  if (auto warning = table::MergeSpellings(labels)) warnings.push_back(*std::move(warning));
  const std::vector<uint32_t> hosts = FindHosts(crawl, list, "labelled hosts", warnings);
  const std::vector<uint32_t> code_of = Translate(labels.levels, column);
  std::vector<bool> is_listed(crawl.Hosts());
  std::vector<uint32_t> disputed;
  size_t undecided = 0;
  for (size_t row = 0; row < hosts.size(); ++row) {
    const uint32_t host = hosts[row];
    if (host == table::kMissingCode || labels.IsMissing(row)) continue;
    const uint32_t code = code_of[labels.codes[row]];
    undecided += code == table::kMissingCode ? 1 : 0;
    if (!is_listed[host] || column.IsMissing(host)) {
      column.codes[host] = code;
    } else if (code != table::kMissingCode && code != column.codes[host]) {
      disputed.push_back(host);
    }
    is_listed[host] = true;
  }
  for (const uint32_t host : disputed) column.codes[host] = table::kMissingCode;
  if (undecided > 0) {
    warnings.push_back(wording::UndecidedHosts(undecided));
  }
  if (!disputed.empty()) {
    warnings.push_back(wording::DisputedHosts(crawl.hosts->levels[disputed.front()]));
  }
}

void LeaveOutSeeds(const Seeds& seeds, HostLabels& result) {
  for (const auto* list : {&seeds.trusted, &seeds.spam}) {
    for (const uint32_t host : *list) {
      result.seeds_left_out += result.labels.IsMissing(host) ? 0 : 1;
      result.labels.codes[host] = table::kMissingCode;
    }
  }
  if (result.seeds_left_out == 0) return;
  result.warnings.push_back(wording::LabelledSeeds(result.seeds_left_out));
}

}  // namespace

HostLabels LabelHosts(const HostFeatures& features, std::span<const table::Table* const> lists) {
  const Crawl& crawl = *features.crawl;
  HostLabels result = {.labels = table::TextColumn(
                           "label", std::vector<uint32_t>(crawl.Hosts(), table::kMissingCode), {})};
  for (const table::Table* list : lists) ApplyList(crawl, *list, result.labels, result.warnings);
  LeaveOutSeeds(features.seeds, result);
  if (auto warning = table::MergeSpellings(result.labels))
    result.warnings.push_back(*std::move(warning));
  const Sides sides = FindSides(result.labels);
  result.spam = sides.spam;
  if (sides.third) {
    result.warnings.push_back(wording::ThirdLabel(*sides.third));
  }
  return result;
}

}  // namespace credence::crawl
