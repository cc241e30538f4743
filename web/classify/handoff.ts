// Labels that come from the Labels workspace.
import { openWorkspace } from '../shell/workspaces';
import { addLabels } from './crawl/intake';
import { currentSpec } from './crawl/load';
import { loadData } from './data/load';
import { unread } from './data/sources';
import { workspace } from './state';

// The features may have a `label` of their own.
const LABEL = 'fused_label';
const CONFIDENCE = 'fused_confidence';

async function withOwnHeader(file: File): Promise<File> {
  const head = new Uint8Array(await file.slice(0, 100).arrayBuffer());
  const rows = file.slice(head.indexOf(0x0a) + 1);
  return new File([`item,${LABEL},${CONFIDENCE}\n`, rows], file.name);
}

/**
 * Joins a CSV of `item,label,confidence` to the loaded features and predicts its labels, in place
 * of any that came this way before. The confidence, the class that was predicted so far and its
 * leaks are no features, since they all speak of the answer.
 */
export async function joinLabels(file: File): Promise<void> {
  await openWorkspace('classify');
  const crawl = currentSpec();
  if (crawl) return addLabels(file, crawl);
  const { data } = workspace.get();
  const features = data?.sources.filter((source) => source.file.name !== file.name) ?? [];
  const leaks = data?.inspection.columns.filter(({ role }) => role === 'leak') ?? [];
  const unwanted = new Set([
    ...leaks.map(({ name }) => name),
    ...(data?.roles.drop ?? []),
    data?.inspection.target ?? LABEL,
    CONFIDENCE,
  ]);
  unwanted.delete(LABEL);
  const { group, keep } = data?.roles ?? {};
  const roles = { group, keep, target: LABEL, drop: [...unwanted] };
  await loadData([...features, ...unread([await withOwnHeader(file)])], roles);
}
