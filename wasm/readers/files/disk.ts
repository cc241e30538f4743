// Files on disk, in Node.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { FileSystem } from './archive.js';
import { CHUNK_BYTES, openBlob, type OpenFile, slices } from './source.js';

/** A failure of the file system as bad input, such as "Cannot read x.csv: permission denied." */
export function fileError(action: string, error: unknown): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return reason ? new CredenceError('bad-input', `Cannot ${action}: ${reason}.`) : error;
}

async function openPath(name: string, path: string): Promise<OpenFile> {
  const fail = (error: unknown): never => {
    throw fileError(`read ${name}`, error);
  };
  async function* chunks(): AsyncIterable<Uint8Array> {
    try {
      const stream: AsyncIterable<Buffer> = createReadStream(path, { highWaterMark: CHUNK_BYTES });
      // A Buffer in a request would be spelled out, byte by byte, by its toJSON.
      for await (const it of stream) yield new Uint8Array(it.buffer, it.byteOffset, it.length);
    } catch (error) {
      fail(error);
    }
  }
  // For a folder of small files, streams and trips to the thread pool cost far more than reading.
  const now = <Result>(action: (path: string) => Result): Result => {
    try {
      return action(path);
    } catch (error) {
      return fail(error);
    }
  };
  async function* whole(): AsyncIterable<Uint8Array> {
    yield* slices([new Uint8Array(now((it) => readFileSync(it)))], CHUNK_BYTES);
  }
  const stats = now((it) => statSync(it));
  if (stats.isDirectory()) throw new CredenceError('bad-input', `${name} is a folder, not a file.`);
  if (stats.isFile())
    return { name, size: stats.size, chunks: stats.size < CHUNK_BYTES ? whole : chunks };
  // A pipe can be read only once.
  return openBlob({ name, blob: new Blob([new Uint8Array(await buffer(chunks()))]) });
}

/** The paths of all files under a folder, from there. Nothing if it is no folder. */
async function listFolder(name: string, path: string): Promise<string[] | undefined> {
  try {
    if (!(await stat(path)).isDirectory()) return undefined;
    const files: string[] = [];
    for (const entry of await readdir(path, { recursive: true, withFileTypes: true })) {
      const file = join(entry.parentPath, entry.name);
      const kind = entry.isSymbolicLink() ? await stat(file).catch(() => entry) : entry;
      if (kind.isFile()) files.push(relative(path, file).replaceAll(sep, '/'));
    }
    return files;
  } catch (error) {
    throw fileError(`read ${name}`, error);
  }
}

export const DISK: FileSystem = {
  open: (source) =>
    'path' in source ? openPath(source.name, source.path) : Promise.resolve(openBlob(source)),
  list: async (source) => ('path' in source ? listFolder(source.name, source.path) : undefined),
};
