// What a workspace says about a run, so that it can be kept, reported and repeated.
import type { MethodOptions, ReadOptions } from 'credence';
import type { KeptRun, Summary } from './format';

export interface RunRecord {
  workspace: KeptRun['workspace'];
  /**
   * It is kept on the device without asking, so it holds none of the user's text: no name of a
   * file, column, class or person. `settings` includes the seed.
   */
  summary: Summary;
  /** The arguments after `credence` that repeat the run. */
  command: string[];
  /**
   * What `Workspace.reopen` needs to repeat the run: JSON, with the input `File`s anywhere in it.
   * It is a stored format, so build it from the API's options and not from the page's state.
   */
  spec: object;
}

/** A run with the files that it names. */
export interface Bundle {
  run: KeptRun;
  files: Map<string, File>;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** So that runs on one file share one stored copy of it. */
const fileIds = new WeakMap<File, string>();

export function bundle(record: RunRecord, title: string): Bundle {
  const inputs: File[] = [];
  const text = JSON.stringify(record.spec, (_key, value: unknown) => {
    if (!(value instanceof File)) return value;
    return { $file: inputs.includes(value) ? inputs.indexOf(value) : inputs.push(value) - 1 };
  });
  const files = new Map(inputs.map((file) => [fileIds.get(file) ?? newId(), file]));
  for (const [id, file] of files) fileIds.set(file, id);
  const { workspace, summary, command } = record;
  const details = { title, command, recipe: JSON.parse(text) as unknown, files: [...files.keys()] };
  return { run: { id: newId(), workspace, at: new Date().toISOString(), summary, details }, files };
}

/** The spec as the workspace gave it. */
export function specOf({ run: { details }, files }: Bundle): object {
  for (const [id, file] of files) fileIds.set(file, id);
  return JSON.parse(JSON.stringify(details?.recipe), (_key, value: { $file?: number } | null) =>
    value?.$file === undefined ? value : files.get(details?.files[value.$file] ?? ''),
  ) as object;
}

type FlagValue = string | number | boolean | undefined;

/** `{folds: 5, drop: ['a', 'b'], fast: true}` as `--folds 5 --drop a --drop b --fast`. */
export function flags(values: Record<string, FlagValue | FlagValue[]>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    [value].flat().flatMap((it) => {
      if (it === undefined || it === false) return [];
      return it === true ? [`--${name}`] : [`--${name}`, String(it)];
    }),
  );
}

/** The flags that all commands share. */
export function commonFlags(method: MethodOptions, reading: ReadOptions = {}): string[] {
  const { encoding, separator, decimal, header } = reading;
  return flags({
    preset: method.preset === 'paper' && 'paper',
    set: Object.entries(method.set ?? {}).map(([name, value]) => `${name}=${String(value)}`),
    seed: method.seed,
    encoding,
    separator: separator === '\t' ? 'tab' : separator,
    decimal,
    header: header === undefined ? undefined : header ? 'yes' : 'no',
  });
}
