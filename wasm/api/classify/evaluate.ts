// Comparing models on rows that they did not see.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { RoleOptions } from '../tables/index.js';
import type { Table } from '../views.js';
import type { Decisions, Evaluation, Importance } from './evaluation.js';
import type { Forecast, ModelChoice, RecipeOptions, ThresholdOptions } from './recipe.js';

/** Give one of `folds`, `split` and `test` at most. */
export interface EvaluateOptions extends RoleOptions, RecipeOptions {
  /** By default the first of `listModels`. */
  models?: (string | ModelChoice)[];
  /** Stratified folds; 10 by default. */
  folds?: number;
  /** The share of rows to train on. */
  split?: number;
  /** Labelled rows to test on. Columns, categories and classes are matched by name. */
  test?: Table;
  /** Runs each model without selection, and after TPP and TPP+FCA, each balanced and not. */
  variants?: boolean;
  /** Shuffles the labels first. A sound pipeline then scores an AUC near 0.5. */
  shuffleLabels?: boolean;
}

/** With no threshold option, each row has the answer that its own fold's threshold gave. */
export interface TestedRowsOptions extends ThresholdOptions {
  /** A result's name; by default all of them, one after another. */
  result?: string;
  /** These two pick a cell, a row or a column of the confusion matrix. */
  actual?: string;
  predicted?: string;
  /** Only the wrong answers, the most confident first. */
  misjudged?: boolean;
  /** Adds the feature columns. */
  features?: boolean;
}

function toRequest(table: Table, { models, test, ...options }: EvaluateOptions): object {
  const choices = models?.map((it) => (typeof it === 'string' ? { model: it } : it));
  return { ...options, models: choices, table: table.handle, test: test?.handle };
}

/** Tests every model on the same rows, beside the majority baseline. */
export function evaluate(
  engine: Engine,
  table: Table,
  options: EvaluateOptions = {},
  call?: CallOptions,
): Promise<Evaluation> {
  return engine.run('classify.evaluate', toRequest(table, options), call);
}

/** The models that will make `evaluate` slow, if any. It takes a few seconds where there are some. */
export function forecastEvaluation(
  engine: Engine,
  table: Table,
  options: EvaluateOptions = {},
  call?: CallOptions,
): Promise<Forecast[]> {
  return engine.run('classify.forecastEvaluation', toRequest(table, options), call);
}

/** A result's confusion matrix at another threshold. It refits nothing, so it can follow a slider. */
export function decide(
  engine: Engine,
  evaluation: Evaluation,
  options: { result: string } & ThresholdOptions,
  call?: CallOptions,
): Promise<Decisions> {
  return engine.run('classify.decide', { ...options, evaluation: evaluation.handle }, call);
}

/**
 * The predictions for tested rows, to be released by the caller: `row` (from 1), `fold`, `model`,
 * `actual`, `predicted` and `p_<class>`, then identifiers, then any belief, plausibility and
 * conflict.
 */
export function testedRows(
  engine: Engine,
  evaluation: Evaluation,
  options: TestedRowsOptions = {},
  call?: CallOptions,
): Promise<Table> {
  return engine.run('classify.rows', { ...options, evaluation: evaluation.handle }, call);
}

/** Every feature, the most important first. It fits the result's models again. */
export function permutationImportance(
  engine: Engine,
  evaluation: Evaluation,
  options: { result: string },
  call?: CallOptions,
): Promise<Importance[]> {
  return engine.run('classify.importance', { ...options, evaluation: evaluation.handle }, call);
}
