// Which files hold prose, and who their names say wrote them.

import { expect, isObject, listOf } from '../../bindings/arguments.js';

const TEXT_FILE = /\.(txt|text|md|markdown|html?|xhtml|docx|pdf)$/i;

export function baseName(path: string): string {
  return path.slice(path.search(/[^\\/]*$/));
}

/** Whether a file of this name is read as a text when it is found in a folder. */
export function isTextFile(name: string): boolean {
  // Word leaves a "~$" file beside each open document.
  return TEXT_FILE.test(name) && !/^(~\$|(truth|readme|licen[sc]e)\.)/i.test(baseName(name));
}

/** What a file is in one of PAN's problem folders. */
export function panRole(name: string): 'known' | 'unknown' | undefined {
  const role = /[\\/](known|unknown)\d*\.\w+$/i.exec(name)?.[1];
  return role?.toLowerCase() as ReturnType<typeof panRole>;
}

/**
 * Gives each text the author that its name says: the folder that it is in, below the one that they
 * all share, or else the start of a name like `Author_Title.txt`.
 */
export function nameAuthors<Item extends { name: string }>(
  texts: Item[],
): (Item & { author?: string })[] {
  const isNamed = (text: unknown): boolean => isObject(text) && typeof text.name === 'string';
  expect(listOf(texts, 'texts').every(isNamed), 'Each text', 'an object with a name');
  const paths = texts.map(({ name }) => name.normalize().split(/[\\/]/));
  let shared = 0;
  const isShared = (path: string[]): boolean =>
    shared < path.length - 1 && path[shared] === paths[0]?.[shared];
  while (paths.length > 0 && paths.every(isShared)) shared++;
  return texts.map((text, index) => {
    const [first = '', ...rest] = paths[index]?.slice(shared) ?? [];
    const author = rest.length > 0 ? first.replace(/\.zip$/i, '') : /^([^_]+)_/.exec(first)?.[1];
    return { ...text, author: panRole(text.name) === 'unknown' ? undefined : author };
  });
}
