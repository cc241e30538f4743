// Reading a crawl: lists of links, pages, and lists of hosts. Nothing is fetched.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Handle } from '../../bindings/engine/handle.js';
import { type Input, toSource } from '../../readers/files/source.js';
import type { Parameter, ParameterValue } from '../methods.js';
import type { ReadOptions } from '../tables/index.js';
import type { Table } from '../views.js';

export type ListOptions = Pick<ReadOptions, 'encoding' | 'separator' | 'decimal' | 'header'>;

export interface CrawlFiles {
  /** Edge lists and crawlers' link exports, or folders and zips of them. */
  links?: Input[];
  /** HTML files, WARC files, and folders and zips of either. */
  pages?: Input[];
}

/** `encoding` also serves for pages that declare none. */
export interface CrawlOptions extends ListOptions {
  /** The columns that hold a link's two ends; guessed by default. */
  from?: string;
  to?: string;
  /** Values for `crawlParameters`. */
  set?: Record<string, ParameterValue>;
}

/** Records of one kind that became no link and no page. */
export interface SkippedRecords {
  kind: string;
  what: string;
  count: number;
  /** The first of them, if they are faults in the input. Those also have a warning. */
  example?: string;
}

export interface Crawl {
  handle: Handle<'crawl'>;
  hosts: number;
  /** The hosts whose links out are known. */
  crawledHosts: number;
  /** Registrable domains. */
  domains: number;
  /** Distinct, and between different hosts. */
  links: number;
  /** As listed, whether they were kept or not. */
  nofollowLinks: number;
  pages: number;
  settings: Record<string, ParameterValue>;
  skipped: SkippedRecords[];
  warnings: string[];
}

/** `host`, normalised, and `label` if the file has a second column. */
export interface HostList extends Table {
  name: string;
  warnings: string[];
}

/** `hosts` is a single column of them, and `labels` a table of a few columns that has one such. */
export type CrawlFileKind = 'links' | 'pages' | 'hosts' | 'labels' | 'other';

export function crawlParameters(engine: Engine, call?: CallOptions): Promise<Parameter[]> {
  return engine.run('crawl.parameters', {}, call);
}

/** Reduces the files to a graph of hosts and the measures of their pages. */
export function readCrawl(
  engine: Engine,
  { links = [], pages = [] }: CrawlFiles,
  options: CrawlOptions = {},
  call?: CallOptions,
): Promise<Crawl> {
  const request = { links: links.map(toSource), pages: pages.map(toSource), options };
  return engine.run('crawl.read', request, call);
}

/** Reads seeds or labels. A host may be given as a URL. */
export function readHosts(
  engine: Engine,
  input: Input,
  options: ListOptions = {},
  call?: CallOptions,
): Promise<HostList> {
  return engine.run('crawl.readHosts', { source: toSource(input), options }, call);
}

/** What each file plainly is, by its name and its first bytes. */
export function recogniseCrawlFiles(
  engine: Engine,
  inputs: Input[],
  call?: CallOptions,
): Promise<CrawlFileKind[]> {
  return engine.run('crawl.recognise', { sources: inputs.map(toSource) }, call);
}
