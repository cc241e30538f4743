// Scoring new rows. Columns are matched by name; extra ones are ignored.
import type { CallOptions, StreamOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { type Input, toSource } from '../../readers/files/source.js';
import type { ReadOptions } from '../tables/index.js';
import type { Cell, Table } from '../views.js';
import type { Model } from './model.js';

/** How to read a file of rows. The model knows its columns' kinds. */
export type RowsOptions = Omit<ReadOptions, 'text' | 'kinds'>;

export interface PredictOptions extends RowsOptions {
  /** Columns to copy into the predictions, besides the model's identifiers. */
  copy?: string[];
}

export interface PredictionCounts {
  rows: number;
  /** How many rows were given each class. */
  predicted: { class: string; rows: number }[];
  warnings: string[];
}

export interface Predictions extends PredictionCounts {
  /**
   * `row` (from 1), `predicted` and `p_<class>`, then identifiers. A model that fuses evidence adds
   * the `belief` in and `plausibility` of the predicted class, and the `conflict`.
   */
  table: Table;
}

/** Why a row scored as it did. */
export interface Explanation {
  /** From 1. */
  row: number;
  predicted: string;
  /** The class whose probability is explained: the positive one of two, or else the predicted. */
  class: string;
  probability: number;
  /** The probability for a row of typical values. It and all the effects add up to `probability`. */
  typicalProbability: number;
  /** Every feature, the largest effect first. */
  features: { name: string; value: Cell; typical: Cell; effect: number }[];
  /** The nearest memory cells, if the model has any. `values` are in the order of `features`. */
  cells: { class: string; distance: number; values: Cell[] }[];
}

export interface PredictFileOptions extends PredictOptions {
  /** Rows to explain, counted from 1. */
  explain?: number[];
}

export interface FilePredictions extends PredictionCounts {
  explanations: Explanation[];
}

function isTable(rows: Table | Input): rows is Table {
  return typeof rows === 'object' && 'handle' in rows;
}

function fileRequest(model: Model, input: Input, options: object): object {
  return { model: model.handle, kinds: model.features, source: toSource(input), options };
}

/**
 * Scores a loaded table, or a file, of which only the predictions are kept in memory. The caller
 * releases the result. Where columns are missing, the error's option is `join`.
 */
export function predict(
  engine: Engine,
  model: Model,
  rows: Table | Input,
  options: PredictOptions = {},
  call?: CallOptions,
): Promise<Predictions> {
  return isTable(rows)
    ? engine.run('classify.predict', { ...options, model: model.handle, table: rows.handle }, call)
    : engine.run('classify.collectFile', fileRequest(model, rows, options), call);
}

/** Scores a file of any length in bounded memory. `onChunk` gets `predict`'s table as UTF-8 CSV. */
export function predictFile(
  engine: Engine,
  model: Model,
  input: Input,
  options: PredictFileOptions = {},
  call?: StreamOptions,
): Promise<FilePredictions> {
  return engine.run('classify.predictFile', fileRequest(model, input, options), call);
}

/** `row` counts from 1, as in the predictions. A file is read as far as that row. */
export function explain(
  engine: Engine,
  model: Model,
  rows: Table | Input,
  options: { row: number } & RowsOptions,
  call?: CallOptions,
): Promise<Explanation> {
  return isTable(rows)
    ? engine.run('classify.explain', { ...options, model: model.handle, table: rows.handle }, call)
    : engine.run('classify.explainFile', fileRequest(model, rows, options), call);
}
