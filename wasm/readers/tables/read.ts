// Feeding a file to the core's table reader.
import type { LoadedTable, ReadOptions } from '../../api/tables/read.js';
import type { Table } from '../../api/views.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { HandleId } from '../../bindings/engine/protocol.js';
import type { Source } from '../files/source.js';
import { openTable } from './open.js';
import type { Scope } from '../../bindings/worker/task.js';

/** A table as a task sees it. */
export type InWorker<T extends Table> = Omit<T, 'handle'> & { handle: HandleId };

type Loaded = InWorker<LoadedTable>;

/** Runs a job of the reader, and puts the file's name in front of what it finds wrong. */
export function callReader(scope: Scope, name: string, job: string, request: object): unknown {
  try {
    return scope.core.call(job, request);
  } catch (error) {
    if (!(error instanceof CredenceError) || !['bad-input', 'too-large'].includes(error.code)) {
      throw error;
    }
    throw new CredenceError(error.code, `${name}: ${error.message}`, error.option);
  }
}

async function read(
  scope: Scope,
  source: Source,
  { encoding, ...options }: ReadOptions,
  onPiece?: (reader: HandleId) => Promise<void>,
): Promise<Loaded> {
  const file = await scope.open(source);
  const { name } = file;
  let spent = 0;
  const content = await openTable(file, encoding, (done) => {
    scope.core.poll();
    scope.report((spent = 0.4 * done));
  });
  const reader = scope.core.call('table.open', { ...options, ...content.settings }) as HandleId;
  try {
    for (;;) {
      for await (const [piece, done] of content.pieces()) {
        const text = typeof piece === 'string' ? new TextEncoder().encode(piece) : piece;
        callReader(scope, name, 'table.feed', { reader, text, fraction: onPiece ? 0 : done });
        await onPiece?.(reader);
        scope.report(spent + (0.98 - spent) * done);
      }
      const table = callReader(scope, name, 'table.finish', { reader }) as Loaded | null;
      if (!table) continue;
      const warnings = [...(content.warnings ?? []), ...table.warnings];
      return {
        ...table,
        name,
        format: content.format ?? table.format,
        dialect: content.settings?.header ? undefined : table.dialect,
        warnings: warnings.map((warning) => `${name}: ${warning}`),
      };
    }
  } finally {
    scope.core.release(reader);
  }
}

export function readWholeTable(
  scope: Scope,
  source: Source,
  options: ReadOptions,
): Promise<Loaded> {
  return read(scope, source, options);
}

/**
 * Reads a file in bounded memory, reports progress, and returns the reader's warnings. `onBatch` is
 * called at least once, with the next rows; the batch is released when it returns. Columns that
 * `options.kinds` does not name are text, as spelled.
 */
export async function readBatches(
  scope: Scope,
  source: Source,
  options: ReadOptions,
  onBatch: (batch: InWorker<Table>, firstRow: number) => void | Promise<void>,
): Promise<string[]> {
  let rows = 0;
  const hand = async (batch: InWorker<Table>, isLast: boolean): Promise<void> => {
    try {
      if (batch.rows > 0 || (isLast && rows === 0)) await onBatch(batch, rows);
      rows += batch.rows;
    } finally {
      scope.core.release(batch.handle);
    }
  };
  const last = await read(scope, source, { ...options, text: true }, (reader) =>
    hand(scope.core.call('table.batch', { reader }) as InWorker<Table>, false),
  );
  await hand(last, true);
  return last.warnings;
}
