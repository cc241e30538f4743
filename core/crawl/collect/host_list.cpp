#include "core/crawl/collect/host_list.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/crawl/collect/address.h"
#include "core/crawl/collect/columns.h"
#include "core/crawl/wording.h"

namespace credence::crawl {
namespace {

const table::Column& TextOf(const table::Table& list, std::string_view name) {
  const table::Column& column = list[list.Require(name, "")];
  if (column.kind != table::ColumnKind::kText) {
    throw BadOption(Format("Column {} of a list of hosts must be text.", Quote(name)));
  }
  return column;
}

}  // namespace

std::vector<std::string_view> SpellHostList(const table::Table& rows) {
  const HostColumns columns = FindHostColumns(rows);
  std::vector<std::string_view> spellings;
  for (size_t row = columns.first_row; row < rows.Rows(); ++row) {
    spellings.push_back(SplitAddress(CellText(rows[columns.host], row)).authority);
  }
  return spellings;
}

table::Table MakeHostList(const table::Table& rows, std::span<const ParsedHost> parsed) {
  const HostColumns columns = FindHostColumns(rows);
  Ensure(columns.first_row + parsed.size() == rows.Rows(), "every entry was parsed");
  table::Column hosts = table::TextColumn("host", {}, {});
  for (size_t row = columns.first_row; const ParsedHost& host : parsed) {
    const std::string_view written = CellText(rows[columns.host], row++);
    hosts.codes.push_back(hosts.levels.Add(host.name.empty() ? written : host.name));
  }
  table::Table list;
  list.Add(std::move(hosts));
  if (columns.label) {
    const table::Column& labels = rows[*columns.label];
    const auto codes = std::span(labels.codes).subspan(columns.first_row);
    list.Add(table::TextColumn("label", {codes.begin(), codes.end()}, labels.levels));
  }
  return list;
}

std::vector<uint32_t> FindHosts(const Crawl& crawl, const table::Table& list, std::string_view what,
                                Warnings& warnings) {
  const table::Column& names = TextOf(list, "host");
  std::vector<uint32_t> hosts(list.Rows());
  for (size_t row = 0; row < hosts.size(); ++row) {
    hosts[row] = crawl.Find(CellText(names, row)).value_or(table::kMissingCode);
  }
  const auto first = std::ranges::find(hosts, table::kMissingCode);
  if (first != hosts.end()) {
    warnings.push_back(wording::AbsentHosts(std::ranges::count(hosts, table::kMissingCode),
                                            hosts.size(), what,
                                            CellText(names, first - hosts.begin())));
  }
  return hosts;
}

const table::Column& LabelsOf(const table::Table& list) {
  if (!list.Find("label")) {
    throw BadInput("A list of labels needs two columns, a host and its label.", "labels");
  }
  return TextOf(list, "label");
}

}  // namespace credence::crawl
