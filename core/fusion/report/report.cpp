#include "core/fusion/report/report.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/base/indices.h"
#include "core/fusion/report/score.h"
#include "core/numeric/quantile.h"
#include "core/table/view.h"

namespace credence::fusion {
namespace {

constexpr std::array<std::string_view, 7> kNotes = {
    "", "tie", "total conflict", "no evidence", "no majority", "gold", "settled"};
constexpr std::array<std::string_view, 3> kVerdicts = {"trustworthy", "untrustworthy", "undecided"};
constexpr size_t kCoreColumns = 5;  // From best to conflict.

template <typename Value>
table::Column Numbers(std::string name, size_t rows, Value value) {
  std::vector<double> numbers(rows);
  for (size_t row = 0; row < rows; ++row) numbers[row] = static_cast<double>(value(row));
  return table::NumberColumn(std::move(name), std::move(numbers));
}

// `pick` gives each row an index into `words`. One past them, or an empty word, is missing.
template <typename Words, typename Pick>
table::Column Choices(std::string name, size_t rows, const Words& words, Pick pick) {
  Dictionary levels;
  std::vector<uint32_t> code_of;
  code_of.reserve(words.size());
  for (const auto& word : words)
    code_of.push_back(word.empty() ? table::kMissingCode : levels.Add(word));
  std::vector<uint32_t> codes(rows);
  for (size_t row = 0; row < rows; ++row) {
    const auto index = static_cast<size_t>(pick(row));
    codes[row] = index < code_of.size() ? code_of[index] : table::kMissingCode;
  }
  return table::TextColumn(std::move(name), std::move(codes), std::move(levels));
}

table::Column TruthColumn(const Vocabulary& words, const table::Column& spelled) {
  const TruthRows rows = NameTruth(words, spelled.levels);
  return Choices("truth", spelled.Rows(), rows.names, [&](size_t item) {
    return spelled.IsMissing(item) ? rows.names.size() : rows.of_level[spelled.codes[item]];
  });
}

table::Column Renamed(table::Column column, std::string name) {
  column.name = std::move(name);
  return column;
}

double Doubt(const Verdicts& verdicts, size_t item) {
  if (verdicts.notes[item] == Note::kTotalConflict) return 1;
  // The paper's method can be certain of "borderline", which leaves the class wide open.
  const double least = verdicts.notes[item] == Note::kNoMajority ? 0.5 : 0;
  return std::max(least, std::nearbyint(1e12 * (1 - verdicts.probability[item])) / 1e12);
}

double Rounded(double value) { return std::nearbyint(value * 1e4) / 1e4; }

}  // namespace

table::Table ItemColumns(const Fusion& fusion) {
  const Verdicts& verdicts = fusion.verdicts;
  const Votes& votes = fusion.GetVotes();
  const size_t rows = votes.Items();
  table::Table table;
  table.Add(Choices("best", rows, fusion.frame, [&](size_t item) { return verdicts.best[item]; }));
  table.Add(table::NumberColumn("probability", verdicts.probability));
  table.Add(table::NumberColumn("belief", verdicts.belief));
  table.Add(table::NumberColumn("plausibility", verdicts.plausibility));
  table.Add(table::NumberColumn("conflict", verdicts.conflict));
  table.Add(Numbers("doubt", rows, [&](size_t item) { return Doubt(verdicts, item); }));
  table.Add(Numbers("assessors", rows, [&](size_t item) {
    size_t count = 0;
    votes.ForEachHistory(item, [&](History) { ++count; });
    return count;
  }));
  const bool is_spam = LabelKey(fusion.frame[fusion.positive]) == "spam";
  table.Add(table::NumberColumn(is_spam ? "spamicity" : "score", verdicts.score));
  table.Add(Choices("note", rows, kNotes, [&](size_t item) { return verdicts.notes[item]; }));
  if (fusion.truth) table.Add(TruthColumn(votes.vocabulary, fusion.truth->values));
  if (fusion.names) table.Add(Renamed(fusion.names->values, "name"));
  return table;
}

Decision Decide(const Fusion& fusion, const table::Table& columns, double confidence) {
  const Verdicts& verdicts = fusion.verdicts;
  std::vector<std::string> labels = fusion.GetVotes().vocabulary.classes;
  Decision decision;
  decision.of_class.resize(labels.size());
  labels.emplace_back(kUndecidedLabel);
  decision.items.Add(fusion.GetVotes().items);
  decision.items.Add(Choices("label", columns.Rows(), labels, [&](size_t item) -> size_t {
    if (verdicts.IsDecided(item, confidence)) {
      ++decision.of_class[verdicts.best[item]];
      return verdicts.best[item];
    }
    ++(verdicts.notes[item] == Note::kTotalConflict ? decision.conflicting : decision.undecided);
    decision.ties += verdicts.notes[item] == Note::kTie ? 1 : 0;
    return labels.size() - 1;
  }));
  decision.details = decision.items;
  for (size_t column = 0; column < columns.Columns(); ++column) {
    if (column < kCoreColumns) decision.items.Add(columns.Share(column));
    decision.details.Add(columns.Share(column));
  }
  return decision;
}

std::vector<uint32_t> ReviewQueue(const Fusion& fusion, double confidence) {
  const Verdicts& verdicts = fusion.verdicts;
  std::vector<uint32_t> items;
  std::vector<double> certainty;
  for (uint32_t item = 0; item < verdicts.best.size(); ++item) {
    if (verdicts.IsDecided(item, confidence)) continue;
    items.push_back(item);
    certainty.push_back(1 - Doubt(verdicts, item));
  }
  std::vector<uint32_t> queue = numeric::SortedOrder(certainty);
  for (uint32_t& place : queue) place = items[place];
  return queue;
}

table::Table DecidedLabels(const Fusion& fusion, double confidence) {
  const Verdicts& verdicts = fusion.verdicts;
  table::Table table;
  table.Add(fusion.GetVotes().items);
  table.Add(Choices("label", table.Rows(), fusion.frame,
                    [&](size_t item) { return verdicts.best[item]; }));
  table.Add(table::NumberColumn("confidence", verdicts.probability));
  std::vector<uint32_t> rows;
  for (uint32_t item = 0; item < table.Rows(); ++item) {
    if (verdicts.IsDecided(item, confidence)) rows.push_back(item);
  }
  return table::TakeRows(table, rows);
}

std::vector<Tradeoff> Tradeoffs(const Verdicts& verdicts, std::span<const int8_t> outcomes,
                                std::span<const double> confidences) {
  struct Sums {
    size_t decided = 0;
    double doubt = 0;
    double scored = 0;
    double wrong = 0;
  };
  // Each item goes to the highest confidence that it reaches.
  std::vector<Sums> bins(confidences.size());
  for (size_t item = 0; item < verdicts.best.size(); ++item) {
    if (!verdicts.IsDecided(item, confidences.front())) continue;
    const auto above = std::ranges::upper_bound(confidences, verdicts.probability[item]);
    Sums& bin = bins[above - confidences.begin() - 1];
    ++bin.decided;
    bin.doubt += 1 - verdicts.probability[item];
    if (outcomes.empty() || outcomes[item] < 0) continue;
    ++bin.scored;
    bin.wrong += 1 - outcomes[item];
  }
  std::vector<Tradeoff> tradeoffs(bins.size());
  Sums sum;
  for (size_t at = bins.size(); at-- > 0;) {
    const Sums& bin = bins[at];
    sum = {sum.decided + bin.decided, sum.doubt + bin.doubt, sum.scored + bin.scored,
           sum.wrong + bin.wrong};
    Tradeoff& point = tradeoffs[at] = {confidences[at], sum.decided, {}, {}};
    if (sum.decided > 0) point.expected_error = sum.doubt / static_cast<double>(sum.decided);
    if (sum.scored > 0) point.true_error = sum.wrong / sum.scored;
  }
  return tradeoffs;
}

table::Table AssessorTable(const Fusion& fusion) {
  const std::vector<Record>& records = fusion.trust.records;
  const Dictionary& names = fusion.GetVotes().assessors;
  const size_t rows = records.size();
  std::vector<uint32_t> codes = Sequence(rows);
  table::Table table;
  table.Add(table::TextColumn("assessor", codes, names));
  table.Add(Choices("verdict", rows, kVerdicts, [&](size_t row) { return records[row].verdict; }));
  for (const auto& [name, member] : {std::pair("reliability", &Reliability::value),
                                     {"low", &Reliability::low},
                                     {"high", &Reliability::high}}) {
    table.Add(Numbers(name, rows, [&](size_t row) {
      const std::optional<Reliability>& reliability = records[row].reliability;
      return reliability ? Rounded((*reliability).*member) : NAN;
    }));
  }
  table.Add(Numbers("agreement", rows, [&](size_t row) {
    const Record& record = records[row];
    return Rounded(static_cast<double>(record.agreed) / static_cast<double>(record.judged));
  }));
  table.Add(Numbers("items", rows, [&](size_t row) { return records[row].items; }));
  table.Add(Numbers("judged", rows, [&](size_t row) { return records[row].judged; }));
  if (!fusion.fuser->echoes.empty()) {
    table.Add(Numbers("independence", rows,
                      [&](size_t row) { return Rounded(records[row].independence); }));
  }
  if (fusion.matches.empty()) return table;
  for (const auto& [name, member] : {std::pair("matched", &Matches::matched),
                                     {"mismatched", &Matches::mismatched},
                                     {"unresolved", &Matches::unresolved}}) {
    table.Add(Numbers(name, rows, [&](size_t row) { return fusion.matches[row].*member; }));
  }
  table.Add(Choices("paper_verdict", rows, kVerdicts,
                    [&](size_t row) { return fusion.matches[row].Verdict(); }));
  return table;
}

}  // namespace credence::fusion
