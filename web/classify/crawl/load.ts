// Making a crawl the workspace's data. A failure leaves what was loaded as it was.
import {
  type CallOptions,
  crawlFeatures,
  crawlOptionsOf,
  findLeads,
  type HostList,
  labelHosts,
  loadModel,
  readCrawl,
  readHosts,
  release,
  releasing,
  type RoleOptions,
} from 'credence';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { showData } from '../data/load';
import { type Data, errors, type Screen, workspace } from '../state';
import { type CrawlData, crawling, type CrawlSpec, type FileRole, filesAs } from './state';

export function clicksFile(clicks: CrawlSpec['clicks']): File {
  const lines = clicks.map(({ host, spam }) => `${host},${spam ? 'spam' : 'nonspam'}\n`);
  return new File(['host,label\n', ...lines], 'clicked-labels.csv');
}

function sameFiles(a: CrawlSpec, b: CrawlSpec, roles: FileRole[]): boolean {
  return roles.every((role) => {
    const [first, second] = [filesAs(a, role), filesAs(b, role)];
    return first.length === second.length && first.every((file, at) => file === second[at]);
  });
}

/** Repeats only the steps that `earlier` did otherwise. What it makes goes through `own`. */
async function build(
  spec: CrawlSpec,
  earlier: CrawlData | undefined,
  own: <Made>(work: Promise<Made>) => Promise<Made>,
  { signal, onProgress }: Required<CallOptions>,
): Promise<CrawlData> {
  const step = (start: number, end: number): CallOptions => ({
    signal,
    onProgress: (done) => onProgress(start + (end - start) * done),
  });
  const { options } = spec;
  const read =
    earlier?.spec.options === options && sameFiles(earlier.spec, spec, ['links', 'pages', 'model'])
      ? earlier
      : undefined;
  const described = read && sameFiles(read.spec, spec, ['trusted', 'spam-seeds']) && read;

  const lists = new Map<File, HostList>();
  for (const { file, role } of spec.files) {
    if (role !== 'trusted' && role !== 'spam-seeds' && role !== 'labels') continue;
    const reading = { encoding: options.encoding };
    lists.set(
      file,
      read?.lists.get(file) ?? (await own(readHosts(engine, file, reading, { signal }))),
    );
  }
  const listsAs = (role: FileRole): HostList[] =>
    filesAs(spec, role).flatMap((file) => lists.get(file) ?? []);

  const [modelFile] = filesAs(spec, 'model');
  const saved = read?.saved ?? (modelFile && (await own(loadModel(engine, modelFile, { signal }))));
  const kept = saved && crawlOptionsOf(saved);
  const files = { links: filesAs(spec, 'links'), pages: filesAs(spec, 'pages') };
  const settings = { ...options, set: { ...kept?.set, ...options.set } };
  const crawl = read?.crawl ?? (await own(readCrawl(engine, files, settings, step(0, 0.6))));

  const seeds = { trusted: listsAs('trusted')[0], spamSeeds: listsAs('spam-seeds')[0] };
  const describing = { ...seeds, commonWords: kept?.commonWords };
  const features = described
    ? described.features
    : await own(crawlFeatures(engine, crawl, describing, step(0.6, 0.9)));
  const leads = described ? described.leads : await own(findLeads(engine, features, { signal }));

  const clicked = spec.clicks.length > 0 && (await readHosts(engine, clicksFile(spec.clicks)));
  using _ = releasing(clicked);
  const labels = { lists: [...listsAs('labels'), ...(clicked ? [clicked] : [])] };
  const hosts = await own(labelHosts(engine, features, labels, { signal }));
  return { spec, saved, crawl, features, leads, lists, hosts };
}

function load(label: string, spec: CrawlSpec, screen?: Screen): Promise<Data | undefined> {
  return perform(label, errors, async (call) => {
    const made: unknown[] = [];
    const own = async <Made>(work: Promise<Made>): Promise<Made> => {
      made.push(await work);
      return work;
    };
    try {
      const before = workspace.get().data;
      const crawl = await build(spec, before?.crawl, own, call);
      const { hosts, features } = crawl;
      const [first] = [...filesAs(spec, 'links'), ...filesAs(spec, 'pages')];
      // What the user did to the columns outlasts a change of labels.
      const { drop, keep } = before?.crawl?.features === features ? before.roles : {};
      const parts = {
        sources: [],
        joins: [],
        name: first?.name.split('/')[0] ?? '',
        table: hosts.table,
        roles: { ...hosts.roles, drop, keep },
        warnings: [...crawl.lists.values(), crawl.crawl, features, hosts].flatMap(
          (it) => it.warningDetails,
        ),
        crawl,
      };
      return await showData(parts, { signal: call.signal }, screen ?? workspace.get().screen);
    } catch (error) {
      release(made);
      throw error;
    }
  });
}

let shown = workspace.get().data;

// Changes that were never loaded end with the data that they were meant for.
workspace.subscribe(() => {
  const { data } = workspace.get();
  if (data !== shown && !data?.crawl) crawling.update({ draft: undefined });
  shown = data;
});

let queue: Promise<unknown> = Promise.resolve();

/** Each change builds on the one before it. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = queue.then(work);
  queue = turn;
  return turn;
}

export function loadCrawl(spec: CrawlSpec): Promise<Data | undefined> {
  return inTurn(async () => {
    const data = await load('Reading the crawl', spec, 'Crawl');
    crawling.update(data ? { draft: undefined, clicks: spec.clicks } : { draft: spec });
    return data;
  });
}

/** With the roles that its table had. */
export async function reopenCrawl(spec: CrawlSpec, roles: RoleOptions): Promise<Data | undefined> {
  const data = await loadCrawl(spec);
  return (
    data && perform('Checking the columns', errors, (call) => showData({ ...data, roles }, call))
  );
}

/** With no verdict, takes the click back. */
export function labelHost(host: string, spam?: boolean): Promise<unknown> {
  const others = crawling.get().clicks.filter((it) => it.host !== host);
  crawling.update({ clicks: spam === undefined ? others : [...others, { host, spam }] });
  return inTurn(async () => {
    const spec = workspace.get().data?.crawl?.spec;
    const { clicks } = crawling.get();
    if (spec && spec.clicks !== clicks) await load('Labelling', { ...spec, clicks });
  });
}

/** The crawl as the side panel shows it. */
export function currentSpec(): CrawlSpec | undefined {
  const { draft, clicks } = crawling.get();
  const loaded = workspace.get().data?.crawl?.spec;
  return draft ?? (loaded && { ...loaded, clicks });
}
