// What the Labels workspace holds.
import type {
  ErrorData,
  FuseOptions,
  Fusion,
  LoadedTable,
  Method,
  ParameterValue,
  ReadOptions,
  VoteOptions,
  Votes,
} from 'credence';
import { keepSettings } from '../keep/settings';
import { createErrors } from '../state/activity';
import { createHistory } from '../state/history';
import { createStore } from '../state/store';

export type Use = 'votes' | 'truth' | 'gold' | 'names';

/** A file to load. What it is for is guessed unless `use` says. */
export interface Part {
  file: File;
  options: ReadOptions;
  use?: Use;
}

export interface Source extends Required<Part> {
  table: LoadedTable;
}

export interface Data {
  sources: Source[];
  /** Those of `sources` that hold votes. */
  logs: [Source, ...Source[]];
  name: string;
  options: VoteOptions;
  votes: Votes;
}

export type Settled = NonNullable<FuseOptions['settled']>;

/** All that a fusion is asked for besides its tables. */
export type Choices = Omit<FuseOptions, 'gold' | 'truth' | 'names'>;

/** A result owns its fusion. The data that it was made from is shared. */
export interface Result {
  fusion: Fusion;
  data: Data;
  choices: Choices;
}

/** Files that could not be loaded, kept so that the user can try them with other options. */
export interface Attempt {
  parts: (Part | Source)[];
  options: VoteOptions;
  /** The one that could not be read, if that was the trouble. */
  unreadable?: Part;
  /** Of the first table of votes. */
  columns: string[];
  error?: ErrorData;
}

export type Screen = 'Votes' | 'Rules' | 'Result' | 'Calculator';

export const workspace = createStore<{
  data?: Data;
  attempt?: Attempt;
  screen: Screen;
  resultTab: string;
  /** The answers given in review, by the first file of votes. They outlast a change of layout. */
  settled: ReadonlyMap<File, Settled>;
}>({ screen: 'Votes', resultTab: 'Items', settled: new Map() });

export const PAPER_METHOD = 'fuzzy-dst';

export interface Setup extends Pick<FuseOptions, 'preset' | 'positive'> {
  methods: Method[];
  method: string;
  /** What the user changed, by method. */
  tuning: Record<string, Record<string, ParameterValue>>;
  /** Apart from `tuning`, because they name the user's labels and so may not be kept. */
  rules?: string[];
}

export const setup = createStore<Setup>({ methods: [], method: 'evidential', tuning: {} });

keepSettings('labels', setup, ['method', 'preset', 'tuning']);

export const errors = createErrors();

export const history = createHistory<Result>((result) => result.fusion);

history.subscribe(() => workspace.update({ screen: history.get().selected ? 'Result' : 'Votes' }));

let held = new Set<LoadedTable | Votes>();

/** Releases the tables and votes that are neither loaded nor behind a run in the history. */
function releaseUnused(): void {
  const all = [workspace.get().data, ...history.get().runs.map(({ value }) => value.data)];
  const inUse = new Set(
    all.flatMap((data) => (data ? [data.votes, ...data.sources.map(({ table }) => table)] : [])),
  );
  for (const it of held) if (!inUse.has(it)) it.handle.release();
  held = inUse;
}

workspace.subscribe(releaseUnused);

export function settledOf({ logs }: Data): Settled {
  return workspace.get().settled.get(logs[0].file) ?? [];
}

export function setSettled({ logs }: Data, answers: Settled): void {
  workspace.update({ settled: new Map(workspace.get().settled).set(logs[0].file, answers) });
}
