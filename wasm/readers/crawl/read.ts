// Feeding a crawl's files to the core's collector.
import { storedPages } from './files.js';
import { parseSpellings } from './hosts.js';
import { readPage } from './page.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { Handle } from '../../bindings/handle.js';
import { warned } from '../../bindings/warnings.js';
import type { Crawl, PageText, SkippedRecord, Warning } from '../../generated/types.js';
import { eachFile, type Member } from '../files/archive.js';
import { inFile, type Source } from '../files/source.js';
import { readBatches, readTable } from '../tables/read.js';
import type { CrawlOptions, HostList, ReadOptions } from '../types.js';
import { noPages } from '../wording.js';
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
  collector: Handle<'collector'>,
  { links, options: { from, to, encoding, separator, decimal, header } }: CrawlRequest,
): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for await (const [member, progress] of members(scope, links)) {
    const { name } = member;
    const found = await readBatches(
      { ...progress, open: () => Promise.resolve(member) },
      { name, path: name },
      listOptions({ encoding, separator, decimal, header }),
      ({ handle: rows, before }) => {
        const ends = before === 0 ? { from, to } : undefined;
        inFile(name, () => scope.core.call('addLinks', { collector, rows, ends }));
      },
    );
    warnings.push(...found);
  }
  return warnings;
}

async function addPages(
  scope: Scope,
  collector: Handle<'collector'>,
  request: CrawlRequest,
): Promise<void> {
  const pages: PageText[] = [];
  const skipped: SkippedRecord[] = [];
  let bytes = 0;
  const flush = (): void => {
    const batch = pages.splice(0);
    scope.core.call('addPages', {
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

export async function readCrawl(request: CrawlRequest, scope: Scope): Promise<Crawl> {
  const { links, pages, options } = request;
  if (links.length + pages.length === 0) {
    throw new CredenceError('bad-option', 'A crawl needs a list of links, or pages.', 'links');
  }
  const linksEnd = links.length === 0 ? 0 : pages.length === 0 ? 0.8 : 0.3;
  const { core } = scope;
  using collector = core.call('openCollector', { set: options.set ?? {} });
  const warnings = await addLinks(part(scope, 0, linksEnd), collector, request);
  await addPages(part(scope, linksEnd, 0.8), collector, request);
  const spellings = core.call('spellCollected', { collector });
  const hosts = parseSpellings(spellings, part(scope, 0.8, 0.9).report);
  const crawl = core.call('finishCrawl', { collector, hosts }, part(scope, 0.9, 1).report);
  if (pages.length > 0 && crawl.pages === 0) warnings.push(noPages());
  return { ...crawl, ...warned(warnings, crawl.warningDetails) };
}

export async function readHosts(
  { source, options }: { source: Source; options: ReadOptions },
  scope: Scope,
): Promise<HostList> {
  const { handle, name, warningDetails } = await readTable(
    { source, options: listOptions(options) },
    scope,
  );
  using rows = handle;
  const hosts = parseSpellings(scope.core.call('spellListed', { rows }), scope.report);
  return { ...scope.core.call('finishHostList', { rows, hosts }), name, ...warned(warningDetails) };
}
