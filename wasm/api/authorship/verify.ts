// Did the author of the known texts write the questioned one?
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { Method, MethodOptions } from '../methods.js';
import { type Problem, scoreAnswers, type VerificationScores } from './problems.js';
import { authored, labelled, posed } from './requests.js';
import type { Text } from './texts.js';

export interface VerifyOptions extends MethodOptions {
  /** `combined` by default, or `graph` under the paper preset. */
  method?: string;
  /** Labelled problems, which serve as impostors and as calibration. */
  calibrate?: Problem[];
  /** Other people's texts, which serve as impostors and, where they have authors, as calibration. */
  reference?: Text[];
}

/** Something about the texts that changed how they were judged. */
export interface Finding {
  kind:
    | 'too-short'
    | 'copied'
    | 'questioned-is-known'
    | 'repeated-known'
    | 'known-disagree'
    | 'mixed-languages'
    | 'mixed-authors'
    | 'reference-unused'
    | 'labelled-unused'
    | 'few-labelled';
  message: string;
}

/** A word, a mark or a pair of them, with its uses for each 1,000 words. */
export interface Habit {
  phrase: string[];
  questioned: number;
  known: number;
  others?: number;
}

export interface VerdictEvidence {
  /** `support` is above 0 for the same author: a log ratio or, for `habits`, standard deviations. */
  measures: { name: string; value: number; support: number }[];
  impostors: number;
  /** How like the known texts each text is. */
  placement?: {
    questioned: number;
    known: { name: string; likeness: number }[];
    others: { name: string; likeness: number }[];
    othersCloser: number;
  };
  habits?: { alike: Habit[]; unlike: Habit[] };
}

/** The paper's setting, and each of the author's graphs against the questioned text's. */
export interface GraphVote {
  option: 'A' | 'B' | 'C';
  similarity: 'cosine' | 'euclidean';
  threshold: number;
  graphs: { name: string; sharedWords: number; cosine: number; euclidean: number }[];
}

export interface Verdict {
  /** The probability of the same author at even prior odds. Exactly 0.5 means cannot tell. */
  value: number;
  verdict: 'same' | 'different' | 'cannot-tell';
  headline: string;
  /** The likelihood ratio and its prior, in words. */
  meaning: string;
  /** What the texts were measured against. */
  basis: 'none' | 'habits' | 'reference' | 'reference-authors' | 'labelled' | 'paper';
  findings: Finding[];
  strength?: 'leaning' | 'moderate' | 'strong';
  /** For the same author. */
  likelihoodRatio?: number;
  capped?: boolean;
  prior?: number;
  /** How often a verdict of this kind and strength was wrong. */
  record?: { wrong: number; verdicts: number; problems: number; summary: string };
  vote?: GraphVote;
}

export interface Verification extends Verdict {
  method: string;
  /** Absent for the paper's vote. */
  evidence?: VerdictEvidence;
}

export interface BatchVerification {
  method: string;
  answers: (Verdict & { id: string; same?: boolean })[];
  /** Over the problems whose truth is known. */
  scores?: VerificationScores;
  warnings: string[];
}

export function listAuthorshipMethods(engine: Engine): Promise<Method[]> {
  return engine.run('verify.methods', {});
}

async function judge(
  engine: Engine,
  request: { problems: object[]; explain?: boolean },
  { calibrate, reference, ...options }: VerifyOptions,
  call?: CallOptions,
): Promise<{ method: string; verdicts: Verdict[] }> {
  const examples = calibrate && labelled(calibrate);
  if (examples?.length === 0) {
    const message = 'The problems to calibrate on have no truth. Add truth.txt or truth.jsonl.';
    throw new CredenceError('bad-input', message, 'calibrate');
  }
  const background = { calibrate: examples, reference: authored(reference) };
  return engine.run('verify.judge', { ...options, ...request, ...background }, call);
}

export async function verify(
  engine: Engine,
  problem: { known: Text[]; questioned: Text },
  options: VerifyOptions = {},
  call?: CallOptions,
): Promise<Verification> {
  const request = { problems: [posed(problem)], explain: true };
  const { method, verdicts } = await judge(engine, request, options, call);
  return { method, ...verdicts[0] } as Verification;
}

function summariseFindings(answers: BatchVerification['answers']): string[] {
  const found = new Map<string, { ids: Set<string>; first: string }>();
  for (const { id, findings } of answers) {
    for (const { kind, message } of findings) {
      const entry = found.get(kind) ?? { ids: new Set(), first: `${id}: ${message}` };
      entry.ids.add(id);
      found.set(kind, entry);
    }
  }
  return [...found.values()].map(({ ids, first }) =>
    ids.size === 1 ? first : `${ids.size} problems, such as ${first}`,
  );
}

/** Judges each problem alone. Their truth only scores. */
export async function verifyProblems(
  engine: Engine,
  problems: Problem[],
  options: VerifyOptions = {},
  call?: CallOptions,
): Promise<BatchVerification> {
  const { method, verdicts } = await judge(
    engine,
    { problems: problems.map(posed) },
    options,
    call,
  );
  const answers = verdicts.map((verdict, at) => ({
    id: problems[at]?.id ?? '',
    same: problems[at]?.same,
    ...verdict,
  }));
  const marked = answers.flatMap(({ value, same }) => (same === undefined ? [] : { value, same }));
  const scores = marked.length > 0 ? await scoreAnswers(engine, marked) : undefined;
  return { method, answers, scores, warnings: summariseFindings(answers) };
}

/** PAN's format for answers: JSON Lines of `{id, value}`. */
export function answerLines({ answers }: BatchVerification): string {
  return answers.map(({ id, value }) => `${JSON.stringify({ id, value })}\n`).join('');
}
