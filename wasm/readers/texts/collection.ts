// Reading files, folders and zips of texts.
import { CredenceError } from '../../bindings/engine/errors.js';
import { eachFile, type Member } from '../files/archive.js';
import type { Source } from '../files/source.js';
import type { Scope } from '../../bindings/worker/task.js';
import { extractProse } from './extract.js';
import { isTextFile } from './formats.js';
import { Shelf, type StoredText } from './shelf.js';

export interface ReadRequest {
  sources: Source[];
  encoding?: string;
}

/** The files of all the sources, with progress. `isGiven` is false inside a folder or a zip. */
export async function* eachMember(
  scope: Scope,
  sources: Source[],
): AsyncIterable<{ file: Member; isGiven: boolean }> {
  for (const [index, source] of sources.entries()) {
    for await (const file of eachFile(scope, source)) {
      scope.report(Math.floor((100 * (index + file.done)) / sources.length) / 100);
      yield { file, isGiven: file.name === source.name };
    }
  }
}

function listed(names: string[]): string {
  const more = names.length > 3 ? ` and ${names.length - 3} more` : '';
  return names.slice(0, 3).join(', ') + more;
}

export function readCollection(
  { sources, encoding }: ReadRequest,
  scope: Scope,
): Promise<{ texts: StoredText[]; warnings: string[] }> {
  return Shelf.use(scope.core, async (shelf) => {
    const skipped: string[] = [];
    for await (const { file, isGiven } of eachMember(scope, sources)) {
      const isWanted = isGiven || isTextFile(file.name);
      const prose = isWanted ? await extractProse(file, encoding, () => scope.core.poll()) : '';
      if (prose.trim()) shelf.add(file.name, prose);
      else if (isGiven) throw new CredenceError('bad-input', `${file.name} has no text in it.`);
      else skipped.push(file.path);
    }
    const texts = shelf.all();
    if (texts.length === 0) {
      const names = listed(sources.map(({ name }) => name)) || 'the input';
      const message = `There are no texts in ${names}. Use .txt, .md, .html, .docx or .pdf files.`;
      throw new CredenceError('bad-input', message);
    }
    const warning = `Skipped as empty or not a text: ${listed(skipped)}.`;
    return { texts, warnings: skipped.length > 0 ? [warning] : [] };
  });
}
