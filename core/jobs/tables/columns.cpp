#include "core/jobs/tables/columns.h"

namespace credence::jobs {

Inspection Inspect(const TableHandle& table, const table::RoleOptions& options,
                   const Context& context) {
  const table::Inspection found = table::Inspect(*table, options, context.Part(0.5));
  std::vector<ColumnReport> columns(table->Columns());
  ParallelFor(context, columns.size(), 1, [&](size_t at, size_t /*end*/) {
    const table::Column& column = (*table)[at];
    const auto& [role, reason] = found.columns[at];
    const auto [missing, distinct] = table::CountValues(column);
    columns[at] = {{column.name, column.kind}, role, {}, missing, distinct};
    if (!reason.empty()) columns[at].reason = reason;
  });
  const std::vector<std::string>& classes = found.classes.names;
  return {.rows = table->Rows(),
          .columns = std::move(columns),
          .target = found.target.transform([&](size_t at) { return (*table)[at].name; }),
          .positive = classes.empty() ? std::nullopt : std::optional(classes[found.positive]),
          .classes = CountsOf(found.classes),
          .excluded = table::ListExcluded(*table, found),
          .problem = found.obstacle,
          .warnings = found.warnings};
}

JoinedTable JoinTables(const TableHandle& left, const TableHandle& right,
                       const table::JoinKeys& keys, const Context& context) {
  const table::Joined joined = table::JoinTables(*left, *right, keys, context);
  return {Publish(joined.table), joined.left_key, joined.right_key, joined.matched,
          joined.warnings};
}

std::vector<ClassCount> CountsOf(const table::Classes& classes) {
  std::vector<ClassCount> counts;
  for (const auto& [name, count] : std::views::zip(classes.names, classes.counts))
    counts.push_back({name, count});
  return counts;
}

}  // namespace credence::jobs
