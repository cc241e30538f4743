// Labelling a crawl's hosts, ranking the rest, and looking at one of them.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Handle } from '../../bindings/engine/handle.js';
import type { Model } from '../classify/index.js';
import type { RoleOptions } from '../tables/index.js';
import type { Table } from '../views.js';
import type { HostFeatures } from './features.js';

export interface LabelOptions {
  /** As `readHosts` gives them. A later list overrules an earlier one, and takes its word for spam. */
  lists?: Table[];
  /** The class of spam. By default the one that a word such as `spam` or `1` names, or the rarest. */
  positive?: string;
}

export interface LabelledHosts {
  handle: Handle<'hosts'>;
  /** The features, then `label`. Seeds have none, which keeps them out of training and testing. */
  table: Table;
  /** Its rows that have a label. */
  labelled: Table;
  /** For `evaluate` and `train`. They leave out the ranks that depend on the size of the crawl. */
  roles: RoleOptions;
  classes: { name: string; count: number }[];
  /** How many labels were dropped because their hosts are seeds. */
  seedsLeftOut: number;
  warnings: string[];
}

export interface Ranking {
  handle: Handle<'hosts'>;
  /**
   * The hosts that have no label and are no seeds, likeliest spam first: `host`, `score`,
   * `indegree`, `outdegree`, `reciprocity` and `pagerank_relative`.
   */
  table: Table;
  threshold: number;
  /** How many of them reach the threshold. */
  flagged: number;
  /** The few whose labels would teach the model most. */
  doubtful: { host: string; score: number }[];
}

export interface Neighbour {
  host: string;
  /** In the table of features, from 1. */
  row: number;
  indegree: number;
  /** `null` if it was not crawled. */
  outdegree: number | null;
  /** Its PageRank over the mean. */
  rank: number;
  known?: { by: 'seed' | 'label'; spam: boolean };
  /** For a host that a ranking lists. */
  score?: number;
}

export interface Neighbourhood {
  /** The host itself, an even sample of its neighbours and, if there is room, some of theirs. */
  hosts: Neighbour[];
  /** All links among them, by position. */
  links: { from: number; to: number }[];
  /** How many neighbours it has in all. */
  neighbours: number;
}

export function labelHosts(
  engine: Engine,
  features: HostFeatures,
  { lists = [], ...options }: LabelOptions = {},
  call?: CallOptions,
): Promise<LabelledHosts> {
  const handles = { features: features.handle, lists: lists.map((it) => ({ list: it.handle })) };
  return engine.run('crawl.label', { ...options, ...handles }, call);
}

/** A score is the model's probability of its positive class. */
export function rankHosts(
  engine: Engine,
  hosts: LabelledHosts,
  model: Model,
  call?: CallOptions,
): Promise<Ranking> {
  return engine.run('crawl.rank', { hosts: hosts.handle, model: model.handle }, call);
}

/** With `most` other hosts at most; 60 by default. */
export function hostNeighbourhood(
  engine: Engine,
  hosts: LabelledHosts | Ranking,
  options: { host: string; most?: number },
  call?: CallOptions,
): Promise<Neighbourhood> {
  return engine.run('crawl.neighbourhood', { ...options, hosts: hosts.handle }, call);
}
