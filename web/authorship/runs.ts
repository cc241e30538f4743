// What the user asks for: a verdict, an attribution or a batch of verdicts.
import {
  attribute,
  type CallOptions,
  makeTable,
  verify,
  type VerifyOptions,
  verifyProblems,
} from 'credence';
import { countOf, formatFigure } from '../components/format';
import { perform } from '../state/activity';
import { engine } from '../state/engine';
import { type Spec, restore } from './specs';
import { pathsOfSet, recordOf } from './records';
import { attributionHeadline, shortName, verdictLabel } from './results/wording';
import { type Background, EMPTY, history, type Job, errors, type Result, workspace } from './state';
import { loadMethods } from './texts/load';
import { byAuthor, corpusOf } from './texts/roles';

export function verifyOptions({ reference, calibrate, options }: Background): VerifyOptions {
  return {
    ...options,
    reference: reference.length > 0 ? reference : undefined,
    calibrate: calibrate?.problems,
  };
}

async function compute(
  job: Job,
  call: CallOptions,
): Promise<{ title: string; outcome: string; value: Result }> {
  if (job.kind === 'verification') {
    const made = await verify(engine, job, verifyOptions(job), call);
    return {
      title: `${shortName(job.questioned)} against ${countOf(job.known.length, 'known text')}`,
      outcome: verdictLabel(made),
      value: { ...job, made },
    };
  }
  if (job.kind === 'attribution') {
    const made = await attribute(engine, job.texts, { ...job.options, corpus: job.corpus }, call);
    const names = ['file', 'author', 'probability', 'none', 'headline'] as const;
    const table = await makeTable(engine, [
      ...names.map((name) => ({ name, cells: made.texts.map((it) => it[name]) })),
      { name: 'number', cells: made.texts.map((_, at) => at + 1) },
    ]);
    const [first, second] = job.texts;
    return {
      title: `Who wrote ${first && !second ? shortName(first) : countOf(job.texts.length, 'text')}?`,
      outcome: attributionHeadline(made),
      value: { ...job, made, table },
    };
  }
  const made = await verifyProblems(engine, job.batch.problems, verifyOptions(job), call);
  const { answers, scores } = made;
  const truthOf = (same?: boolean): string | null =>
    same === undefined ? null : same ? 'same' : 'different';
  const table = await makeTable(engine, [
    { name: 'id', cells: answers.map(({ id }) => id) },
    { name: 'value', cells: answers.map(({ value }) => value) },
    { name: 'verdict', cells: answers.map(({ verdict }) => verdict) },
    { name: 'truth', cells: answers.map(({ same }) => truthOf(same)) },
    { name: 'headline', cells: answers.map(({ headline }) => headline) },
  ]);
  return {
    title: `${countOf(answers.length, 'problem')} in ${pathsOfSet(job.batch).path}`,
    outcome: scores ? `c@1 ${formatFigure(scores.cAt1)}` : 'not scored',
    value: { ...job, made, table },
  };
}

export async function runJob(job: Job): Promise<void> {
  workspace.update({ running: [...workspace.get().running, job] });
  await perform('Comparing the texts', errors, async (call) => {
    const run = await compute(job, call);
    history.add({ ...run, record: recordOf(job, run.value) });
  });
  workspace.update({ running: workspace.get().running.filter((it) => it !== job) });
}

export async function reopen(spec: object): Promise<void> {
  const job = await perform('Reading texts', errors, async (call) => {
    await loadMethods();
    const { job, items } = await restore(spec as Spec, call);
    const candidates = job.kind === 'attribution' ? job.options.candidates : undefined;
    const authors = [...byAuthor(corpusOf(items)).keys()];
    workspace.update({
      ...EMPTY,
      items,
      question: job.kind,
      batch: job.kind === 'batch' ? job.batch : undefined,
      calibrate: job.kind === 'attribution' ? undefined : job.calibrate,
      struck: authors.filter((author) => candidates && !candidates.includes(author)),
    });
    return job;
  });
  if (job) await runJob(job);
}
