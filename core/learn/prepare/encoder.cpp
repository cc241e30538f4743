#include "core/learn/prepare/encoder.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "core/base/json.h"
#include "core/learn/save/stored.h"
#include "core/numeric/quantile.h"
#include "core/table/cells.h"

namespace credence::learn {
namespace {

constexpr double kLargest = 1e15;
constexpr size_t kRun = 256;

bool IsNumeric(const Feature& feature) { return feature.column.kind == table::ColumnKind::kNumber; }

float Narrow(double number, double origin, double factor) {
  return static_cast<float>(std::min(std::max((number - origin) * factor, -kLargest), kLargest));
}

// Sets the origin and factor from a sorted sample, so that the bulk of the values stay distinct as
// floats: timestamps a second apart, or sizes of 1e-40.
void Condition(std::span<const double> sample, Feature& feature) {
  const double median = numeric::Quantile(sample, 0.5);
  const double bulk = numeric::Quantile(sample, 0.9) / 2 - numeric::Quantile(sample, 0.1) / 2;
  const double spread = bulk > 0 ? bulk : sample.back() / 2 - sample.front() / 2;
  if (spread > 0 && spread < 1e-4 * std::abs(median)) feature.origin = median;
  if (spread > 1e10 || (spread > 0 && spread < 1e-10)) {
    feature.factor = std::ldexp(1.0, std::clamp(-std::ilogb(spread), -1000, 1000));
  }
  feature.typical = Narrow(median, feature.origin, feature.factor);
}

[[gnu::noinline]] Feature FitNumeric(const table::Column& column, std::span<const uint32_t> rows) {
  constexpr size_t kSample = 255;
  Feature feature = {.column = {column.name, table::ColumnKind::kNumber}};
  std::vector<double> values(rows.size());
  size_t count = 0;
  double low = std::numeric_limits<double>::max();
  double high = -low;
  for (const uint32_t row : rows) {
    const double value = column.numbers[row];
    if (!std::isfinite(value)) continue;
    values[count++] = value;
    low = std::min(low, value);
    high = std::max(high, value);
  }
  if (count == 0) return feature;

  // One value from each of kSample stretches.
  std::vector<double> picked(std::min(count, kSample));
  Random random(count);
  for (uint64_t index = 0; index < picked.size(); ++index) {
    const uint64_t begin = index * count / picked.size();
    const uint64_t length = (index + 1) * count / picked.size() - begin;
    picked[static_cast<size_t>(index)] = values[static_cast<size_t>(begin + random.Below(length))];
  }
  std::vector<double> sample = {low};
  for (const uint32_t index : numeric::SortedOrder(picked)) sample.push_back(picked[index]);
  sample.push_back(high);
  Condition(sample, feature);
  feature.low = Narrow(low, feature.origin, feature.factor);
  feature.high = Narrow(high, feature.origin, feature.factor);
  return feature;
}

Feature FitNominal(const table::Column& column, std::span<const uint32_t> rows) {
  Feature feature = {.column = {column.name, table::ColumnKind::kText}};
  const uint32_t missing = column.levels.size();
  std::vector<uint32_t> counts(missing + 1);
  for (const uint32_t row : rows) ++counts[std::min(column.codes[row], missing)];
  uint32_t most = 0;
  for (uint32_t code = 0; code <= missing; ++code) {
    if (counts[code] == 0) continue;
    feature.levels.Add(code == missing ? "" : column.levels[code]);
    if (counts[code] <= most) continue;
    most = counts[code];
    feature.typical = static_cast<float>(feature.levels.size() - 1);
  }
  return feature;
}

// What each of the column's codes becomes, and last what a missing value does.
std::vector<float> MapLevels(const Feature& feature, const table::Column& column) {
  const std::optional<uint32_t> missing = feature.levels.Find("");
  std::vector<float> encoded(column.levels.size() + 1,
                             missing ? static_cast<float>(*missing) : feature.typical);
  for (uint32_t code = 0; code < column.levels.size(); ++code) {
    const std::optional<uint32_t> level = feature.levels.Find(column.levels[code]);
    if (!level && table::IsMissingMark(column.levels[code])) continue;
    encoded[code] = static_cast<float>(level.value_or(feature.levels.size()));
  }
  return encoded;
}

[[gnu::noinline]] void EncodeNumbers(const Feature& feature, const double* numbers,
                                     std::span<const uint32_t> rows, float* out, size_t stride) {
  const double origin = feature.origin;
  const double factor = feature.factor;
  for (size_t index = 0; index < rows.size(); ++index) {
    const double number = numbers[rows[index]];
    const double moved = (number - origin) * factor;
    if (std::abs(moved) <= kLargest) [[likely]] {
      out[index * stride] = static_cast<float>(moved);
    } else if (std::isinf(number)) {
      out[index * stride] = number > 0 ? feature.high : feature.low;
    } else {
      out[index * stride] = std::isnan(number) ? feature.typical : Narrow(number, origin, factor);
    }
  }
}

[[gnu::noinline]] void EncodeLevels(std::span<const float> encoded, const uint32_t* codes,
                                    std::span<const uint32_t> rows, float* out, size_t stride) {
  for (size_t index = 0; index < rows.size(); ++index) {
    out[index * stride] = encoded[std::min<size_t>(codes[rows[index]], encoded.size() - 1)];
  }
}

table::Column DecodeColumn(const Feature& feature, const Matrix<float>& encoded, size_t column) {
  std::vector<double> numbers;
  std::vector<uint32_t> codes;
  Dictionary levels;
  for (size_t row = 0; row < encoded.Rows(); ++row) {
    const float value = encoded(row, column);
    if (IsNumeric(feature)) {
      const double number = value / feature.factor;
      numbers.push_back(table::ParseNumber(Format("{:.6g}", number)).value_or(number) +
                        feature.origin);
      continue;
    }
    const bool known = value >= 0 && value < static_cast<float>(feature.levels.size());
    const std::string_view level = known ? feature.levels[static_cast<uint32_t>(value)] : "";
    codes.push_back(level.empty() ? table::kMissingCode : levels.Add(level));
  }
  return IsNumeric(feature)
             ? table::NumberColumn(feature.column.name, std::move(numbers))
             : table::TextColumn(feature.column.name, std::move(codes), std::move(levels));
}

Feature LoadFeature(const Json& saved) {
  const auto bounded = [&](const char* key) { return Narrow(saved.at(key).get<double>(), 0, 1); };
  Feature feature = {.column = {saved.at("name").get<std::string>(), table::ColumnKind::kNumber},
                     .typical = bounded("typical")};
  if (saved.contains("levels")) {
    feature.column.kind = table::ColumnKind::kText;
    for (const Json& level : saved["levels"]) feature.levels.Add(level.get<std::string>());
    RequireIntact(feature.levels.size() == saved["levels"].size() && feature.typical >= 0 &&
                      feature.typical < static_cast<float>(feature.levels.size()),
                  "a column's categories are inconsistent");
    return feature;
  }
  feature.origin = saved.at("origin").get<double>();
  feature.factor = saved.at("factor").get<double>();
  feature.low = bounded("low");
  feature.high = bounded("high");
  RequireIntact(feature.factor > 0, "a column has no scale");
  return feature;
}

}  // namespace

Encoder::Encoder(const table::Table& table, std::span<const uint32_t> columns,
                 std::span<const uint32_t> rows, const Context& context)
    : features_(columns.size()) {
  std::vector<uint32_t> ordered(std::from_range, columns);
  std::ranges::stable_partition(
      ordered, [&](uint32_t column) { return table[column].kind == table::ColumnKind::kNumber; });
  ParallelFor(context, ordered.size(), 1 + 20'000 / rows.size(), [&](size_t begin, size_t end) {
    for (size_t index = begin; index < end; ++index) {
      const table::Column& column = table[ordered[index]];
      features_[index] = column.kind == table::ColumnKind::kNumber ? FitNumeric(column, rows)
                                                                   : FitNominal(column, rows);
    }
  });
}

