// Who said what about which item.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { type Handle, release } from '../../bindings/engine/handle.js';
import type { Input } from '../../readers/files/source.js';
import { type LoadedTable, type ReadOptions, readTable } from '../tables/read.js';
import type { Table } from '../views.js';

/** A table and what messages call it. Read it with `text: true`, so that ids keep their zeros. */
export type NamedTable = Table & { name: string };

/** A column is given by its name or its number from 1, and `''` is none. */
export interface VoteLayout {
  /** `long`: a row is a vote. `wide`: a row is an item, and each label column an assessor. */
  layout: 'long' | 'wide';
  itemColumn: string;
  assessorColumn: string;
  labelColumns: string[];
  timeColumn: string;
  /** Its values are `initial`, `updated` and `revised`. */
  periodColumn: string;
}

export interface Meaning {
  label: string;
  /** `classes` by default. A `borderline` vote is weak evidence for every class. */
  sense?: 'classes' | 'borderline' | 'dont-know' | 'no-vote';
  /** The item is of one of these. */
  classes?: string[];
}

/** What is not given is guessed. */
export interface VoteOptions extends Partial<VoteLayout> {
  /** How to read 03/04/2024. */
  dates?: 'day-first' | 'month-first';
  /** Where there are no times, an assessor's labels for an item `share` one vote by default. */
  repeats?: 'share' | 'last';
  meanings?: Meaning[];
}

export interface LabelCount extends Required<Meaning> {
  count: number;
}

export interface Votes {
  handle: Handle<'votes'>;
  votes: number;
  items: number;
  assessors: number;
  /** How often an assessor changed their label for an item. */
  changed: number;
  classes: string[];
  /** The commonest first. */
  labels: LabelCount[];
  /** One for each table. */
  layouts: VoteLayout[];
  /** Krippendorff's, on each assessor's last vote. Null where it is undefined. */
  alpha: number | null;
  /** Before any revision. Null where there was none. */
  firstPassAlpha: number | null;
  warnings: string[];
}

/** Tables as the core takes them. */
export function byHandle(tables: NamedTable[] = []): object[] {
  return tables.map(({ name, handle }) => ({ name, table: handle }));
}

/** Joins tables into one log of votes, which does not need them afterwards. */
export function collectVotes(
  engine: Engine,
  tables: NamedTable[],
  options: VoteOptions = {},
  call?: CallOptions,
): Promise<Votes> {
  return engine.run('labels.collect', { ...options, tables: byHandle(tables) }, call);
}

/** `readTable` on each file, then `collectVotes`. */
export async function readVotes(
  engine: Engine,
  inputs: Input[],
  options: VoteOptions & Pick<ReadOptions, 'encoding' | 'separator' | 'header'> = {},
  { signal, onProgress }: CallOptions = {},
): Promise<Votes> {
  const { encoding, separator, header, ...voteOptions } = options;
  const tables: LoadedTable[] = [];
  const call = {
    signal,
    onProgress: (done: number) => onProgress?.((tables.length + done) / (inputs.length + 1)),
  };
  try {
    for (const input of inputs) {
      tables.push(
        await readTable(engine, input, { encoding, separator, header, text: true }, call),
      );
    }
    const votes = await collectVotes(engine, tables, voteOptions, call);
    return { ...votes, warnings: [...tables.flatMap((it) => it.warnings), ...votes.warnings] };
  } finally {
    release(tables);
  }
}

/** Guesses what a table holds: votes, one answer an item, one name an item, or none of these. */
export function recogniseTable(
  engine: Engine,
  table: Table,
  call?: CallOptions,
): Promise<'votes' | 'answers' | 'names' | 'other'> {
  return engine.run('labels.recognise', { table: table.handle }, call);
}
