// Model files, and scoring new rows. Columns are matched by name; extra ones are ignored.
import { isObject, optionsOf } from '../bindings/arguments.js';
import type { CallOptions, StreamOptions } from '../bindings/engine/connection.js';
import type { Engine } from '../bindings/engine/engine.js';
import type { Explanation, Model, Predictions, RowChoice, Table } from '../generated/types.js';
import { type Input, toSource } from '../readers/files/source.js';
import type {
  FilePredictions,
  PredictFileOptions,
  PredictOptions,
  RowsOptions,
} from '../readers/types.js';
import { run } from './run.js';

/** Whether a file that starts with this text is one that `saveModel` wrote. */
export function isModelFile(start: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"credence-model"/.test(start);
}

/** Refuses a file that is damaged, or from a newer version. Loading runs no code. */
export async function loadModel(engine: Engine, input: Input, call?: CallOptions): Promise<Model> {
  return run(engine, 'readModel', { source: toSource(input) }, call);
}

function isTable(rows: Table | Input): rows is Table {
  return isObject(rows) && 'handle' in rows;
}

/**
 * Scores a loaded table, or a file, of which only the predictions are kept in memory. The caller
 * releases the result. Where columns are missing, the error's option is `join`.
 */
export async function predict(
  engine: Engine,
  model: Model,
  rows: Table | Input,
  options?: PredictOptions,
  call?: CallOptions,
): Promise<Predictions> {
  if (isTable(rows)) return run(engine, 'predictTable', { model, table: rows, options }, call);
  return run(
    engine,
    'predictWhole',
    { model, source: toSource(rows), options: optionsOf(options) },
    call,
  );
}

/** Scores a file of any length in bounded memory. `onChunk` gets `predict`'s table as UTF-8 CSV. */
export async function predictFile(
  engine: Engine,
  model: Model,
  input: Input,
  options?: PredictFileOptions,
  call?: StreamOptions,
): Promise<FilePredictions> {
  return run(
    engine,
    'predictFile',
    { model, source: toSource(input), options: optionsOf(options) },
    call,
  );
}

/** Why a row scored as it did. A file is read as far as that row. */
export async function explain(
  engine: Engine,
  model: Model,
  rows: Table | Input,
  options: RowChoice & RowsOptions,
  call?: CallOptions,
): Promise<Explanation> {
  if (isTable(rows)) return run(engine, 'explainRow', { model, table: rows, options }, call);
  return run(
    engine,
    'explainFile',
    { model, source: toSource(rows), options: optionsOf(options) },
    call,
  );
}
