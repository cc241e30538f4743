import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { eachFile } from '../../lib/readers/files/archive.js';
import { DISK } from '../../lib/readers/files/disk.js';
import { gunzipped } from '../../lib/readers/files/gzip.js';
import { openBytes, readBytes } from '../../lib/readers/files/source.js';
import { scratch } from '../support/scratch.js';

const folder = scratch();
afterAll(folder.remove);

async function contents(path: string): Promise<string[][]> {
  const found = [];
  for await (const file of eachFile(DISK, { name: 'given', path })) {
    found.push([file.path, Buffer.from(await readBytes(file)).toString()]);
  }
  return found;
}

const gunzip = async (bytes: Uint8Array) =>
  Buffer.from(await readBytes(await gunzipped(openBytes('x.gz', bytes))));

describe('gzip', () => {
  test('gives all members, one after another', async () => {
    const members = fc.array(fc.uint8Array({ maxLength: 20_000, size: 'max' }), { minLength: 1 });
    const joinsUp = fc.asyncProperty(members, async (parts) => {
      const packed = Buffer.concat(parts.map((part) => gzipSync(part)));
      return (await gunzip(packed)).equals(Buffer.concat(parts));
    });
    await fc.assert(joinsUp, { seed: 1, numRuns: 15 });
  });

  test('leaves other files as they are', async () => {
    expect(String(await gunzip(strToU8('a,b')))).toBe('a,b');
  });

  test('says that a file is cut short', async () => {
    const packed = gzipSync(Array.from({ length: 9000 }, (_, at) => at * at).join());
    await expect(gunzip(packed.subarray(0, 5000))).rejects.toThrow('x.gz is cut short');
  });

  test('refuses to expand past the limit', async () => {
    const member = gzipSync(Buffer.alloc(2 ** 23));
    const packed = Buffer.concat(Array.from({ length: 1000 }, () => member));
    await expect(gunzip(packed)).rejects.toMatchObject({ code: 'too-large' });
  });
});

describe('folders and zips', () => {
  const zip = zipSync({
    'b/10.txt': strToU8('ten'),
    'b/9.txt': strToU8('nine'),
    '__MACOSX/b/._9.txt': strToU8('fork'),
    '.git/HEAD': strToU8('hidden'),
  });

  test('give their files in order, without hidden ones', async () => {
    folder.write('all/z/inner.zip', zip);
    folder.write('all/a.txt', 'first');
    folder.write('all/.DS_Store', 'hidden');
    expect(await contents(folder.path('all'))).toEqual([
      ['a.txt', 'first'],
      ['b/9.txt', 'nine'],
      ['b/10.txt', 'ten'],
    ]);
  });

  test('say that a zip is damaged', async () => {
    folder.write('cut/x.zip', zip.subarray(0, 100));
    await expect(contents(folder.path('cut'))).rejects.toThrow('given/x.zip is damaged');
  });

  test('refuse a zip that expands past the limit', async () => {
    folder.write('bomb/x.zip', zipSync({ 'a.html': new Uint8Array(65 * 2 ** 20) }, { level: 1 }));
    await expect(contents(folder.path('bomb'))).rejects.toMatchObject({ code: 'too-large' });
  });
});
