// Joining two tables by id.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Table } from '../views.js';

/** The columns that hold the ids. What is not given is guessed. */
export interface JoinKeys {
  leftKey?: string;
  rightKey?: string;
}

export interface JoinedTable extends Table, Required<JoinKeys> {
  /** The rows of the left table that found theirs in the right one. */
  matched: number;
  warnings: string[];
}

/**
 * Every row of `left`, with the columns of the row of `right` that has the same id. The result does
 * not need either table to stay. Where the ids are in doubt, the error's option is `on`.
 */
export function joinTables(
  engine: Engine,
  left: Table,
  right: Table,
  keys: JoinKeys = {},
  call?: CallOptions,
): Promise<JoinedTable> {
  return engine.run('table.join', { ...keys, left: left.handle, right: right.handle }, call);
}
