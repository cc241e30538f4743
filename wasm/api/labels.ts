// Votes and mass functions from files.
import { expect, isObject, listOf, optionsOf } from '../bindings/arguments.js';
import type { CallOptions } from '../bindings/engine/connection.js';
import type { Engine } from '../bindings/engine/engine.js';
import { mapObjects } from '../bindings/engine/protocol.js';
import { releasing } from '../bindings/handle.js';
import { warned } from '../bindings/warnings.js';
import { collectVotes } from '../generated/api.js';
import type {
  Combination,
  CombineOptions,
  DiscountOptions,
  RuleComparison,
  Table,
  VoteOptions,
  Votes,
} from '../generated/types.js';
import { type Input, toSource } from '../readers/files/source.js';
import type { LoadedTable, ReadOptions, TextReadOptions } from '../readers/types.js';
import { callOf, run } from './run.js';
import { readTable } from './tables.js';

/** A table and what messages call it. Read it with `text: true`, so that ids keep their zeros. */
export type NamedTable = Table & { name: string };

/** `readTable` on each file, then `collectVotes`. */
export async function readVotes(
  engine: Engine,
  inputs: Input[],
  options?: VoteOptions & Pick<ReadOptions, 'encoding' | 'separator' | 'header'>,
  call?: CallOptions,
): Promise<Votes> {
  const { encoding, separator, header, ...voteOptions } = optionsOf(options);
  const { signal, onProgress } = callOf(call);
  const tables: LoadedTable[] = [];
  using _ = releasing(tables);
  const step = {
    signal,
    onProgress: (done: number) => onProgress?.((tables.length + done) / (inputs.length + 1)),
  };
  for (const input of listOf(inputs, 'inputs')) {
    tables.push(await readTable(engine, input, { encoding, separator, header, text: true }, step));
  }
  const votes = await collectVotes(engine, tables, voteOptions, step);
  return { ...votes, ...warned(...[...tables, votes].map((it) => it.warningDetails)) };
}

/** What a mass file holds. */
export interface MassDocument {
  /** Up to 64 hypotheses. By default, those that the sources name. */
  frame?: string[];
  sources: {
    name?: string;
    /** By set, such as `'a, b'`; `'*'` is the whole frame. They add up to 1. */
    masses: Record<string, number> | { set: string | string[]; mass: number }[];
    /** The share of each mass that becomes ignorance. */
    discount?: number;
  }[];
}

/** A document, or its JSON. */
type Masses = MassDocument | { text: string };

function textOf(masses: Masses): string {
  expect(isObject(masses), 'masses', 'a document of mass functions, or {text}');
  const text: unknown =
    'text' in masses ? masses.text : JSON.stringify(mapObjects(masses, (node) => node));
  expect(typeof text === 'string', 'text', 'text');
  return text.normalize();
}

export async function readMasses(
  engine: Engine,
  input: Input,
  options?: TextReadOptions,
  call?: CallOptions,
): Promise<{ text: string }> {
  return run(engine, 'readMasses', { ...optionsOf(options), source: toSource(input) }, call);
}

/** Combines the sources by one of `listCombinationRules`, Dempster's by default. */
export async function combine(
  engine: Engine,
  masses: Masses,
  options?: CombineOptions,
  call?: CallOptions,
): Promise<Combination> {
  return run(engine, 'combineText', { text: textOf(masses), options }, call);
}

/** `combine` by every rule. */
export async function compareRules(
  engine: Engine,
  masses: Masses,
  options?: DiscountOptions,
  call?: CallOptions,
): Promise<RuleComparison> {
  return run(engine, 'compareOnText', { text: textOf(masses), options }, call);
}
