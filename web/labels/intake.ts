// Files that come to the Labels workspace.
import { readTable, recogniseTable } from 'credence';
import { type Fit, route } from '../shell/workspaces';
import { perform } from '../state/activity';
import { engine } from '../state/engine';
import { fetchSample } from '../state/files';
import { isMassFile, openMasses } from './calculator/state';
import { loadData, unread } from './data/load';
import { fuseSetup } from './runs';
import { errors } from './state';

const NO_VOTES = /\.(arff|docx|html?|libsvm|md|pdf|svm|warc|zip)(\.gz)?$/i;
const NO_LINES = /\.(gz|json|xlsx)$/i;
const MAX_FILES_JUDGED = 6;
const HEAD_BYTES = 2 ** 18;
const MAX_WHOLE_BYTES = 2 ** 25;
/** A wider table that is not plainly one of votes is taken to hold features. */
const MAX_DOUBTFUL_COLUMNS = 8;

/** Its first lines, or all of a file that cannot be cut. */
async function headOf(file: File): Promise<File | undefined> {
  if (file.size <= HEAD_BYTES) return file;
  if (NO_LINES.test(file.name)) return file.size <= MAX_WHOLE_BYTES ? file : undefined;
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const lineEnd = bytes.findLastIndex((byte) => byte === 0x0a || byte === 0x0d);
  // In little-endian UTF-16, a zero follows.
  return new File([bytes.slice(0, lineEnd + (bytes[0] === 0xff ? 2 : 1))], file.name);
}

async function fitOf(file: File): Promise<Fit> {
  if (NO_VOTES.test(file.name)) return 'no';
  if (await isMassFile(file)) return 'yes';
  const head = await headOf(file);
  // Any bytes decode as Windows-1252, and the shape of a table does not depend on its letters.
  const options = { text: true, encoding: 'windows-1252' };
  const table = head && (await readTable(engine, head, options).catch(() => undefined));
  if (!table) return 'maybe';
  using _ = table.handle;
  if ((await recogniseTable(engine, table)) === 'votes') return 'yes';
  return table.columns.length > MAX_DOUBTFUL_COLUMNS ? 'no' : 'maybe';
}

/** What only may be votes, or answers to them, stays here if this workspace is open. */
export async function fit(files: File[]): Promise<Fit> {
  const fits = await Promise.all(files.slice(0, MAX_FILES_JUDGED).map(fitOf));
  if (fits.includes('yes')) return 'yes';
  return route.get().open === 'labels' && !fits.includes('no') ? 'maybe' : 'no';
}

export async function receive(files: File[]): Promise<void> {
  const [first] = files;
  if (first && (await isMassFile(first))) await openMasses(first);
  else await loadData(unread(files));
}

export async function runSample(): Promise<void> {
  const files = await perform('Fetching the sample', errors, ({ signal }) =>
    Promise.all(['votes', 'truth'].map((it) => fetchSample(`labels/simulated-${it}.csv`, signal))),
  );
  const data = files && (await loadData(unread(files)));
  if (data) await fuseSetup(data);
}
