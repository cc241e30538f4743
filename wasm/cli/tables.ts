// Table arguments, and the flags that say what their columns are for.
import type { Command } from 'commander';
import { about, warned } from '../bindings/warnings.js';
import {
  joinTables,
  type LoadedTable,
  type ReadOptions,
  readTable,
  release,
  type RoleOptions,
} from '../api/index.js';
import { appendValue, type CommonFlags } from './options.js';
import type { Run } from './run.js';

export interface JoinFlags extends CommonFlags {
  join?: string[];
  on?: string[];
}

export interface TableFlags extends JoinFlags, RoleOptions {}

export function addJoinOptions(command: Command): Command {
  return command
    .optionsGroup('Columns:')
    .option(
      '--join <file>',
      "add another table's columns, matched by id; may be repeated",
      appendValue,
    )
    .option(
      '--on <column[=other]>',
      'the ids for each --join in turn (default: guessed)',
      appendValue,
    );
}

export function addTableOptions(command: Command): Command {
  return addJoinOptions(command)
    .option('--target <column>', 'the column to predict (default: guessed)')
    .option('--positive <class>', 'the class to look for (default: the rarest)')
    .option('--group <column>', 'keep rows that agree in this column in one fold')
    .option('--drop <column>', 'leave a column out; may be repeated', appendValue)
    .option('--keep <column>', 'use a column that a guard left out; may be repeated', appendValue);
}

/** The part of the flags that a reader takes. */
export function readOptions({ encoding, separator, decimal, header }: CommonFlags): ReadOptions {
  return { encoding, separator, decimal, header };
}

/** The part of the flags that settles roles. */
export function roleOptions({ target, positive, group, drop, keep }: TableFlags): RoleOptions {
  return { target, positive, group, drop, keep };
}

/** Reads a table argument and what is to be joined to it. The caller passes its `warnings` on. */
export async function loadTable(
  run: Run,
  path: string,
  flags: JoinFlags,
  options: ReadOptions = {},
): Promise<LoadedTable> {
  const read = async (file: string): Promise<LoadedTable> => {
    const input = await run.input(file);
    return run.read((call) =>
      readTable(run.engine, input, { ...readOptions(flags), ...options }, call),
    );
  };
  let table = await read(path);
  for (const [index, file] of (flags.join ?? []).entries()) {
    const other = await read(file);
    const [leftKey, rightKey] = (flags.on?.[index] ?? flags.on?.at(-1))?.split('=') ?? [];
    const { handle, columns, warningDetails } = await run.read((call) =>
      joinTables(run.engine, table, other, { leftKey, rightKey }, call),
    );
    release([table, other]);
    table = {
      ...table,
      handle,
      columns,
      ...warned(table.warningDetails, other.warningDetails, about(other.name, warningDetails)),
    };
  }
  return table;
}