std::vector<table::ColumnSpec> Encoder::Specs() const {
  return {std::from_range, std::views::transform(features_, &Feature::column)};
}

FeatureLayout Encoder::Layout() const {
  FeatureLayout layout;
  for (const Feature& feature : features_) {
    if (IsNumeric(feature)) {
      ++layout.numeric;
    } else {
      layout.levels.push_back(feature.levels.size());
    }
  }
  return layout;
}

Matrix<float> Encoder::Encode(const table::Table& table, std::span<const uint32_t> rows,
                              const Context& context) const {
  const size_t width = features_.size();
  std::vector<const table::Column*> columns(width);
  std::vector<std::vector<float>> levels(width);
  for (size_t index = 0; index < width; ++index) {
    const Feature& feature = features_[index];
    columns[index] = &table[table.Require(feature.column.name, {})];
    Ensure(columns[index]->kind == feature.column.kind, "the columns were matched");
    if (!IsNumeric(feature)) levels[index] = MapLevels(feature, *columns[index]);
  }
  Matrix<float> encoded(rows.size(), width);
  ParallelFor(context, rows.size(), kRun, [&](size_t begin, size_t end) {
    const std::span<const uint32_t> run = rows.subspan(begin, end - begin);
    for (size_t index = 0; index < width; ++index) {
      float* const out = &encoded(begin, index);
      if (IsNumeric(features_[index])) {
        EncodeNumbers(features_[index], columns[index]->numbers.data(), run, out, width);
      } else {
        EncodeLevels(levels[index], columns[index]->codes.data(), run, out, width);
      }
    }
  });
  return encoded;
}

table::Table Encoder::Decode(const Matrix<float>& encoded) const {
  table::Table table;
  for (size_t column = 0; column < features_.size(); ++column) {
    table.Add(DecodeColumn(features_[column], encoded, column));
  }
  return table;
}

Json Encoder::Save() const {
  Json saved = Json::array();
  for (const Feature& feature : features_) {
    Json& entry = saved.emplace_back(Json::object());
    entry["name"] = feature.column.name;
    entry["typical"] = feature.typical;
    if (IsNumeric(feature)) {
      entry["origin"] = feature.origin;
      entry["factor"] = feature.factor;
      entry["low"] = feature.low;
      entry["high"] = feature.high;
    }
    for (uint32_t level = 0; level < feature.levels.size(); ++level) {
      entry["levels"].push_back(feature.levels[level]);
    }
  }
  return saved;
}

Encoder Encoder::Load(const Json& saved) {
  Encoder encoder;
  Dictionary names;
  for (const Json& entry : saved) {
    names.Add(encoder.features_.emplace_back(LoadFeature(entry)).column.name);
  }
  RequireIntact(names.size() > 0 && names.size() == encoder.features_.size() &&
                    std::ranges::is_partitioned(encoder.features_, IsNumeric),
                "its columns are inconsistent");
  return encoder;
}

}  // namespace credence::learn
