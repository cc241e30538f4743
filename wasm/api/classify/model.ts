// Models to keep.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Handle } from '../../bindings/engine/handle.js';
import { type Input, toSource } from '../../readers/files/source.js';
import type { ParameterValue } from '../methods.js';
import type { Exclusion, RoleOptions } from '../tables/index.js';
import type { Table } from '../views.js';
import type { Forecast, RecipeOptions, TrainingFigure } from './recipe.js';

export interface TrainOptions extends RoleOptions, RecipeOptions {
  /** By default the first of `listModels`. */
  model?: string;
  /** Texts to keep in the model file. */
  notes?: Record<string, string>;
}

export interface Model {
  handle: Handle<'model'>;
  /** The learner's id. */
  model: string;
  title: string;
  settings: Record<string, ParameterValue>;
  /** How many rows it was trained on. */
  rows: number;
  target: string;
  classes: string[];
  positive: string;
  /** The columns that it needs. Pass them to `readTable` as `kinds`. */
  features: Table['columns'];
  /** The columns that it copies into predictions, where a table has them. */
  identifiers: string[];
  /** `null` where the likeliest class wins. */
  threshold: number | null;
  calibrated: boolean;
  /** Whether its file holds training rows, or near copies: share it only as you would the data. */
  holdsTrainingRows: boolean;
  /** How many memory cells it has. */
  cells: number;
  summary: TrainingFigure[];
  notes: Record<string, string>;
}

export interface TrainedModel extends Model {
  excluded: Exclusion[];
  warnings: string[];
}

/** Points in a plane. A label is an index into `CellMap.classes`, or -1 where there is none. */
export interface PlacedPoints {
  x: Float32Array;
  y: Float32Array;
  labels: Int32Array;
}

/** A few thousand rows and the memory cells, on the two leading principal axes of the scaled rows. */
export interface CellMap {
  classes: string[];
  rows: PlacedPoints;
  cells: PlacedPoints;
}

/** Fits one model to all labelled rows. */
export function train(
  engine: Engine,
  table: Table,
  options: TrainOptions = {},
  call?: CallOptions,
): Promise<TrainedModel> {
  return engine.run('classify.train', { ...options, table: table.handle }, call);
}

/** As `forecastEvaluation`, for `train`. */
export function forecastTraining(
  engine: Engine,
  table: Table,
  options: TrainOptions = {},
  call?: CallOptions,
): Promise<Forecast[]> {
  return engine.run('classify.forecastTraining', { ...options, table: table.handle }, call);
}

/** The same model with another threshold, to be released by the caller. */
export function withThreshold(
  engine: Engine,
  model: Model,
  threshold: number,
  call?: CallOptions,
): Promise<Model> {
  return engine.run('classify.threshold', { model: model.handle, threshold }, call);
}

/** The bytes of a model file: versioned JSON. */
export function saveModel(
  engine: Engine,
  model: Model,
  call?: CallOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  return engine.run('classify.save', { model: model.handle }, call);
}

/** Whether a file that starts with this text is one that `saveModel` wrote. */
export function isModelFile(start: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"credence-model"/.test(start);
}

/** Refuses a file that is damaged, or from a newer version. Loading runs no code. */
export function loadModel(engine: Engine, input: Input, call?: CallOptions): Promise<Model> {
  return engine.run('classify.load', { source: toSource(input) }, call);
}

/** Where a model's memory cells lie among the rows of a table. */
export function cellMap(
  engine: Engine,
  model: Model,
  table: Table,
  call?: CallOptions,
): Promise<CellMap> {
  return engine.run('classify.cells', { model: model.handle, table: table.handle }, call);
}
