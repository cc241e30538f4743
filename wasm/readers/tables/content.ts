// A table's file as the text that the core reads.

import { CredenceError } from '../../bindings/engine/errors.js';
import type { Warning } from '../../generated/types.js';
import type { TableFormat } from '../types.js';

/** From the start, as often as it is called, each piece with the share of the file that is done. */
export type Pieces<Text> = () =>
  AsyncIterable<[text: Text, done: number]> | Iterable<[text: Text, done: number]>;

export interface TableContent {
  /** Strings or UTF-8. */
  pieces: Pieces<string | Uint8Array>;
  /** For a format that was turned into CSV here: its name, and how the core is to read that CSV. */
  format?: TableFormat;
  settings?: { separator: ','; header?: boolean; firstLine?: number };
  warnings?: Warning[];
}

const CELLS_PER_PIECE = 200_000;

/** Refuses what is too large to be held whole. `what` is such as "A workbook". */
export function requireSize(name: string, bytes: number, limit: number, what: string): void {
  if (bytes <= limit) return;
  const message = `${name} is too large. ${what} may hold ${limit / 1e6} MB at most; CSV may be larger.`;
  throw new CredenceError('too-large', message);
}

function csvCell(cell: unknown): string {
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  if (cell === null || cell === undefined) return '';
  const text = typeof cell === 'string' ? cell : JSON.stringify(cell);
  return /[",\r\n]|^\s*['#%/@]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** At least `width` cells. */
export function csvLine(cells: readonly unknown[], width = 0): string {
  const padding = ','.repeat(Math.max(0, width - Math.max(1, cells.length)));
  return `${Array.from(cells, csvCell).join(',')}${padding}\n`;
}

/** Rows of at least `width` cells, each piece with the share of the rows that is done. */
export function* csvPieces(
  rows: readonly unknown[][],
  width = 0,
): Iterable<[text: string, done: number]> {
  const step = Math.ceil(CELLS_PER_PIECE / Math.max(1, width, rows[0]?.length ?? 1));
  for (let start = 0; start < rows.length; start += step) {
    const lines = rows.slice(start, start + step).map((row) => csvLine(row, width));
    yield [lines.join(''), (start + lines.length) / rows.length];
  }
}
