// Files that come to the Classify workspace.
import { isModelFile } from 'credence';
import type { Fit } from '../shell/workspaces';
import { perform } from '../state/activity';
import { fetchSample } from '../state/files';
import { fitsCrawl, isCrawl, openCrawl, receiveCrawl } from './crawl/intake';
import { loadData } from './data/load';
import { unread } from './data/sources';
import { scoreFiles } from './model/scoring';
import { evaluateSetup, fileOfModel, openModel } from './runs';
import { history, errors, workspace } from './state';

const FEATURE_TABLE = /\.(arff|libsvm|svm)(\.gz)?$/i;
const NO_TABLE = /\.(docx|html?|md|pdf|zip)$/i;

async function isModel(file: File): Promise<boolean> {
  return isModelFile(await file.slice(0, 200).text());
}

/** Any table that the other workspaces do not claim may be one of features. */
export async function fit(files: File[]): Promise<Fit> {
  for (const file of files) {
    if (FEATURE_TABLE.test(file.name) || (await isModel(file))) return 'yes';
  }
  if (await fitsCrawl(files)) return 'yes';
  return files.some(({ name }) => NO_TABLE.test(name)) ? 'no' : 'maybe';
}

/** Tables that come with a model file are scored by it. Others are joined by id and loaded. */
export async function open(files: File[]): Promise<void> {
  if (await isCrawl(files)) return openCrawl(files);
  const kinds = await Promise.all(files.map(isModel));
  const model = files[kinds.indexOf(true)];
  const tables = unread(files.filter((_, index) => !kinds[index]));
  if (!model) await loadData(tables);
  else if (tables.length === 0) await openModel(model);
  else await scoreFiles(model, tables);
}

/** As `open`, but tables that are dropped on a model in view are scored by it. */
export async function receive(files: File[]): Promise<void> {
  const shown = workspace.get().screen === 'Result' ? history.get().selected?.value : undefined;
  if (shown?.kind !== 'model' && (await fitsCrawl(files))) return receiveCrawl(files);
  const bringsModel = (await Promise.all(files.map(isModel))).includes(true);
  if (shown?.kind !== 'model' || bringsModel) return open(files);
  const model = await fileOfModel(shown.made);
  if (model) await open([model, ...files]);
}

export async function runSample(): Promise<void> {
  const file = await perform('Fetching the sample', errors, ({ signal }) =>
    fetchSample('classify/simulated-hosts.csv', signal),
  );
  const data = file && (await loadData(unread([file])));
  if (data) await evaluateSetup(data, { design: 'folds' });
}
