// The HTML pages in a WARC file (ISO 28500).
// warcio's reader splits, dechunks and inflates. Its WARCParser is not used: it never returns from
// a record that is cut short, and cannot go on after a damaged one.
import { AsyncIterReader } from 'warcio';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { Skip, SkippedRecord } from '../../generated/types.js';
import { DamagedGzip, gunzipped } from '../files/gzip.js';
import { openBytes, readBytes, slices } from '../files/source.js';
import { looksLikeHtml, MAX_PAGE_BYTES, type StoredPage } from './records.js';

type Fields = Map<string, string>;

/** The reader copies the rest of a slice at every line, and inflates a slice at once. */
const SLICE_BYTES = 1 << 13;
const MAX_LINE_BYTES = 1 << 16;
const MAX_FIELDS = 1000;
const RECORD_START = /WARC\/\d\.\d+\s*$/;

function readerOf(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
  compression: 'deflate' | null = null,
  isChunked = false,
): AsyncIterReader {
  return new AsyncIterReader(slices(chunks, SLICE_BYTES), compression, isChunked);
}

/** Up to the empty line, by their names in lower case. */
async function readFields(reader: AsyncIterReader): Promise<Fields> {
  const fields: Fields = new Map();
  while (fields.size < MAX_FIELDS) {
    const line = await reader.readline(MAX_LINE_BYTES);
    if (line.trim() === '') break;
    const colon = line.indexOf(':');
    if (colon > 0) fields.set(line.slice(0, colon).toLowerCase(), line.slice(colon + 1).trim());
  }
  return fields;
}

/** Some crawlers store the body unpacked and keep the header, so the bytes have the last word. */
async function unpack(body: Uint8Array, coding = 'identity'): Promise<Uint8Array | Skip> {
  let content = await gunzipped(openBytes('', body));
  if (coding === 'deflate' && !looksLikeHtml(body)) {
    content = { ...content, chunks: () => readerOf([body], 'deflate') };
  } else if (/\b(br|zstd|compress)\b/.test(coding) && !looksLikeHtml(body)) {
    return 'packed-page';
  }
  try {
    return await readBytes(content, MAX_PAGE_BYTES + 1);
  } catch (error) {
    if (!(error instanceof CredenceError)) throw error;
    return error instanceof DamagedGzip ? 'damaged-record' : 'oversized-page';
  }
}

function mayBeHtml(contentType = 'html'): boolean {
  return /html/i.test(contentType);
}

type Content = Pick<StoredPage, 'bytes' | 'contentType'> | Skip;

async function readResponse(block: Uint8Array): Promise<Content> {
  const reader = readerOf([block]);
  const status = /^HTTP\/[\d.]+ +(\d{3})/.exec(await reader.readline(MAX_LINE_BYTES))?.[1];
  if (!status) return 'damaged-record';
  const fields = await readFields(reader);
  const contentType = fields.get('content-type');
  if (!['200', '203'].includes(status) || !mayBeHtml(contentType)) return 'other-record';

  let body = block.subarray(reader.getReadOffset());
  if (/chunked/i.test(fields.get('transfer-encoding') ?? '')) {
    const chunks = readerOf([body], null, true);
    body = await chunks.readFully();
    if (chunks.errored) return 'damaged-record';
  }
  const bytes = await unpack(body, fields.get('content-encoding')?.toLowerCase());
  if (typeof bytes === 'string') return bytes;
  return contentType || looksLikeHtml(bytes) ? { bytes, contentType } : 'other-record';
}

/** Nothing for a record that is about the crawl, such as a request, and not of it. */
async function readBlock(reader: AsyncIterReader, fields: Fields): Promise<Content | undefined> {
  const stated = fields.get('content-length') ?? '';
  if (!/^\d+$/.test(stated)) return 'damaged-record';
  const length = Number(stated);
  const type = fields.get('warc-type')?.toLowerCase() ?? '';
  const contentType = fields.get('content-type');
  const isFetched = /^<?https?:/i.test(fields.get('warc-target-uri') ?? '');
  const isWanted =
    isFetched && (type === 'response' || (type === 'resource' && mayBeHtml(contentType)));
  // Enough of an oversized response is kept to tell a page from a film.
  const kept = isWanted ? Math.min(length, MAX_PAGE_BYTES + MAX_LINE_BYTES) : 0;
  const block = await reader.readSize(kept);
  const found = block.length + (await reader.skipSize(length - kept));
  // A wrong length shows in what follows the block.
  const end = await reader.readline(MAX_LINE_BYTES);
  if (found < length || end.trim() !== '') return 'damaged-record';

  if (['warcinfo', 'request', 'metadata'].includes(type)) return undefined;
  if (!isWanted) return 'other-record';
  const content = type === 'response' ? await readResponse(block) : { bytes: block, contentType };
  if (content === 'other-record') return content;
  if (kept < length) return 'oversized-page';
  return fields.has('warc-truncated') ? 'damaged-record' : content;
}

/** After a damaged record it goes on from the next line that starts one. */
export async function* warcPages(
  file: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncIterable<StoredPage | SkippedRecord> {
  const reader = readerOf(chunks);
  let isLost = false;
  let count = 0;
  for await (const line of reader.iterLines(MAX_LINE_BYTES)) {
    if (!RECORD_START.test(line)) {
      if (line.trim() === '' || isLost) continue;
      isLost = true;
      yield { skip: 'damaged-record', name: `${file}, after record ${count}` };
      continue;
    }
    count++;
    const fields = await readFields(reader);
    const address = fields.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1');
    const name = address ?? `${file}, record ${count}`;
    const content = await readBlock(reader, fields);
    isLost = content === 'damaged-record';
    if (typeof content === 'string') yield { skip: content, name };
    else if (content) yield { ...content, name, address };
  }
}
