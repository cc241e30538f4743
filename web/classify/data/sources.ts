// From files to one table: reading them, joining them by id, and trying again where either fails.
import {
  type CallOptions,
  CredenceError,
  joinTables,
  type ReadOptions,
  readTable,
  release,
  type Warning,
} from 'credence';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import type { FileSpec } from '../records';
import { type Data, type Join, errors, type Source, workspace } from '../state';

export type Part = Source | FileSpec;

export function unread(files: File[]): FileSpec[] {
  return files.map((file) => ({ file, options: {} }));
}

/** What a spec keeps of them. */
export function specsOf(parts: Part[]): FileSpec[] {
  return parts.map(({ file, options, keys }) => ({ file, options, keys }));
}

export const nameOf = (parts: Part[]): string => parts.map(({ file }) => file.name).join(' + ');

/** The parts with one changed. With new options, it is read again. */
export function amend(parts: Part[], index: number, edit: Partial<FileSpec>): Part[] {
  return parts.map((part, at) => {
    if (at !== index) return part;
    return edit.options ? { file: part.file, options: edit.options } : { ...part, ...edit };
  });
}

/** One try at some files. It notes how far it came, so that a failure can offer the right control. */
export class Attempt {
  /** Released if the attempt fails. */
  readonly made: unknown[] = [];

  constructor(
    readonly parts: Part[],
    readonly call: CallOptions,
    private readonly retry: (parts: Part[]) => Promise<unknown>,
  ) {}

  /** Says that the work on this part has begun. */
  reach(index: number, join?: Join): void {
    const { parts, retry } = this;
    const options = parts[index]?.options ?? {};
    workspace.update({
      reached: { options, join, retry: (edit) => retry(amend(parts, index, edit)) },
    });
  }

  /** Reads the parts that are unread, and joins each to those before it. */
  async table(
    kinds?: ReadOptions['kinds'],
  ): Promise<Pick<Data, 'sources' | 'joins' | 'table' | 'warnings'>> {
    const sources: Source[] = [];
    const joins: Data['joins'] = [];
    const warnings: Warning[] = [];
    let table: Data['table'] | undefined;
    for (const [index, part] of this.parts.entries()) {
      const source = 'table' in part ? part : await this.read(part, index, kinds);
      warnings.push(...source.table.warningDetails);
      if (!table) {
        table = source.table;
        sources.push({ ...source, keys: undefined });
        continue;
      }
      const join = {
        keys: part.keys ?? {},
        left: { name: nameOf(sources), columns: table.columns.map(({ name }) => name) },
        right: { name: part.file.name, columns: source.table.columns.map(({ name }) => name) },
      };
      this.reach(index, join);
      const joined = await joinTables(engine, table, source.table, join.keys, this.call);
      if (index > 1) release(table);
      this.made.push(joined);
      const keys = { leftKey: joined.leftKey, rightKey: joined.rightKey };
      sources.push({ ...source, keys });
      joins.push({ ...join, keys, matched: joined.matched });
      warnings.push(...joined.warningDetails);
      table = joined;
    }
    if (!table) throw new CredenceError('bad-input', 'There is no table among these files.');
    return { sources, joins, table, warnings };
  }

  private async read(part: FileSpec, index: number, kinds: ReadOptions['kinds']): Promise<Source> {
    this.reach(index);
    const table = await readTable(engine, part.file, { ...part.options, kinds }, this.call);
    this.made.push(table);
    return { ...part, table };
  }
}

/** Runs `work` on these files. If it fails, the user may try again with other options. */
export function withFiles<Result>(
  label: string,
  parts: Part[],
  work: (attempt: Attempt) => Promise<Result>,
): Promise<Result | undefined> {
  return perform(label, errors, async (call) => {
    const attempt = new Attempt(parts, call, (others) => withFiles(label, others, work));
    try {
      return await work(attempt);
    } catch (error) {
      release(attempt.made);
      throw error;
    }
  });
}
