// From the lines on a PDF's pages to running prose.
import type { Line } from './pdf-lines.js';

export interface Page {
  lines: Line[];
  /** The heights of its edges. */
  foot: number;
  top: number;
}

const PAGE_NUMBER = /^(?:page)?[-–]?#(?:(?:of|\/)#)?[-–]?$/;
/** A running head may change sides, and so stand on only every other page. */
const RUNNING_SHARE = 0.4;
/** In points from the edge. */
const OUTER_MARGIN = 54;
// In usual distances between lines. A blank line makes 2.
const PARAGRAPH_GAP = 1.2;
const MARGIN_GAP = 2.1;

/** The same for lines that differ only in their numbers. */
function patternOf({ text }: Line): string {
  return text.toLowerCase().replace(/\s+/g, '').replace(/\d+/g, '#');
}

/** How far each line is below the one before. */
function dropsOf(lines: Line[]): number[] {
  return lines.map(({ height }, at) => (lines[at - 1]?.height ?? height) - height);
}

function usualDrop(pages: Page[]): number {
  const drops = pages.flatMap(({ lines }) => dropsOf(lines)).filter((drop) => drop > 0);
  return drops.sort((a, b) => a - b)[(drops.length - 1) >> 1] ?? Infinity;
}

/** The topmost and the lowest lines of a page, with their distance from its other lines. */
function outermost({ lines }: Page): { line: Line; apart: number }[] {
  const heights = [...new Set(lines.map(({ height }) => Math.round(height)))].sort((a, b) => a - b);
  const ends = [heights, heights.toReversed()].map(
    ([end = 0, next = Infinity]) => [end, Math.abs(next - end)] as const,
  );
  return [...new Map(ends)].flatMap(([end, apart]) =>
    lines.filter(({ height }) => Math.round(height) === end).map((line) => ({ line, apart })),
  );
}

/** What a running head shares with others: its words, or a number that counts the pages. */
function keysOf(line: Line, page: number): string[] {
  const numbers = line.text.trim().match(/^\d+\b|\b\d+$/g) ?? [];
  const traits = [patternOf(line), ...numbers.map((number) => Number(number) - page)];
  return [...new Set(traits)].map((trait) => `${Math.round(line.height)} ${trait}`);
}

/** Page numbers, and the heads and feet that recur or that stand in the margin. */
function furnitureOf(pages: Page[], usual: number): Set<Line> {
  const suspects = pages.flatMap((page, index) =>
    outermost(page).map(({ line, apart }) => ({
      line,
      keys: keysOf(line, index),
      isInMargin:
        apart > MARGIN_GAP * usual &&
        Math.min(line.height - page.foot, page.top - line.height) < OUTER_MARGIN,
    })),
  );
  const counts = new Map<string, number>();
  for (const key of suspects.flatMap(({ keys }) => keys))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  const recurs = (key: string): boolean =>
    (counts.get(key) ?? 0) >= Math.max(2, RUNNING_SHARE * pages.length);
  const found = suspects.filter(
    ({ line, keys, isInMargin }) =>
      isInMargin || PAGE_NUMBER.test(patternOf(line)) || keys.some(recurs),
  );
  return new Set(found.map(({ line }) => line));
}

/** With a blank line wherever a page leaves more room than usual. */
export function proseOf(pages: Page[]): string {
  const usual = usualDrop(pages);
  const furniture = furnitureOf(pages, usual);
  const texts = pages.flatMap((page) => {
    const lines = page.lines.filter((line) => !furniture.has(line));
    const drops = dropsOf(lines);
    return lines.map(({ text }, at) =>
      (drops[at] ?? 0) > PARAGRAPH_GAP * usual ? `\n${text}` : text,
    );
  });
  return texts.join('\n');
}
