// What the Classify workspace holds.
import type {
  Evaluation,
  FeatureSelection,
  Forecast,
  Handle,
  Inspection,
  JoinKeys,
  LoadedTable,
  Method,
  Model,
  ParameterValue,
  Predictions,
  ProjectionPlane,
  ReadOptions,
  RecipeOptions,
  RoleOptions,
  Table,
  Warning,
} from 'credence';
import { keepSettings } from '../keep/settings';
import { createErrors } from '../state/activity';
import { createHistory, type Run } from '../state/history';
import { createStore } from '../state/store';
import type { RankingResult } from './crawl/ranking';
import { type CrawlData, heldBy } from './crawl/state';
import type { FileSpec } from './records';

/** A file, and the table that was read from it. */
export interface Source extends FileSpec {
  table: LoadedTable;
}

/** How a file is joined to those before it. */
export interface Join {
  keys: JoinKeys;
  left: { name: string; columns: string[] };
  right: Join['left'];
}

export interface Data {
  /** The first file, then those that are joined to it by id. */
  sources: Source[];
  /** One for each source after the first. */
  joins: (Join & { matched: number })[];
  name: string;
  table: Table;
  warnings: Warning[];
  roles: RoleOptions;
  inspection: Inspection;
  /** Where the table was computed from a crawl. It then has no sources. */
  crawl?: CrawlData;
}

/** One model's own settings. */
export interface Tuning {
  set: Record<string, ParameterValue>;
  /** The values to try for a parameter, as they were typed. */
  search: Record<string, string>;
}

export interface Setup extends Pick<
  RecipeOptions,
  'preset' | 'select' | 'containers' | 'confidence'
> {
  methods: Method[];
  models: string[];
  tuning: Record<string, Tuning>;
  design: Evaluation['design'];
  folds: number;
  split: number;
  test?: File;
  variants: boolean;
  shuffleLabels: boolean;
  seed: number;
}

export interface Scores {
  model: Model;
  predictions: Predictions;
  /** What was scored: a joined table, or a file that is read again to explain a row. */
  rows: Table | FileSpec;
}

/** A run that waits for the user to accept its time. */
export interface SlowRun {
  forecasts: Forecast[];
  start: () => Promise<void>;
}

/** A result owns what it `made`. The tables that it was made from are shared. */
export type Result =
  | RankingResult
  | { kind: 'evaluation'; made: Evaluation; data: Data; shuffled: boolean }
  | { kind: 'model'; made: Model; data?: Data; warnings: Warning[] }
  | { kind: 'selection'; made: { selection: FeatureSelection; plane: ProjectionPlane }; data: Data }
  | { kind: 'scores'; made: Scores; name: string };

export type ResultOf<Kind> = Extract<Result, { kind: Kind }>;

export type Screen = 'Crawl' | 'Data' | 'Result';

export const workspace = createStore<{
  data?: Data;
  screen: Screen;
  slow?: SlowRun;
  /** The file that was last read or joined, and how to try it another way if that failed. */
  reached?: {
    options: ReadOptions;
    join?: Join;
    retry: (edit: Partial<FileSpec>) => Promise<unknown>;
  };
}>({ screen: 'Data' });

export const setup = createStore<Setup>({
  methods: [],
  models: [],
  tuning: {},
  design: 'folds',
  folds: 10,
  split: 0.75,
  variants: false,
  shuffleLabels: false,
  seed: 1,
});

keepSettings('classify', setup, [
  'models',
  'tuning',
  'preset',
  'design',
  'folds',
  'split',
  'select',
  'containers',
  'variants',
  'seed',
]);

export const errors = createErrors();

export const history = createHistory<Result>((result) => result.made);

history.subscribe(() => workspace.update({ screen: history.get().selected ? 'Result' : 'Data' }));

const dataOf = ({ value }: Run<Result>): Data | undefined =>
  'data' in value ? value.data : undefined;

let held = new Set<{ handle: Handle }>();

/** Releases the tables that are neither loaded nor behind a run in the history. */
function releaseUnusedTables(): void {
  const inUse = [workspace.get().data, ...history.get().runs.map(dataOf)].flatMap((data) =>
    data ? [data.table, ...data.sources.map(({ table }) => table), ...heldBy(data.crawl)] : [],
  );
  for (const table of held) if (!inUse.includes(table)) table.handle.release();
  held = new Set(inUse);
}

workspace.subscribe(releaseUnusedTables);
