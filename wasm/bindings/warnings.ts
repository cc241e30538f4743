// Warnings that TypeScript adds to the core's.
import type { Warning } from '../generated/types.js';

/** The two fields in which a result has its warnings. */
export interface Warned {
  warnings: string[];
  /** The same, each with its code. */
  warningDetails: Warning[];
}

export function warned(...lists: (readonly Warning[])[]): Warned {
  const warningDetails = lists.flat();
  return { warnings: warningDetails.map(({ message }) => message), warningDetails };
}

/** The same warnings, said of one of the user's files. */
export function about(name: string, warnings: readonly Warning[]): Warning[] {
  return warnings.map(({ code, message, option }) => ({
    code,
    message: `${name}: ${message}`,
    option,
    quotesData: true,
  }));
}
