// Looking at a table that lives in the engine: one that was read, or one that a job returned.
import type { CallOptions } from '../bindings/engine/connection.js';
import type { Engine } from '../bindings/engine/engine.js';
import type { Handle } from '../bindings/engine/handle.js';

export interface Table {
  handle: Handle<'table'>;
  rows: number;
  columns: { name: string; kind: 'number' | 'text' }[];
}

/** `null` is a missing value. */
export type Cell = number | string | null;

export interface ViewOptions {
  /** Keeps the rows that match all of these. */
  where?: { column: string; equals: string }[];
  /** Keeps the rows in which some text cell contains this. */
  search?: string;
  sortBy?: string;
  descending?: boolean;
}

const CSV_CELLS_PER_CHUNK = 500_000;

/** Copies out `count` rows from `start`; by default all. */
export function tableRows(
  engine: Engine,
  table: Table,
  range: { start?: number; count?: number } = {},
  call?: CallOptions,
): Promise<Cell[][]> {
  return engine.run('view.rows', { ...range, table: table.handle }, call);
}

/** A filtered and sorted copy, to be released by the caller. */
export function viewTable(
  engine: Engine,
  table: Table,
  options: ViewOptions,
  call?: CallOptions,
): Promise<Table> {
  return engine.run('view.select', { ...options, table: table.handle }, call);
}

/** A table of a few cells that are at hand. */
export function makeTable(
  engine: Engine,
  columns: { name: string; cells: Cell[] }[],
  call?: CallOptions,
): Promise<Table> {
  return engine.run('view.make', { columns }, call);
}

/** The table as UTF-8 CSV, in pieces. No cell can act as a formula in a spreadsheet. */
export async function* tableCsv(
  engine: Engine,
  table: Table,
  { signal, onProgress }: CallOptions = {},
): AsyncIterable<Uint8Array<ArrayBuffer>> {
  const count = Math.ceil(CSV_CELLS_PER_CHUNK / Math.max(1, table.columns.length));
  for (let start = 0; start === 0 || start < table.rows; start += count) {
    yield await engine.run('view.csv', { table: table.handle, start, count }, { signal });
    onProgress?.(Math.min(1, (start + count) / table.rows));
  }
}
