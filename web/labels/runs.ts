// What the user asks for: a fusion, the same with more answers fixed, and its labels in Classify.
import { decidedLabels, fuse, type Fusion, type LoadedTable, tableCsv } from 'credence';
import { countOf, formatCount } from '../components/format';
import { perform } from '../state/activity';
import { engine } from '../state/engine';
import { loadData } from './data/load';
import { fusionRecord, type Spec } from './records';
import {
  type Choices,
  type Data,
  history,
  PAPER_METHOD,
  errors,
  type Result,
  setSettled,
  settledOf,
  setup,
  type Use,
} from './state';

export function titleOf({ method }: Fusion): string {
  return setup.get().methods.find(({ id }) => id === method)?.title ?? method;
}

async function runFusion(data: Data, choices: Choices): Promise<void> {
  const tables = (wanted: Use): LoadedTable[] =>
    data.sources.filter(({ use }) => use === wanted).map(({ table }) => table);
  const answers = { gold: tables('gold'), truth: tables('truth'), names: tables('names') };
  await perform('Fusing the votes', errors, async (call) => {
    const fusion = await fuse(engine, data.votes, { ...choices, ...answers }, call);
    const value = { fusion, data, choices };
    const settled = choices.settled?.length
      ? `, ${formatCount(choices.settled.length)} settled`
      : '';
    history.add({
      title: `${titleOf(fusion)} on ${data.name}`,
      outcome: `${countOf(fusion.decision.decided, 'label')}${settled}`,
      value,
      record: fusionRecord(titleOf(fusion), value),
    });
  });
}

/** Fuses as the side panel says. */
export function fuseSetup(data: Data): Promise<void> {
  const { method, preset, tuning, rules, positive } = setup.get();
  return runFusion(data, {
    method,
    preset,
    set: {
      ...tuning[method],
      ...(method === PAPER_METHOD && rules && { rules: rules.join('; ') }),
    },
    positive: data.votes.classes.find((name) => name === positive),
    settled: settledOf(data),
  });
}

/** Repeats a run with the answers that are settled now. */
export async function fuseAgain({ data, choices }: Result, confidence: number): Promise<void> {
  const settled = settledOf(data);
  await runFusion(data, { ...choices, settled, set: { ...choices.set, confidence } });
}

export async function sendToClassify(fusion: Fusion, confidence: number): Promise<void> {
  const hand = await perform('Preparing the labels', errors, async (call) => {
    const { joinLabels } = await import('../classify/handoff');
    const table = await decidedLabels(engine, fusion, confidence, call);
    using _ = table.handle;
    const pieces = await Array.fromAsync(tableCsv(engine, table, call));
    return () => joinLabels(new File(pieces, 'fused-labels.csv'));
  });
  await hand?.();
}

export async function reopen(stored: object): Promise<void> {
  const { tables, votes, options } = stored as Spec;
  const data = await loadData(tables, votes);
  if (!data) return;
  setSettled(data, options.settled ?? []);
  await runFusion(data, options);
}
