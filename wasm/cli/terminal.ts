// Text for a terminal, where a user's data must not act as control codes.
import { figuresWith } from '../api/numbers.js';

export { countOf, formatCount } from '../api/numbers.js';

export const { formatFigure, formatPercent } = figuresWith('-');

/** Control codes other than the line feed, and the marks that reorder a line. */
const UNSAFE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Spells control codes out as `\u001b`, which also keeps JSON valid. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Lines up rows under a header: the first `leftColumns` to the left and the rest to the right. */
export function formatTable(header: string[], rows: string[][], leftColumns = 1): string {
  const lines = [header, ...rows].map((row) =>
    row.map((cell) => printable(cell).replaceAll('\n', '\\n')),
  );
  const widths = header.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < leftColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** Shows how far a step has come, on a terminal only. With no fraction it clears the line. */
export function showProgress(step: string, fraction?: number): void {
  if (!process.stderr.isTTY) return;
  const text = fraction === undefined ? '' : `${step} ${formatPercent(fraction)}`;
  process.stderr.write(`\r\x1b[K${text}`);
}
