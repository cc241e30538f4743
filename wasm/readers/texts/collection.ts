// Reading files, folders and zips of texts.
import { CredenceError } from '../../bindings/engine/errors.js';
import { type Warned, warned } from '../../bindings/warnings.js';
import { eachFile, type Member } from '../files/archive.js';
import type { Source } from '../files/source.js';
import type { Scope } from '../../bindings/worker/task.js';
import type { Text } from '../types.js';
import { listed, skippedFiles } from '../wording.js';
import { extractProse } from './extract.js';
import { isTextFile } from './formats.js';
import { Shelf } from './shelf.js';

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

export function readCollection(
  { sources, encoding }: ReadRequest,
  scope: Scope,
): Promise<{ texts: Text[] } & Warned> {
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
    return { texts, ...warned(skipped.length > 0 ? [skippedFiles(skipped)] : []) };
  });
}
