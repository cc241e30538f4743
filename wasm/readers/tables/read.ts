// Feeding a file to the core's table reader.
import type { Handle } from '../../bindings/handle.js';
import { about, warned } from '../../bindings/warnings.js';
import type { Scope } from '../../bindings/worker/task.js';
import type { Table, Warning } from '../../generated/types.js';
import { inFile, type Source } from '../files/source.js';
import type { LoadedTable, ReadOptions } from '../types.js';
import { openTable } from './open.js';

/** Rows of a file, with how many came before them. */
export interface Batch extends Table {
  before: number;
}

export async function readTable(
  { source, options: { encoding, ...options } }: { source: Source; options: ReadOptions },
  scope: Scope,
  onPiece?: (reader: Handle<'reader'>) => Promise<void>,
): Promise<LoadedTable> {
  const { core } = scope;
  const file = await scope.open(source);
  const { name } = file;
  let spent = 0;
  const content = await openTable(file, encoding, (done) => {
    core.poll();
    scope.report((spent = 0.4 * done));
  });
  const { firstLine = 1, ...settings } = content.settings ?? {};
  using reader = core.call('openReader', { options: { ...options, ...settings }, firstLine });
  for (;;) {
    for await (const [piece, done] of content.pieces()) {
      const text = typeof piece === 'string' ? new TextEncoder().encode(piece) : piece;
      inFile(name, () => core.call('feedReader', { reader, text, fraction: onPiece ? 0 : done }));
      await onPiece?.(reader);
      scope.report(spent + (0.98 - spent) * done);
    }
    const table = inFile(name, () => core.call('finishReader', { reader }));
    if (!table) continue;
    return {
      ...table,
      name,
      format: content.format ?? table.format,
      dialect: content.settings?.header ? undefined : table.dialect,
      ...warned(about(name, [...(content.warnings ?? []), ...table.warningDetails])),
    };
  }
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
  onBatch: (batch: Batch) => void | Promise<void>,
): Promise<Warning[]> {
  let before = 0;
  const hand = async (batch: Table, isLast: boolean): Promise<void> => {
    using _ = batch.handle;
    if (batch.rows > 0 || (isLast && before === 0)) await onBatch({ ...batch, before });
    before += batch.rows;
  };
  const last = await readTable({ source, options: { ...options, text: true } }, scope, (reader) =>
    hand(scope.core.call('takeBatch', { reader }), false),
  );
  await hand(last, true);
  return last.warningDetails;
}
