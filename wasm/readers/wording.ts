// What the readers have to tell a user.
import type { Warning } from '../generated/types.js';

export function listed(names: string[]): string {
  const more = names.length > 3 ? ` and ${names.length - 3} more` : '';
  return names.slice(0, 3).join(', ') + more;
}

export function otherSheets(sheets: number, read: string): Warning {
  const message = `Of its ${sheets} sheets, only the largest, "${read}", was read.`;
  return { code: 'other-sheets', message, quotesData: true };
}

export function skippedFiles(names: string[]): Warning {
  const message = `Skipped as empty or not a text: ${listed(names)}.`;
  return { code: 'skipped-files', message, quotesData: true };
}

export function noPages(): Warning {
  const message = 'No HTML page was found, so there are no content features.';
  return { code: 'no-pages', message, option: 'pages', quotesData: false };
}
