// `credence inspect`.
import { Command } from 'commander';
import { inspect, type Inspection, type LoadedTable, tableCsv } from '../../api/index.js';
import { defineCommand } from '../run.js';
import { addTableOptions, loadTable, roleOptions, type TableFlags } from '../tables.js';
import { formatCount, formatPercent, formatTable } from '../terminal.js';
import { formatExcluded, paragraphs } from './classify/text.js';

const FORMATS = {
  delimited: 'delimited text',
  arff: 'ARFF',
  libsvm: 'LIBSVM',
  xlsx: 'an Excel workbook',
  json: 'JSON',
  'json-lines': 'JSON Lines',
};
const SEPARATORS = new Map(
  Object.entries({ ',': 'commas', ';': 'semicolons', '\t': 'tabs', '|': 'bars', ' ': 'spaces' }),
);

function describeReading({ format, dialect }: LoadedTable): string {
  if (!dialect) return FORMATS[format];
  const { separator, decimal, header, skippedLines } = dialect;
  const marks = [
    `separated by ${SEPARATORS.get(separator) ?? `"${separator}"`}`,
    `with a decimal ${decimal === '.' ? 'point' : 'comma'}`,
  ];
  return [
    FORMATS[format],
    ...(format === 'delimited' ? marks : []),
    header ? 'with a header' : 'with no header',
    ...(skippedLines > 0
      ? [`below ${skippedLines} skipped line${skippedLines > 1 ? 's' : ''}`]
      : []),
  ].join(', ');
}

function describeClasses({ target, positive, classes }: Inspection): string {
  const labelled = classes.reduce((sum, { count }) => sum + count, 0);
  const rows = classes.map(({ name, count }) => [
    name === positive ? `${name} (positive)` : name,
    formatCount(count),
    formatPercent(count / labelled, 1),
  ]);
  return formatTable([target ?? '', 'rows', 'share'], rows);
}

function summarise(table: LoadedTable, inspection: Inspection): string {
  const { columns, classes, excluded, problem } = inspection;
  const rows = columns.map(({ name, kind, role, missing, distinct }) => [
    name,
    kind,
    role,
    formatCount(missing),
    formatCount(distinct),
  ]);
  return paragraphs(
    `${formatCount(table.rows)} rows and ${formatCount(columns.length)} columns, read as ${describeReading(table)}.`,
    problem?.message,
    formatExcluded(excluded),
    classes.length > 0 && describeClasses(inspection),
    formatTable(['column', 'kind', 'role', 'missing', 'distinct'], rows, 3),
  );
}

export function tableCommands(): Command[] {
  const command = new Command('inspect')
    .description('show how a table was read, its column roles and suspected leaks')
    .argument('<file>', 'the table');
  return [
    defineCommand<TableFlags>(
      addTableOptions(command),
      'the table as it was read, as CSV',
      async (run, flags, [path = '']) => {
        const table = await loadTable(run, path, flags);
        const inspection = await run.compute((call) =>
          inspect(run.engine, table, roleOptions(flags), call),
        );
        await run.write(flags.out, () => tableCsv(run.engine, table));
        return {
          report: { format: table.format, dialect: table.dialect, ...inspection },
          summary: summarise(table, inspection),
          warnings: [...table.warningDetails, ...inspection.warningDetails],
        };
      },
    ),
  ];
}
