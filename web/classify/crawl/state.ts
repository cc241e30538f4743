// What Classify holds of a crawl.
import type {
  Crawl,
  CrawlOptions,
  Handle,
  HostFeatures,
  HostList,
  LabelledHosts,
  Leads,
  Model,
} from 'credence';
import { createStore } from '../../state/store';

export type FileRole = 'links' | 'pages' | 'trusted' | 'spam-seeds' | 'labels' | 'model' | 'unused';

/** A stored format: see keep/format.ts. */
export interface CrawlSpec {
  files: { file: File; role: FileRole }[];
  options: CrawlOptions;
  /** The labels that were given by clicks. They overrule those of the files. */
  clicks: { host: string; spam: boolean }[];
}

export interface CrawlData {
  spec: CrawlSpec;
  /** The model that came with the files, which settles how the hosts are described. */
  saved?: Model;
  crawl: Crawl;
  features: HostFeatures;
  leads: Leads;
  /** The seeds and the labels, by their files. */
  lists: Map<File, HostList>;
  hosts: LabelledHosts;
}

export const crawling = createStore<{
  /** Changes that are not loaded yet, or that failed to load and can be put right. */
  draft?: CrawlSpec;
  /** The loaded crawl's, including those that its table has still to catch up with. */
  clicks: CrawlSpec['clicks'];
}>({ clicks: [] });

export function filesAs({ files }: CrawlSpec, role: FileRole): File[] {
  return files.filter((it) => it.role === role).map(({ file }) => file);
}

/** Everything of it that lives in the engine. */
export function heldBy(data?: CrawlData): { handle: Handle }[] {
  if (!data) return [];
  const { saved, crawl, features, leads, lists, hosts } = data;
  const described = [crawl, features, features.table, leads.groups, leads.nearby];
  return [
    ...described,
    ...lists.values(),
    hosts,
    hosts.table,
    hosts.labelled,
    ...(saved ? [saved] : []),
  ];
}
