// How each kind of run is summarised, and repeated on the command line.
import { countOf } from '../components/format';
import type { Summary } from '../keep/format';
import { commonFlags, flags, type RunRecord } from '../keep/record';
import { specOf } from './specs';
import { attributionStats, scoreStats, verdictLabel, verdictStats } from './results/wording';
import { type Item, type Job, type ProblemSet, type Result, setup, workspace } from './state';

const topOf = (name: string): string => name.split('/')[0] ?? name;

/** A folder or a zip stands for its texts if they are all that it holds. */
function pathsOf(items: Item[]): string[] {
  const used = new Set(items.map(({ id }) => id));
  const rest = workspace.get().items.filter(({ id }) => !used.has(id));
  const divided = new Set(rest.map(({ name }) => topOf(name)));
  return [...new Set(items.map(({ name }) => (divided.has(topOf(name)) ? name : topOf(name))))];
}

/** The folder or the file of the problems, and the truth if it came apart from them. */
export function pathsOfSet({ files }: ProblemSet): { path: string; truth?: string } {
  const tops = [...new Set(files.map(({ name }) => topOf(name)))];
  const truth = tops.find((name) => /truth/i.test(name));
  const others = tops.filter((name) => name !== truth);
  return others.length === 1 ? { path: others.join(''), truth } : { path: '.' };
}

function commandOf(job: Job): string[] {
  const encodingOf = (items: Item[]): string | undefined =>
    items.find(({ source }) => source.encoding)?.source.encoding;
  if (job.kind === 'attribution') {
    const { texts, corpus, options } = job;
    return [
      'attribute',
      ...pathsOf(texts),
      ...flags({ corpus: pathsOf(corpus), candidates: options.candidates?.join(',') }),
      ...commonFlags(options, { encoding: encodingOf([...texts, ...corpus]) }),
    ];
  }
  const { reference, calibrate, options } = job;
  const set = job.kind === 'batch' ? pathsOfSet(job.batch) : undefined;
  const judged =
    job.kind === 'batch'
      ? flags({ problems: set?.path, truth: set?.truth })
      : ['--known', ...pathsOf(job.known), '--questioned', job.questioned.name];
  const encoding =
    job.kind === 'batch' ? job.batch.encoding : encodingOf([job.questioned, ...job.known]);
  return [
    'verify',
    ...judged,
    ...flags({
      reference: pathsOf(reference),
      calibrate: calibrate && pathsOfSet(calibrate).path,
      method: options.method,
    }),
    ...commonFlags(options, { encoding }),
  ];
}

/** It names no file and no person. */
function summaryOf(result: Result): Summary {
  if (result.kind === 'attribution') {
    const { texts } = result.made;
    const named = texts.filter(({ author }) => author).length;
    return {
      method: 'Attribution',
      verdict: `A candidate was named for ${named} of ${countOf(texts.length, 'text')}`,
      figures: attributionStats(result.made),
      settings: { ...result.options.set },
    };
  }
  const { method } = result.made;
  const { preset = 'default', seed = 1, set } = result.options;
  const title = setup.get().methods.find(({ id }) => id === method)?.title ?? method;
  const settings = { method, preset, seed, ...set };
  if (result.kind === 'verification') {
    const verdict = verdictLabel(result.made);
    return {
      method: `Verification: ${title}`,
      verdict,
      figures: verdictStats(result.made),
      settings,
    };
  }
  const { answers, scores } = result.made;
  return {
    method: `Batch verification: ${title}`,
    verdict: `Judged ${countOf(answers.length, 'problem')}`,
    figures: scores ? scoreStats(scores) : [],
    settings,
  };
}

export function recordOf(job: Job, result: Result): RunRecord {
  return {
    workspace: 'authorship',
    summary: summaryOf(result),
    command: commandOf(job),
    spec: specOf(job),
  };
}
