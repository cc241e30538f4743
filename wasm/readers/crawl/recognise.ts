// Telling the files of a crawl by their names and their first bytes.
import { addressOfPath, HTML_NAME } from './files.js';
import { isWarc } from './records.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import { eachFile, type Member } from '../files/archive.js';
import { gunzipped } from '../files/gzip.js';
import { openBytes, readBytes, type Source } from '../files/source.js';
import { readTable } from '../tables/read.js';
import type { CrawlFileKind } from '../types.js';
import type { Scope } from '../../bindings/worker/task.js';
import { listOptions } from './read.js';

const START_BYTES = 1 << 16;
/** A workbook has to be read whole. */
const MAX_WORKBOOK_BYTES = 1 << 20;
const MEMBERS_ASKED = 20;

/** Whole lines, and whole code units of UTF-16. */
function wholeLines(start: Uint8Array): Uint8Array {
  if (start.length < START_BYTES) return start;
  const end = start.lastIndexOf(10) + 1;
  return start.subarray(0, start[end] === 0 ? end + (end % 2) : end);
}

async function kindOfMember(scope: Scope, member: Member): Promise<CrawlFileKind> {
  if (HTML_NAME.test(member.path)) return addressOfPath(member) ? 'pages' : 'other';
  const start = await readBytes(await gunzipped(member), START_BYTES);
  if (isWarc(start)) return 'pages';
  const { name } = member;
  const file =
    /\.xlsx$/i.test(name) && member.size <= MAX_WORKBOOK_BYTES
      ? member
      : openBytes(name, wholeLines(start));
  // Any bytes are text in this encoding, and addresses look the same in it.
  const options = listOptions({ encoding: 'windows-1252' });
  const opened = { ...scope, open: () => Promise.resolve(file), report: () => undefined };
  using rows = (await readTable({ source: { name, path: name }, options }, opened)).handle;
  return scope.core.call('judgeList', { rows });
}

async function kindOf(scope: Scope, source: Source): Promise<CrawlFileKind> {
  let asked = 0;
  const orOther = (error: unknown): CrawlFileKind => {
    if (error instanceof CredenceError && error.code !== 'cancelled') return 'other';
    throw error;
  };
  const search = async (): Promise<CrawlFileKind> => {
    for await (const member of eachFile(scope, source)) {
      const kind = await kindOfMember(scope, member).catch(orOther);
      const isAlone = member.name === source.name;
      if (isAlone || kind === 'pages' || kind === 'links') return kind;
      if (++asked === MEMBERS_ASKED) break;
    }
    return 'other';
  };
  return search().catch(orOther);
}

/** Whatever lies in the folder of a site's pages belongs to them, and is not opened. */
export async function recognise(
  { sources }: { sources: Source[] },
  scope: Scope,
): Promise<CrawlFileKind[]> {
  const addresses = sources.map(({ name }) => addressOfPath({ name, path: name }));
  const siteOf = (at: number): string | undefined => addresses[at]?.split('/')[2];
  const sites = new Set(
    sources.flatMap(({ name }, at) => (HTML_NAME.test(name) && siteOf(at)) || []),
  );
  const kinds: CrawlFileKind[] = [];
  for (const [at, source] of sources.entries()) {
    kinds.push(sites.has(siteOf(at) ?? '') ? 'pages' : await kindOf(scope, source));
  }
  return kinds;
}
