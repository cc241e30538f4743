// From the pieces of text on a PDF's page to its lines. Lengths are in points.
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';

export interface Line {
  text: string;
  /** Above the foot of the page. */
  height: number;
  right: number;
  fontSize: number;
}

/** The range of a hyphen's width, in font sizes. A typewriter's letters are wider. */
const HYPHEN = { least: 0.2, most: 0.45 };
const NO_GAP = 0.05;
/** A right margin is where at least so many lines of a page end. */
const MARGIN = { lines: 4, share: 0.2 };

function gather(items: TextItem[]): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const { str, transform, width, height: fontSize, hasEOL } of items) {
    const [left = 0, height = 0] = (transform as number[]).slice(4);
    if (str.trim()) {
      if (!line) lines.push((line = { text: '', height, right: -Infinity, fontSize }));
      // Chromium prints an unused soft hyphen as a space of no width.
      line.text += Math.abs(left - line.right) < NO_GAP * fontSize ? str.trimStart() : str;
      line.right = left + width;
    } else if (line) {
      line.text += str;
    }
    if (hasEOL) line = undefined;
  }
  return lines;
}

/**
 * PDF.js drops a hyphen that the font calls soft. In justified text, such a line ends in a letter
 * and falls short of the margin by just that hyphen.
 */
function restoreHyphens(lines: Line[]): void {
  const ends = new Map<number, number>();
  for (const { right } of lines)
    ends.set(Math.round(right), (ends.get(Math.round(right)) ?? 0) + 1);
  const often = Math.max(MARGIN.lines, MARGIN.share * lines.length);
  const margins = [...ends].flatMap(([end, count]) => (count >= often ? end : []));
  for (const [at, line] of lines.entries()) {
    const gaps = margins.map((margin) => (margin - line.right) / line.fontSize);
    const isShort = gaps.some((gap) => gap > HYPHEN.least && gap < HYPHEN.most);
    const goesOn = /^\p{Ll}/u.test(lines[at + 1]?.text ?? '');
    if (isShort && goesOn && /\p{L}$/u.test(line.text)) line.text += '-';
  }
}

/** In the order in which the page draws them, which follows columns. */
export function linesOf(items: TextItem[]): Line[] {
  const lines = gather(items);
  restoreHyphens(lines);
  return lines;
}
