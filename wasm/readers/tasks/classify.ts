// Model files, and scoring a file that need not fit in memory.
import type {
  Explanation,
  FilePredictions,
  PredictFileOptions,
  PredictionCounts,
  PredictOptions,
  RowsOptions,
} from '../../api/classify/index.js';
import type { Table } from '../../api/views.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { HandleId } from '../../bindings/engine/protocol.js';
import type { Source } from '../files/source.js';
import { readText } from '../files/text.js';
import { callReader, type InWorker, readBatches } from '../tables/read.js';
import type { Scope, Task } from '../../bindings/worker/task.js';

/** Under the longest string that every JavaScript engine can hold. */
const MAX_MODEL_BYTES = 500e6;

interface FileRequest<Options> {
  model: HandleId;
  kinds: Table['columns'];
  source: Source;
  options: Options;
}

async function load({ source }: { source: Source }, scope: Scope): Promise<unknown> {
  const file = await scope.open(source);
  if (file.size > MAX_MODEL_BYTES) {
    throw new CredenceError(
      'too-large',
      `${file.name} is over 500 MB, too large for a model file.`,
    );
  }
  const text = await readText(file).catch((error: unknown) => {
    if (!(error instanceof CredenceError) || error.option !== 'encoding') throw error;
    throw new CredenceError('bad-input', `${file.name} is not a model file, or is damaged.`);
  });
  return callReader(scope, file.name, 'classify.parse', { text: new TextEncoder().encode(text) });
}

/** Emits a table of predictions as CSV, and releases it. */
async function emitCsv(scope: Scope, table: HandleId, withHeader: boolean): Promise<void> {
  try {
    const csv = (count?: number): Uint8Array =>
      scope.core.call('view.csv', { table, count }) as Uint8Array;
    await scope.emit(csv().subarray(withHeader ? 0 : csv(0).length));
  } finally {
    scope.core.release(table);
  }
}

/** Rows of a file, with how many came before them. */
interface Batch extends InWorker<Table> {
  skipped: number;
}

/** Scores a file batch by batch. `onScored` owns each table of predictions. */
async function scoreBatches(
  scope: Scope,
  { model, kinds, source, options: { copy, ...reading } }: FileRequest<PredictOptions>,
  onScored: (scored: HandleId, batch: Batch) => void | Promise<void>,
): Promise<PredictionCounts> {
  const scoring = scope.core.call('classify.open', { model, copy }) as HandleId;
  try {
    const warnings = await readBatches(scope, source, { ...reading, kinds }, (batch, skipped) => {
      const request = { scoring, table: batch.handle };
      const scored = callReader(scope, source.name, 'classify.score', request) as HandleId;
      return onScored(scored, { ...batch, skipped });
    });
    const counts = scope.core.call('classify.count', { scoring }) as PredictionCounts;
    return { ...counts, warnings: [...warnings, ...counts.warnings] };
  } finally {
    scope.core.release(scoring);
  }
}

/** Those of the file's rows, counted from 1, that are in this batch. */
function explainBatch(scope: Scope, model: HandleId, batch: Batch, rows: number[]): Explanation[] {
  return rows
    .filter((row) => row > batch.skipped && row <= batch.skipped + batch.rows)
    .map((row) => {
      const request = { model, table: batch.handle, row: row - batch.skipped };
      return { ...(scope.core.call('classify.explain', request) as Explanation), row };
    });
}

function noSuchRow(row: number, { name }: Source, rows: number): CredenceError {
  const message = `There is no row ${row}: ${name} has ${rows}, counted from 1.`;
  return new CredenceError('bad-option', message, 'explain');
}

async function predictFile(
  request: FileRequest<PredictFileOptions>,
  scope: Scope,
): Promise<FilePredictions> {
  const { explain = [], ...options } = request.options;
  const explanations: Explanation[] = [];
  const counts = await scoreBatches(scope, { ...request, options }, async (scored, batch) => {
    await emitCsv(scope, scored, batch.skipped === 0);
    explanations.push(...explainBatch(scope, request.model, batch, explain));
  });
  const absent = explain.find((row) => !explanations.some((it) => it.row === row));
  if (absent !== undefined) throw noSuchRow(absent, request.source, counts.rows);
  return { ...counts, explanations };
}

async function collectFile(request: FileRequest<PredictOptions>, scope: Scope): Promise<unknown> {
  const parts: { table: HandleId }[] = [];
  try {
    const counts = await scoreBatches(scope, request, (table) => {
      parts.push({ table });
    });
    return { ...counts, table: scope.core.call('classify.gather', { parts }) };
  } finally {
    for (const { table } of parts) scope.core.release(table);
  }
}

/** Thrown to stop reading. */
class Found extends Error {
  constructor(readonly explanation: Explanation) {
    super();
  }
}

async function explainFile(
  {
    model,
    kinds,
    source,
    options: { row, ...reading },
  }: FileRequest<{ row: number } & RowsOptions>,
  scope: Scope,
): Promise<Explanation> {
  let rows = 0;
  try {
    await readBatches(scope, source, { ...reading, kinds }, (batch, skipped) => {
      const [explanation] = explainBatch(scope, model, { ...batch, skipped }, [row]);
      if (explanation) throw new Found(explanation);
      rows += batch.rows;
    });
  } catch (error) {
    if (error instanceof Found) return error.explanation;
    throw error;
  }
  throw noSuchRow(row, source, rows);
}

export const classifyTasks: Record<string, Task> = {
  'classify.load': load,
  'classify.predictFile': predictFile,
  'classify.collectFile': collectFile,
  'classify.explainFile': explainFile,
};
