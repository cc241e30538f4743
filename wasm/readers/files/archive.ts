// The files inside a folder or a zip.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { CredenceError } from '../../bindings/engine/errors.js';
import { checkExpansion } from './expansion.js';
import { type OpenFile, openBytes, readBytes, type Source } from './source.js';

export interface FileSystem {
  open: (source: Source) => Promise<OpenFile>;
  /** The paths of all files under a folder, from there and with `/`. Nothing if it is no folder. */
  list: (source: Source) => Promise<string[] | undefined>;
}

export interface Member extends OpenFile {
  /** From the folder or the zip that holds it. For a file on its own, its name. */
  path: string;
  /** The share of the source's files that came before it. */
  done: number;
}

const MAX_ZIP_MB = 1024;
/** Members are unpacked in groups, as each call walks the zip's whole directory. */
const GROUP_BYTES = 1 << 26;

const byPath = new Intl.Collator('en', { numeric: true }).compare;

function isHidden(path: string): boolean {
  return /(^|\/)(\.(?!\.?\/)|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/.test(path);
}

function unzip(
  name: string,
  bytes: Uint8Array,
  filter: (entry: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    const message = `${name} is damaged, encrypted or packed in an unusual way. Unpack it first.`;
    throw new CredenceError('bad-input', message);
  }
}

async function* zipMembers(zip: OpenFile): AsyncIterable<Member> {
  const { name } = zip;
  const tooLarge = (what: string): CredenceError =>
    new CredenceError(
      'too-large',
      `${what} is over the limit of ${MAX_ZIP_MB} MB. Unpack the zip.`,
    );
  if (zip.size > MAX_ZIP_MB * 2 ** 20) throw tooLarge(name);
  const bytes = await readBytes(zip);

  const sizes = new Map<string, number>();
  let expanded = 0;
  unzip(name, bytes, (entry) => {
    const size = Math.max(entry.size, entry.originalSize);
    expanded += size;
    if (!entry.name.endsWith('/') && !isHidden(entry.name)) sizes.set(entry.name, size);
    return false;
  });
  checkExpansion(name, zip.size, expanded);

  let group = new Set<string>();
  const groups = [group];
  let room = GROUP_BYTES;
  for (const [path, size] of [...sizes].sort(([a], [b]) => byPath(a, b))) {
    if (size > MAX_ZIP_MB * 2 ** 20) throw tooLarge(`${name}/${path}`);
    if (size > room) {
      groups.push((group = new Set()));
      room = GROUP_BYTES;
    }
    group.add(path);
    room -= size;
  }

  let count = 0;
  for (const paths of groups) {
    const contents = unzip(name, bytes, (entry) => paths.has(entry.name));
    for (const entry of paths) {
      const path = entry.replaceAll('\\', '/');
      const file = openBytes(`${name}/${path}`, contents[entry] ?? new Uint8Array());
      yield { ...file, path, done: count++ / sizes.size };
    }
  }
}

/**
 * The source itself or, for a folder or a `.zip`, the files in it, in order of path and without
 * hidden ones. Zips in a folder are opened; zips in a zip are not.
 */
export async function* eachFile(files: FileSystem, source: Source): AsyncIterable<Member> {
  const listed = await files.list(source);
  const paths = listed?.filter((path) => !isHidden(path)).sort(byPath) ?? [source.name];
  for (const [index, path] of paths.entries()) {
    const inside = (folder: string): string => `${folder.replace(/[\\/]$/, '')}/${path}`;
    const file = await files.open(
      listed && 'path' in source
        ? { name: inside(source.name), path: inside(source.path) }
        : source,
    );
    if (!/\.zip$/i.test(path)) {
      yield { ...file, path, done: index / paths.length };
      continue;
    }
    for await (const member of zipMembers(file)) {
      yield { ...member, done: (index + member.done) / paths.length };
    }
  }
}
