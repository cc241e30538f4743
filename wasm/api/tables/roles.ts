// What each column of a table is for.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Table } from '../views.js';

/** Columns are given by name. */
export interface RoleOptions {
  /** The column to predict; guessed by default. */
  target?: string;
  /** The class to look for; the rarest by default. */
  positive?: string;
  /** Rows that agree in this column stay in one fold. */
  group?: string;
  drop?: string[];
  /** Features whatever the guards say. */
  keep?: string[];
  /**
   * What the table's maker knows, which the options above overrule. A column to `use` was computed
   * without the labels, so it is no leak and no identifier; any other is dropped, for its `reason`.
   */
  advice?: { column: string; use: boolean; reason?: string }[];
}

/** The last four are left out: a guard's `identifier`, `leak` or `constant`, or the user's `dropped`. */
export type Role = 'feature' | 'target' | 'group' | 'identifier' | 'leak' | 'constant' | 'dropped';

export interface Exclusion {
  column: string;
  reason: string;
}

export interface ColumnReport {
  name: string;
  kind: 'number' | 'text';
  role: Role;
  /** Why it is left out or, for a feature in `keep`, why it would have been. */
  reason?: string;
  missing: number;
  distinct: number;
}

export interface Inspection {
  rows: number;
  columns: ColumnReport[];
  /** Absent, with no classes, where none was named and none can be guessed. */
  target?: string;
  positive?: string;
  classes: { name: string; count: number }[];
  excluded: Exclusion[];
  /** Why no model can be learned with these roles, and the option that may settle it. */
  problem?: { message: string; option?: string };
  warnings: string[];
}

/** Describes each column and settles its role, as `evaluate`, `train` and `select` would. */
export function inspect(
  engine: Engine,
  table: Table,
  options: RoleOptions = {},
  call?: CallOptions,
): Promise<Inspection> {
  return engine.run('table.inspect', { ...options, table: table.handle }, call);
}
