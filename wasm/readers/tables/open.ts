// Telling a table's format from its content.
import { CredenceError } from '../../bindings/engine/errors.js';
import { gunzipped } from '../files/gzip.js';
import { type OpenFile, readBytes } from '../files/source.js';
import { decodeText, decodeToUtf8 } from '../files/text.js';
import type { Pieces, TableContent } from './content.js';
import { isJson, openJson } from './json.js';

const WRONG_KINDS = Object.entries({
  '%PDF-': 'a PDF',
  '\x89PNG': 'an image',
  '\xff\xd8\xff': 'an image',
  '\xd0\xcf\x11\xe0': 'an old or password-protected Office file',
  'PAR1\x15': 'a Parquet file',
  'SQLite format 3': 'an SQLite database',
  '<?xml': 'XML',
  '<!DOCTYPE': 'a web page',
  '<!doctype': 'a web page',
  '<html': 'a web page',
});

function piecesOf<Text>(
  file: OpenFile,
  decode: (file: OpenFile) => AsyncIterable<Text>,
): Pieces<Text> {
  return async function* () {
    let bytes = 0;
    async function* chunks(): AsyncIterable<Uint8Array> {
      for await (const chunk of file.chunks()) {
        bytes += chunk.length;
        yield chunk;
      }
    }
    for await (const text of decode({ ...file, chunks })) {
      yield [text, Math.min(1, bytes / Math.max(1, file.size))];
    }
  };
}

/** `report` hears how far a first reading of the whole file has come, where one is needed. */
export async function openTable(
  source: OpenFile,
  encoding: string | undefined,
  report: (done: number) => void,
): Promise<TableContent> {
  const file = await gunzipped(source);
  const start = String.fromCharCode(...(await readBytes(file, 16)));
  if (start.startsWith('PK\x03\x04')) return (await import('./xlsx.js')).openWorkbook(file);
  const kind = WRONG_KINDS.find(([signature]) => start.startsWith(signature))?.[1];
  if (kind) {
    const message = `${file.name} is ${kind}, not a table. Use CSV, ARFF, .xlsx, JSON or LIBSVM.`;
    throw new CredenceError('bad-input', message);
  }

  const text = piecesOf(file, (it) => decodeText(it, encoding));
  for await (const [head] of text()) {
    if (isJson(head)) return openJson(file, text, head, report);
    break;
  }
  return { pieces: piecesOf(file, (it) => decodeToUtf8(it, encoding)) };
}
