// PAN's problems and scores.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import { release } from '../../bindings/engine/handle.js';
import { type Input, toSource } from '../../readers/files/source.js';
import type { PanFiles } from '../../readers/texts/pan.js';
import type { Text, TextReadOptions } from './texts.js';

export interface Problem {
  id: string;
  known: Text[];
  questioned: Text;
  /** The truth, where it was given. */
  same?: boolean;
}

/** A figure is null where it has nothing to divide by. */
export interface VerificationScores {
  problems: number;
  auc: number | null;
  cAt1: number;
  aucTimesCAt1: number | null;
  f1: number | null;
  /** As in PAN 2020's official figures, where no answer counted as "same". */
  f05u: number;
  /** As the measure is defined, with no answer counted as a miss. */
  f05uStrict: number;
  /** 1 minus the mean squared error, as PAN reports it. */
  brier: number;
  answered: number;
  /** The share of different-author problems that were answered "same". */
  falseSame: number | null;
  falseDifferent: number | null;
}

function readPan(
  engine: Engine,
  inputs: Input[],
  { encoding }: TextReadOptions,
  call?: CallOptions,
): Promise<Omit<PanFiles, 'problems'> & { problems: Problem[] }> {
  return engine.run('texts.readPan', { sources: inputs.map(toSource), encoding }, call);
}

/** Reads PAN's folders, zips and pairs files, with any truth files that are among or in them. */
export async function readProblems(
  engine: Engine,
  inputs: Input[],
  options: TextReadOptions = {},
  call?: CallOptions,
): Promise<Problem[]> {
  const { problems } = await readPan(engine, inputs, options, call);
  if (problems.length > 0) return problems;
  throw new CredenceError(
    'bad-input',
    `There are no problems in ${inputs.map((it) => toSource(it).name)[0] ?? 'the input'}. Use a pairs file, or folders that each hold known01.txt and unknown.txt.`,
  );
}

/** Scores answers as PAN does. A value of exactly 0.5 is no answer. */
export function scoreAnswers(
  engine: Engine,
  answers: { value: number; same: boolean }[],
  call?: CallOptions,
): Promise<VerificationScores> {
  const values = Float64Array.from(answers, ({ value }) => value);
  const same = Uint8Array.from(answers, (answer) => Number(answer.same));
  return engine.run('verify.score', { values, same }, call);
}

/** Scores any system's file of answers. A problem that it leaves out counts as unanswered. */
export async function scoreAnswerFile(
  engine: Engine,
  files: { answers: Input; truth: Input },
  options: TextReadOptions = {},
  call?: CallOptions,
): Promise<VerificationScores> {
  const given = await readPan(engine, [files.answers], options, call);
  release(given);
  const known = await readPan(engine, [files.truth], options, call);
  release(known);
  if (known.truth.length === 0) {
    throw new CredenceError('bad-input', `${toSource(files.truth).name} holds no truth.`);
  }
  const values = new Map(given.answers);
  if (!known.truth.some(([id]) => values.has(id))) {
    throw new CredenceError('bad-input', 'The answers and the truth have no id in common.');
  }
  const answers = known.truth.map(([id, same]) => ({ value: values.get(id) ?? 0.5, same }));
  return scoreAnswers(engine, answers, call);
}
