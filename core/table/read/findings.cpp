#include "core/table/read/findings.h"

#include <algorithm>
#include <cmath>

#include "core/table/cells.h"
#include "core/table/read/sample.h"
#include "core/table/wording.h"

namespace credence::table::reading {

Findings::Findings(const Layout& layout) : layout_(layout), has_digit_ids_(layout.columns.size()) {}

void Findings::Add(const Block& block, const std::function<size_t(const char*)>& line_of) {
  rows_ += block.rows;
  for (const Oddity& oddity : block.oddities) {
    First& first = oddities_[{oddity.kind, oddity.column}];
    if (first.count++ > 0) continue;
    first.line = line_of(oddity.row);
    first.text = oddity.text;
  }
  for (size_t column = 0; column < has_digit_ids_.size(); ++column) {
    if (block.has_digit_ids[column]) has_digit_ids_[column] = true;
  }
  unforeseen_.append_range(block.unforeseen);
}

bool Findings::Correct(const std::vector<Column>& columns, ReadOptions& options) const {
  const size_t known = options.kinds.size();
  for (const std::string& name : unforeseen_) {
    options.kinds.emplace(name, options.text ? ColumnKind::kText : ColumnKind::kNumber);
  }
  for (size_t index = 0; index < columns.size(); ++index) {
    const auto words = oddities_.find({Oddity::Kind::kWord, index});
    const bool has_words = words != oddities_.end();
    if (layout_.columns[index].settled || (!has_words && !has_digit_ids_[index])) continue;
    const std::vector<double>& values = columns[index].numbers;
    const size_t numbers = std::ranges::count_if(values, [](double it) { return !std::isnan(it); });
    const auto is_fraction = [](double it) { return it > std::floor(it); };
    if ((has_words && !AreSlips(words->second.count, numbers)) ||
        (has_digit_ids_[index] && std::ranges::none_of(values, is_fraction))) {
      options.kinds.emplace(columns[index].name, ColumnKind::kText);
    }
  }
  return options.kinds.size() > known;
}

Warning Findings::Describe(Oddity::Kind kind, size_t column, const First& first) const {
  const auto& [count, line, text] = first;
  switch (kind) {
    case Oddity::Kind::kWord: {
      const std::string& name = layout_.columns[column].name;
      if (count == 1 || 2 * count <= rows_) return wording::StrayWords(line, name, text, count);
      throw BadInput(wording::NotANumber(line, name, text) +
                         ", nor are most of the column's values, but it must hold numbers.",
                     IsNumeral(text) ? "decimal" : "");
    }
    case Oddity::Kind::kShortRow:
      return wording::ShortRows(line, count);
    case Oddity::Kind::kNote:
      return wording::SkippedNotes(line, text, count);
    case Oddity::Kind::kBadRow:
      return wording::SkippedRows(line, text, count);
    case Oddity::Kind::kWeight:
      break;
  }
  return wording::UnusedWeights(line);
}

Warnings Findings::ListWarnings() const {
  Warnings warnings;
  warnings.reserve(oddities_.size());
  for (const auto& [key, first] : oddities_) {
    warnings.push_back(Describe(key.first, key.second, first));
  }
  return warnings;
}

void ReviewTextColumn(Column& column, Warnings& warnings) {
  // Ids may differ in case alone, so only a column of a few, repeated values holds labels.
  constexpr uint32_t kMostLabels = 100;
  if (column.levels.size() <= kMostLabels &&
      4 * size_t{column.levels.size()} <= 3 * column.Rows()) {
    if (auto warning = MergeSpellings(column)) warnings.push_back(*std::move(warning));
  }

  const uint32_t asked = std::min<uint32_t>(column.levels.size(), 1000);
  std::vector<std::string_view> words;
  for (uint32_t code = 0; code < asked; ++code) {
    if (!IsNumeral(column.levels[code])) words.push_back(column.levels[code]);
  }
  if (words.empty() || asked < 10 || 5 * words.size() > asked) return;
  warnings.push_back(wording::NumbersAsText(column.name, words.front()));
}

}  // namespace credence::table::reading
