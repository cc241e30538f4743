// Scoring a file that need not fit in memory.
import { listOf } from '../bindings/arguments.js';
import { CredenceError } from '../bindings/engine/errors.js';
import { type Handle, type Held, releasing } from '../bindings/handle.js';
import { warned } from '../bindings/warnings.js';
import type { Scope } from '../bindings/worker/task.js';
import type { Explanation, PredictionCounts, Predictions, RowChoice } from '../generated/types.js';
import { inFile, type Source } from './files/source.js';
import { type Batch, readBatches } from './tables/read.js';
import type { FilePredictions, PredictFileOptions, PredictOptions, RowsOptions } from './types.js';

interface FileRequest<Options> {
  model: Held<'model'>;
  source: Source;
  options: Options;
}

/** `onScored` owns each table of predictions. */
async function scoreBatches(
  scope: Scope,
  { model, source, options: { copy, ...reading } }: FileRequest<PredictOptions>,
  onScored: (scored: Handle<'table'>, batch: Batch) => void | Promise<void>,
): Promise<PredictionCounts> {
  const { core } = scope;
  using scoring = core.call('openScoring', { model, options: { copy } });
  const kinds = core.call('modelColumns', { model });
  const read = await readBatches(scope, source, { ...reading, kinds }, (batch) =>
    onScored(
      inFile(source.name, () => core.call('scoreBatch', { scoring, batch: batch.handle })),
      batch,
    ),
  );
  const counts = core.call('countScored', { scoring });
  return { ...counts, ...warned(read, counts.warningDetails) };
}

/** Those of the file's rows, counted from 1, that are in this batch. */
function explainBatch(
  { core }: Scope,
  model: Held<'model'>,
  batch: Batch,
  rows: number[],
): Explanation[] {
  return rows
    .filter((row) => row > batch.before && row <= batch.before + batch.rows)
    .map((row) => {
      const options = { row: row - batch.before };
      return { ...core.call('explainRow', { model, table: batch.handle, options }), row };
    });
}

function noSuchRow(row: number | undefined, { name }: Source, rows: number): CredenceError {
  const message = `There is no row ${String(row)}: ${name} has ${rows}, counted from 1.`;
  return new CredenceError('bad-option', message, 'explain');
}

export async function predictFile(
  request: FileRequest<PredictFileOptions>,
  scope: Scope,
): Promise<FilePredictions> {
  const { explain = [], ...options } = request.options;
  const rows = listOf(explain, 'explain');
  const explanations: Explanation[] = [];
  const counts = await scoreBatches(scope, { ...request, options }, async (scored, batch) => {
    using table = scored;
    const csv = (count?: number): Uint8Array =>
      scope.core.call('writeCsv', { table, range: { count } });
    await scope.emit(csv().subarray(batch.before === 0 ? 0 : csv(0).length));
    explanations.push(...explainBatch(scope, request.model, batch, rows));
  });
  const absent = rows.find((row) => !explanations.some((it) => it.row === row));
  if (absent !== undefined) throw noSuchRow(absent, request.source, counts.rows);
  return { ...counts, explanations };
}

export async function predictWhole(
  request: FileRequest<PredictOptions>,
  scope: Scope,
): Promise<Predictions> {
  const batches: Handle<'table'>[] = [];
  using _ = releasing(batches);
  const counts = await scoreBatches(scope, request, (scored) => void batches.push(scored));
  return { ...counts, table: scope.core.call('joinBatches', { batches }) };
}

/** Thrown to stop reading. */
class Found extends Error {
  constructor(readonly explanation: Explanation) {
    super();
  }
}

export async function explainFile(
  { model, source, options: { row, ...reading } }: FileRequest<Partial<RowChoice> & RowsOptions>,
  scope: Scope,
): Promise<Explanation> {
  const kinds = scope.core.call('modelColumns', { model });
  let rows = 0;
  try {
    await readBatches(scope, source, { ...reading, kinds }, (batch) => {
      const [explanation] = explainBatch(scope, model, batch, [row ?? 0]);
      if (explanation) throw new Found(explanation);
      rows += batch.rows;
    });
  } catch (error) {
    if (error instanceof Found) return error.explanation;
    throw error;
  }
  throw noSuchRow(row, source, rows);
}
