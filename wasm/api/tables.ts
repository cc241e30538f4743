// Tables from files, and as files.
import { optionsOf, resultOf } from '../bindings/arguments.js';
import type { CallOptions } from '../bindings/engine/connection.js';
import type { Engine } from '../bindings/engine/engine.js';
import type { Table } from '../generated/types.js';
import { type Input, toSource } from '../readers/files/source.js';
import type { LoadedTable, ReadOptions } from '../readers/types.js';
import { callOf, run } from './run.js';

const CSV_CELLS_PER_CHUNK = 500_000;

/** Reads a table into the engine, where it stays until it is released. */
export async function readTable(
  engine: Engine,
  input: Input,
  options?: ReadOptions,
  call?: CallOptions,
): Promise<LoadedTable> {
  return run(engine, 'readTable', { source: toSource(input), options: optionsOf(options) }, call);
}

/** The table as UTF-8 CSV, in pieces. No cell can act as a formula in a spreadsheet. */
export async function* tableCsv(
  engine: Engine,
  table: Table,
  call?: CallOptions,
): AsyncIterable<Uint8Array<ArrayBuffer>> {
  const { signal, onProgress } = callOf(call);
  const { rows, columns } = resultOf(table, 'columns', 'a function that makes a table');
  const count = Math.ceil(CSV_CELLS_PER_CHUNK / Math.max(1, columns.length));
  for (let start = 0; start === 0 || start < rows; start += count) {
    yield await run(engine, 'writeCsv', { table, range: { start, count } }, { signal });
    onProgress?.(Math.min(1, (start + count) / rows));
  }
}
