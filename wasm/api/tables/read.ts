// Reading a table from a file.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { type Input, toSource } from '../../readers/files/source.js';
import type { Table } from '../views.js';

export type TableFormat = 'delimited' | 'arff' | 'libsvm' | 'xlsx' | 'json' | 'json-lines';

/** What is not given is guessed. */
export interface ReadOptions {
  /** Such as `windows-1252`. By default what the byte-order mark says, or else UTF-8. */
  encoding?: string;
  /** One character. A space stands for any run of spaces and tabs. */
  separator?: string;
  decimal?: '.' | ',';
  /** Whether the first row names the columns. If not, they are `column1`, `column2` and so on. */
  header?: boolean;
  /** Keeps every column as text, as it is spelled. Only an empty cell is then missing. */
  text?: boolean;
  /** Skips a delimited row with too many or too few cells, and counts it in a warning. */
  skipBadRows?: boolean;
  /** Columns whose kind is known, whatever `text` says. A name that the file lacks is no error. */
  kinds?: Table['columns'];
}

/** How delimited text was read. The first three can be handed back, changed, as `ReadOptions`. */
export interface Dialect {
  separator: string;
  decimal: '.' | ',';
  header: boolean;
  /** Titles and comments above the table. */
  skippedLines: number;
}

export interface LoadedTable extends Table {
  name: string;
  format: TableFormat;
  /** Only delimited text and workbooks have one. */
  dialect?: Dialect;
  warnings: string[];
}

/** Reads a table into the engine, where it stays until it is released. */
export function readTable(
  engine: Engine,
  input: Input,
  options: ReadOptions = {},
  call?: CallOptions,
): Promise<LoadedTable> {
  return engine.run('table.read', { source: toSource(input), options }, call);
}
