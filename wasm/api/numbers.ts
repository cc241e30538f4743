// Numbers as the page and the command write them: in English, whatever the locale.

type Maybe = number | null | undefined;

/** 12,345. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');
}

/** "1 row", "12,345 rows". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** 0.123 and 12%, or `dash` for a figure that is undefined. */
export function figuresWith(
  dash: string,
): Record<'formatFigure' | 'formatPercent', (value: Maybe, digits?: number) => string> {
  return {
    formatFigure: (value, digits = 3) => value?.toFixed(digits) ?? dash,
    formatPercent: (share, digits = 0) =>
      typeof share === 'number' ? `${(100 * share).toFixed(digits)}%` : dash,
  };
}
