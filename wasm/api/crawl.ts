// Reading a crawl: lists of links, pages, and lists of hosts. Nothing is fetched.
import { optionsOf } from '../bindings/arguments.js';
import type { CallOptions } from '../bindings/engine/connection.js';
import type { Engine } from '../bindings/engine/engine.js';
import type { Crawl } from '../generated/types.js';
import { type Input, toSource, toSources } from '../readers/files/source.js';
import type { CrawlFileKind, CrawlOptions, HostList, ListOptions } from '../readers/types.js';
import { run } from './run.js';

export interface CrawlFiles {
  /** Edge lists and crawlers' link exports, or folders and zips of them. */
  links?: Input[];
  /** HTML files, WARC files, and folders and zips of either. */
  pages?: Input[];
}

/** Reduces the files to a graph of hosts and the measures of their pages. */
export async function readCrawl(
  engine: Engine,
  files: CrawlFiles,
  options?: CrawlOptions,
  call?: CallOptions,
): Promise<Crawl> {
  const { links = [], pages = [] } = optionsOf(files, 'files');
  const sources = { links: toSources(links, 'links'), pages: toSources(pages, 'pages') };
  return run(engine, 'readCrawl', { ...sources, options: optionsOf(options) }, call);
}

/** Reads seeds or labels. A host may be given as a URL. */
export async function readHosts(
  engine: Engine,
  input: Input,
  options?: ListOptions,
  call?: CallOptions,
): Promise<HostList> {
  return run(engine, 'readHosts', { source: toSource(input), options: optionsOf(options) }, call);
}

/** What each file plainly is, by its name and its first bytes. */
export async function recogniseCrawlFiles(
  engine: Engine,
  inputs: Input[],
  call?: CallOptions,
): Promise<CrawlFileKind[]> {
  return run(engine, 'recogniseCrawl', { sources: toSources(inputs) }, call);
}
