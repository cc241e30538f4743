// Numbers as the page writes them.
import { figuresWith, formatCount } from '../../wasm/api/numbers';

export { countOf, formatCount } from '../../wasm/api/numbers';

const UNDEFINED = '–';

export const { formatFigure, formatPercent } = figuresWith(UNDEFINED);

/** Any number in a few characters: whole ones in full, others to four significant digits. */
export function formatNumber(value: number | null | undefined): string {
  if (typeof value !== 'number') return UNDEFINED;
  if (Number.isInteger(value) && Math.abs(value) < 1e15) return String(value);
  const rounded = Number(value.toPrecision(4));
  return Math.abs(rounded) < 1e-3 ? rounded.toExponential() : String(rounded);
}

/** "40 ms", "3.2 s", "4 min", "2 h". */
export function formatSeconds(seconds: number): string {
  if (seconds < 1) return `${Math.max(1, Math.round(seconds * 1000))} ms`;
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return `${formatCount(Math.round(seconds / 3600))} h`;
}

/** The palette's colour for a series, from 0. It repeats after eight. */
export function seriesColor(index: number): string {
  return `var(--series-${(index % 8) + 1})`;
}
