// Texts, and PAN's problems and answers, from files.
import { expect, isObject, optionsOf, resultOf } from '../bindings/arguments.js';
import type { CallOptions } from '../bindings/engine/connection.js';
import type { Engine } from '../bindings/engine/engine.js';
import { CredenceError } from '../bindings/engine/errors.js';
import { release } from '../bindings/handle.js';
import type { Warned } from '../bindings/warnings.js';
import { scoreAnswers } from '../generated/api.js';
import type { BatchVerification, VerificationScores } from '../generated/types.js';
import { type Input, toSource, toSources } from '../readers/files/source.js';
import { nameAuthors } from '../readers/texts/formats.js';
import type { Problem, Text, TextReadOptions } from '../readers/types.js';
import { run } from './run.js';

/** Reads .txt, .md, .html, .docx and .pdf files, zips of them and, in Node, folders. */
export async function readTexts(
  engine: Engine,
  inputs: Input[],
  options?: TextReadOptions,
  call?: CallOptions,
): Promise<{ texts: Text[] } & Warned> {
  const { encoding } = optionsOf(options);
  const read = await run(engine, 'readCollection', { sources: toSources(inputs), encoding }, call);
  return { ...read, texts: nameAuthors(read.texts) };
}

/** Reads PAN's folders, zips and pairs files, with any truth files that are among or in them. */
export async function readProblems(
  engine: Engine,
  inputs: Input[],
  options?: TextReadOptions,
  call?: CallOptions,
): Promise<Problem[]> {
  const { encoding } = optionsOf(options);
  const sources = toSources(inputs);
  const { problems } = await run(engine, 'readPan', { sources, encoding }, call);
  if (problems.length > 0) return problems;
  throw new CredenceError(
    'bad-input',
    `There are no problems in ${sources[0]?.name ?? 'the input'}. Use a pairs file, or folders that each hold known01.txt and unknown.txt.`,
  );
}

/** Scores any system's file of answers. A problem that it leaves out counts as unanswered. */
export async function scoreAnswerFile(
  engine: Engine,
  files: { answers: Input; truth: Input },
  options?: TextReadOptions,
  call?: CallOptions,
): Promise<VerificationScores> {
  const { encoding } = optionsOf(options);
  expect(isObject(files), 'files', '{answers, truth}');
  const given = await run(
    engine,
    'readPan',
    { sources: [toSource(files.answers)], encoding },
    call,
  );
  release(given);
  const known = await run(engine, 'readPan', { sources: [toSource(files.truth)], encoding }, call);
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

/** PAN's format for answers: JSON Lines of `{id, value}`. */
export function answerLines(batch: BatchVerification): string {
  const { answers } = resultOf(batch, 'answers', 'verifyProblems');
  return answers.map(({ id, value }) => `${JSON.stringify({ id, value })}\n`).join('');
}
