// How each kind of run is kept, summarised and repeated on the command line.
import type {
  EvaluateOptions,
  Evaluation,
  JoinKeys,
  Model,
  ModelChoice,
  ModelResult,
  ReadOptions,
  RecipeOptions,
  RoleOptions,
  SelectOptions,
  TrainOptions,
} from 'credence';
import { countOf, formatFigure, formatPercent } from '../components/format';
import { commonFlags, flags, type RunRecord } from '../keep/record';
import { specsOf } from './data/sources';
import type { RankingSpec } from './crawl/ranking';
import type { CrawlSpec } from './crawl/state';
import { formatInterval, testedOn } from './evaluation/wording';
import type { Data } from './state';

export interface FileSpec {
  file: File;
  options: ReadOptions;
  /** The id columns by which it is joined to the files before it. */
  keys?: JoinKeys;
}

export interface DataSpec {
  /** The first, with the others joined to it by id. */
  tables: FileSpec[];
  /** In place of tables. */
  crawl?: CrawlSpec;
  roles: RoleOptions;
}

export interface EvaluationSpec extends DataSpec {
  kind: 'evaluation';
  options: Omit<EvaluateOptions, 'models' | 'test'> & { models: ModelChoice[] };
  /** The test file, and the tables that are joined to it. */
  test?: FileSpec[];
}

export interface TrainingSpec extends DataSpec {
  kind: 'training';
  options: TrainOptions;
}

export interface SelectionSpec extends DataSpec {
  kind: 'selection';
  options: Pick<SelectOptions, 'method' | 'features' | 'preset' | 'set' | 'seed'>;
}

export interface ScoringSpec {
  kind: 'scoring';
  model: File;
  tables: FileSpec[];
}

/** A stored format: see keep/format.ts. */
export type Spec =
  | EvaluationSpec
  | TrainingSpec
  | SelectionSpec
  | ScoringSpec
  | RankingSpec
  | { kind: 'model'; file: File };

export function dataSpec({ sources, crawl, roles }: Data): DataSpec {
  return { tables: specsOf(sources), crawl: crawl?.spec, roles };
}

function fileArguments([first, ...joined]: FileSpec[]): string[] {
  return [
    // A crawl has no table until it is exported, under this name.
    first?.file.name ?? 'features.csv',
    ...joined.flatMap(({ file, keys }) =>
      flags({ join: file.name, on: keys && `${keys.leftKey}=${keys.rightKey}` }),
    ),
  ];
}

export function tableArguments({ tables, roles }: DataSpec, options: RecipeOptions): string[] {
  const { select, features, containers, confidence, threshold, falseAlarmRate, cost } = options;
  const { target, positive, group, keep, advice = [] } = roles;
  const advised = advice.filter((it) => !it.use && !keep?.includes(it.column));
  const drop = [...(roles.drop ?? []), ...advised.map(({ column }) => column)];
  return [
    ...fileArguments(tables),
    ...flags({ target, positive, group, drop, keep }),
    ...flags({
      search: Object.entries(options.search ?? {}).map(
        ([name, values]) => `${name}=${values.join(',')}`,
      ),
    }),
    ...flags({
      select,
      features,
      containers,
      confidence,
      threshold,
      'false-alarm-rate': falseAlarmRate,
      cost,
    }),
    ...commonFlags(options, tables[0]?.options),
  ];
}

/** Each model's own values, under names such as `airs2.k`. */
function qualified<Value>(
  models: ModelChoice[],
  of: (choice: ModelChoice) => Record<string, Value> | undefined,
): Record<string, Value> {
  return Object.fromEntries(
    models.flatMap((choice) =>
      Object.entries(of(choice) ?? {}).map(([name, value]) => [`${choice.model}.${name}`, value]),
    ),
  );
}

export function evaluationRecord(
  spec: EvaluationSpec,
  evaluation: Evaluation,
  best: ModelResult,
): RunRecord {
  const {
    models,
    folds,
    split,
    variants,
    shuffleLabels,
    preset,
    seed = 1,
    select,
    containers,
  } = spec.options;
  const set = qualified(models, (it) => it.set);
  const search = qualified(models, (it) => it.search);
  const ids = models.map(({ model }) => model).join(',');
  const shown = {
    models: ids,
    preset,
    folds,
    split,
    select,
    containers,
    variants,
    shuffleLabels,
    seed,
    ...set,
  };
  return {
    workspace: 'classify',
    summary: {
      method: `${best.title}, ${testedOn(evaluation)}`,
      verdict: `AUC ${formatFigure(best.auc.value)}, ${best.beatsChance ? 'better' : 'no better'} than chance`,
      figures: [
        ...evaluation.results.map(({ title, auc }) => ({
          label: `AUC: ${title}`,
          value: formatFigure(auc.value),
          note: formatInterval(auc),
        })),
        { label: 'Average precision', value: formatFigure(best.averagePrecision.value) },
        {
          label: 'Accuracy',
          value: formatPercent(best.accuracy, 1),
          note: `Baseline ${formatPercent(evaluation.baseline.accuracy, 1)}`,
        },
      ],
      settings: Object.fromEntries(
        Object.entries(shown).flatMap(([name, value]) =>
          value === undefined || value === false ? [] : [[name, value]],
        ),
      ),
    },
    command: [
      'evaluate',
      ...tableArguments(spec, { ...spec.options, set, search }),
      ...flags({
        model: ids,
        folds,
        split,
        test: spec.test?.[0]?.file.name,
        variants,
        'shuffle-labels': shuffleLabels,
      }),
    ],
    spec,
  };
}

function modelSummary(model: Model, verdict: string, seed?: number): RunRecord['summary'] {
  return {
    method: model.title,
    verdict,
    figures: [
      { label: 'Training rows', value: String(model.rows) },
      { label: 'Features', value: String(model.features.length) },
      { label: 'Threshold', value: formatFigure(model.threshold) },
    ],
    settings: { ...model.settings, ...(seed !== undefined && { seed }) },
  };
}

export function trainingRecord(spec: TrainingSpec, model: Model): RunRecord {
  const { options } = spec;
  return {
    workspace: 'classify',
    summary: modelSummary(model, 'A model was trained', options.seed ?? 1),
    command: [
      'train',
      ...tableArguments(spec, options),
      ...flags({ model: options.model, out: 'model.json' }),
    ],
    spec,
  };
}

export function openingRecord(file: File, model: Model): RunRecord {
  return {
    workspace: 'classify',
    summary: modelSummary(model, 'A model was opened'),
    command: ['predict', file.name, 'TABLE', '--out', 'scores.csv'],
    spec: { kind: 'model', file } satisfies Spec,
  };
}

export function scoringRecord(spec: ScoringSpec, model: Model, rows: number): RunRecord {
  return {
    workspace: 'classify',
    summary: modelSummary(model, `Scored ${countOf(rows, 'row')}`),
    command: [
      'predict',
      spec.model.name,
      ...fileArguments(spec.tables),
      ...commonFlags({}, spec.tables[0]?.options),
      '--out',
      'scores.csv',
    ],
    spec,
  };
}
