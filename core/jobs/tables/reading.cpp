#include "core/jobs/tables/reading.h"

namespace credence::jobs {

ReaderHandle OpenReader(const ParseOptions& options, uint32_t first_line) {
  table::ReadOptions read = {.header = options.header,
                             .text = options.text,
                             .skip_bad_rows = options.skip_bad_rows,
                             .first_line = first_line};
  if (const auto& separator = options.separator) {
    if (separator->size() != 1) {
      throw BadOption(
          Format("The separator must be one ASCII character, not {}.", Quote(*separator)),
          "separator");
    }
    read.separator = separator->front();
  }
  if (options.decimal) read.decimal = options.decimal == DecimalMark::kComma ? ',' : '.';
  for (const auto& [name, kind] : options.kinds) read.kinds[name] = kind;
  return Hold(table::TableReader(std::move(read)));
}

void FeedReader(const ReaderHandle& reader, Bytes text, Share fraction, const Context& context) {
  reader->Feed(text, fraction, context);
}

Table TakeBatch(const ReaderHandle& reader) { return Publish(reader->TakeBatch()); }

Nullable<ParsedTable> FinishReader(const ReaderHandle& reader, const Context& context) {
  std::optional<table::ReadResult> result = reader->Finish(context);
  if (!result) return std::nullopt;
  const auto dialect = result->dialect.transform([](const table::Dialect& it) {
    return Dialect{{it.separator},
                   it.decimal == ',' ? DecimalMark::kComma : DecimalMark::kPoint,
                   it.header,
                   it.skipped_lines};
  });
  return ParsedTable{Publish(std::move(result->table)), result->format, dialect, result->warnings};
}

}  // namespace credence::jobs
