// The files of a crawl, and what each of them is for.
import { type CrawlFileKind, isModelFile, recogniseCrawlFiles } from 'credence';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { fetchSample } from '../../state/files';
import { errors } from '../state';
import { currentSpec, loadCrawl } from './load';
import { rankAsSetUp } from './ranking';
import { type CrawlSpec, type FileRole, filesAs } from './state';

type Entry = CrawlSpec['files'][number];

const SAMPLE = ['links.csv', 'pages.warc.gz', 'trusted.txt', 'spam-seeds.txt', 'labels.csv'];
const SINGLE: FileRole[] = ['trusted', 'spam-seeds', 'model'];

/** Only its name can tell which of the two seed lists a list of hosts is. */
function roleOfList(path: string, kind: 'hosts' | 'labels'): FileRole {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (kind === 'labels' && (/label/i.test(name) || !/seed|trusted/i.test(name))) return 'labels';
  if (/(no[nt]|un|dis)[\W_]?(spam|trust)/i.test(name)) return 'unused';
  const [isTrusted, isSpam] = [/trust|white|allow|good/i, /spam|black|block|bad/i].map((it) =>
    it.test(name),
  );
  return isTrusted === isSpam ? 'unused' : isTrusted ? 'trusted' : 'spam-seeds';
}

async function roleOf(file: File, kind: CrawlFileKind = 'other'): Promise<FileRole> {
  if (kind === 'links' || kind === 'pages') return kind;
  if (kind !== 'other') return roleOfList(file.name, kind);
  if (/\.([sx]?html?|zip|warc(\.gz)?)$/i.test(file.name)) return 'pages';
  return isModelFile(await file.slice(0, 200).text()) ? 'model' : 'unused';
}

/** One drop is asked about several times. */
const recognised = new WeakMap<File[], CrawlFileKind[]>();

async function kindsOf(files: File[]): Promise<CrawlFileKind[]> {
  const kinds = recognised.get(files) ?? (await recogniseCrawlFiles(engine, files));
  recognised.set(files, kinds);
  return kinds;
}

async function sort(files: File[]): Promise<{ entries: Entry[]; kinds: CrawlFileKind[] }> {
  const kinds = await kindsOf(files);
  const entries = files.map(async (file, at) => ({ file, role: await roleOf(file, kinds[at]) }));
  return { entries: await Promise.all(entries), kinds };
}

/** A role that only one file can have goes to the last that claims it. */
export function withFiles(spec: CrawlSpec, added: Entry[]): CrawlSpec {
  const all = [...spec.files.filter(({ file }) => !added.some((it) => it.file === file)), ...added];
  const isOusted = ({ role }: Entry, at: number): boolean =>
    SINGLE.includes(role) && all.findLastIndex((it) => it.role === role) !== at;
  return {
    ...spec,
    files: all.map((it, at) => (isOusted(it, at) ? { ...it, role: 'unused' } : it)),
  };
}

async function add(entries: Entry[], spec?: CrawlSpec): Promise<void> {
  const data = await loadCrawl(withFiles(spec ?? { files: [], options: {}, clicks: [] }, entries));
  if (data && entries.some(({ role }) => role === 'model')) await rankAsSetUp();
}

export async function isCrawl(files: File[]): Promise<boolean> {
  return (await kindsOf(files)).some((kind) => kind === 'links' || kind === 'pages');
}

/** Whether the files are plainly a crawl, or lists for the one that is loaded. */
export async function fitsCrawl(files: File[]): Promise<boolean> {
  if (await isCrawl(files)) return true;
  const { entries, kinds } = await sort(files);
  const isList = ({ role }: Entry, at: number): boolean =>
    role !== 'unused' || kinds[at] === 'hosts';
  return currentSpec() !== undefined && entries.every(isList);
}

/** They join the loaded crawl, unless they bring links or pages and it has those already. */
export async function receiveCrawl(files: File[]): Promise<void> {
  const { entries } = await sort(files);
  const loaded = currentSpec();
  const repeats = (role: FileRole): boolean =>
    entries.some((it) => it.role === role) && !!loaded && filesAs(loaded, role).length > 0;
  await add(entries, repeats('links') || repeats('pages') ? undefined : loaded);
}

/** For files that the user says are a crawl: a table that is not plainly anything else is links. */
export async function openCrawl(files: File[], spec?: CrawlSpec): Promise<void> {
  const { entries, kinds } = await sort(files);
  const all = [...(spec?.files ?? []), ...entries];
  const unknown = entries.find(({ role }, at) => role === 'unused' && kinds[at] === 'other');
  const isBare = !all.some(({ role }) => role === 'links' || role === 'pages');
  const links = unknown ?? entries.find(({ role }) => role === 'labels');
  if (isBare && links) links.role = 'links';
  await add(entries, spec);
}

/** From the Labels workspace. They replace those that came from there before. */
export async function addLabels(file: File, spec: CrawlSpec): Promise<void> {
  const files = spec.files.filter((it) => it.file.name !== file.name);
  await add([{ file, role: 'labels' }], { ...spec, files });
}

export async function runCrawlSample(): Promise<void> {
  const files = await perform('Fetching the sample', errors, ({ signal }) =>
    Promise.all(SAMPLE.map((name) => fetchSample(`crawl/simulated-${name}`, signal))),
  );
  if (!files) return;
  const { entries } = await sort(files);
  if (await loadCrawl({ files: entries, options: {}, clicks: [] })) await rankAsSetUp();
}
