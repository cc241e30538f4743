// Feeding a crawl's files to the core's collector.
import type { Crawl, CrawlOptions } from '../../api/crawl/read.js';
import type { ReadOptions } from '../../api/tables/read.js';
import { storedPages } from './files.js';
import { parseSpellings } from './hosts.js';
import { type PageText, readPage } from './page.js';
import type { Skip } from './records.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { HandleId } from '../../bindings/engine/protocol.js';
import { eachFile, type Member } from '../files/archive.js';
import type { Source } from '../files/source.js';
import { callReader, readBatches, readWholeTable } from '../tables/read.js';
import type { Scope } from '../../bindings/worker/task.js';

export interface CrawlRequest {
  links: Source[];
  pages: Source[];
  options: CrawlOptions;
}

const BATCH_BYTES = 1 << 22;
const BATCH_RECORDS = 5000;

/** The core finds the header of a list: only it can tell a heading from a host. */
export function listOptions({ header = false, ...options }: ReadOptions): ReadOptions {
  return { ...options, header, text: true, skipBadRows: true };
}

/** A scope whose progress runs from `start` to `end` of this one's. */
function part(scope: Scope, start: number, end: number): Scope {
  const report = (done: number): void => {
    scope.core.poll();
    scope.report(start + (end - start) * done);
  };
  return { ...scope, report };
}

/** Each file of the sources, with a scope for its progress. A lone file gets all of its source's. */
async function* members(scope: Scope, sources: Source[]): AsyncIterable<[Member, Scope]> {
  for (const [index, source] of sources.entries()) {
    const ofSource = part(scope, index / sources.length, (index + 1) / sources.length);
    for await (const member of eachFile(scope, source)) {
      const isAlone = member.name === source.name;
      ofSource.report(member.done);
      yield [member, part(ofSource, member.done, isAlone ? 1 : member.done)];
    }
  }
}

async function addLinks(
  scope: Scope,
  collector: HandleId,
  { links, options: { from, to, encoding, separator, decimal, header } }: CrawlRequest,
): Promise<string[]> {
  const warnings: string[] = [];
  for await (const [member, progress] of members(scope, links)) {
    const { name } = member;
    const found = await readBatches(
      { ...progress, open: () => Promise.resolve(member) },
      { name, path: name },
      listOptions({ encoding, separator, decimal, header }),
      ({ handle: rows }, firstRow) => {
        const request = { collector, rows, from, to, first: firstRow === 0 };
        callReader(scope, name, 'crawl.addLinks', request);
      },
    );
    warnings.push(...found);
  }
  return warnings;
}

async function addPages(scope: Scope, collector: HandleId, request: CrawlRequest): Promise<void> {
  const pages: PageText[] = [];
  const skipped: Skip[] = [];
  let bytes = 0;
  const flush = (): void => {
    const batch = pages.splice(0);
    scope.core.call('crawl.addPages', {
      collector,
      words: new TextEncoder().encode(batch.map(({ words }) => words).join('\n')),
      pages: batch.map((page) => ({ ...page, words: undefined })),
      skipped: skipped.splice(0),
    });
    bytes = 0;
  };
  for await (const [member, { report }] of members(scope, request.pages)) {
    for await (const record of storedPages(member, report)) {
      scope.core.poll();
      if ('skip' in record) {
        skipped.push(record);
      } else {
        const page = await readPage(record, request.options.encoding, skipped);
        if (page) pages.push(page);
        bytes += record.bytes.length;
      }
      if (bytes >= BATCH_BYTES || pages.length + skipped.length >= BATCH_RECORDS) flush();
    }
  }
  flush();
}

function parsedHosts(scope: Scope, of: { collector: HandleId } | { rows: HandleId }): Uint8Array[] {
  return parseSpellings(scope.core.call('crawl.spellings', of) as Uint8Array[], scope.report);
}

export async function readCrawl(request: CrawlRequest, scope: Scope): Promise<Crawl> {
  const { links, pages, options } = request;
  if (links.length + pages.length === 0) {
    throw new CredenceError('bad-option', 'A crawl needs a list of links, or pages.', 'links');
  }
  const linksEnd = links.length === 0 ? 0 : pages.length === 0 ? 0.8 : 0.3;
  const collector = scope.core.call('crawl.open', { set: options.set }) as HandleId;
  try {
    const warnings = await addLinks(part(scope, 0, linksEnd), collector, request);
    await addPages(part(scope, linksEnd, 0.8), collector, request);
    const hosts = parsedHosts(part(scope, 0.8, 0.9), { collector });
    const { report } = part(scope, 0.9, 1);
    const crawl = scope.core.call('crawl.finish', { collector, hosts }, report) as Crawl;
    if (pages.length > 0 && crawl.pages === 0) {
      warnings.push('No HTML page was found, so there are no content features.');
    }
    return { ...crawl, warnings: [...warnings, ...crawl.warnings] };
  } finally {
    scope.core.release(collector);
  }
}

export async function readHosts(
  { source, options }: { source: Source; options: ReadOptions },
  scope: Scope,
): Promise<object> {
  const {
    handle: rows,
    name,
    warnings,
  } = await readWholeTable(scope, source, listOptions(options));
  try {
    const list = scope.core.call('crawl.hostList', { rows, hosts: parsedHosts(scope, { rows }) });
    return { ...(list as object), name, warnings };
  } finally {
    scope.core.release(rows);
  }
}
