// A crawl's table of features, and the leads that need no labels.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Handle } from '../../bindings/engine/handle.js';
import type { Table } from '../views.js';
import type { Crawl } from './read.js';

/** Labels have no way in, so no feature can leak them. */
export interface FeatureOptions {
  /** The seeds of TrustRank and of its mirror, as `readHosts` gives them. */
  trusted?: Table;
  spamSeeds?: Table;
  /** By default the crawl's own commonest words. */
  commonWords?: string[];
  /** For the estimates of supporters; 1 by default. */
  seed?: number;
}

export interface HostFeatures {
  handle: Handle<'host-features'>;
  /** `host`, then the features. What was not crawled is missing. */
  table: Table;
  /** How many hosts of each seed list are in the crawl. */
  trusted: number;
  spamSeeds: number;
  /** The relative standard error of supporters beyond one link: 0 where they are exact. */
  supporterError: number;
  commonWords: string[];
  seconds: { pagerank: number };
  warnings: string[];
}

/** Where to look first. Honest hosts show both patterns too. */
export interface Leads {
  /** Hosts that link to each other: `host` (the foremost), `hosts`, `domains`, `density`, `members`. */
  groups: Table;
  /**
   * Hosts of high rank that owe it to very near ones: `host`, `pagerank_relative`, `neighbors_2`,
   * `neighbors_4` and `near_share`, the share of it that comes along two links or fewer.
   */
  nearby: Table;
}

/** The result does not need the crawl or the lists to stay. */
export function crawlFeatures(
  engine: Engine,
  crawl: Crawl,
  { trusted, spamSeeds, ...options }: FeatureOptions = {},
  call?: CallOptions,
): Promise<HostFeatures> {
  const handles = { crawl: crawl.handle, trusted: trusted?.handle, spamSeeds: spamSeeds?.handle };
  return engine.run('crawl.features', { ...options, ...handles }, call);
}

export function findLeads(
  engine: Engine,
  features: HostFeatures,
  call?: CallOptions,
): Promise<Leads> {
  return engine.run('crawl.leads', { features: features.handle }, call);
}
