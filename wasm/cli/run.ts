// What every command does around its own work: the engine, timing, progress and output.
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { warned } from '../bindings/warnings.js';
import {
  type CallOptions,
  createEngine,
  CredenceError,
  type Engine,
  type Input,
  type Warning,
} from '../node.js';
import { addCommonOptions, type CommonFlags } from './options.js';
import { type Content, Outputs } from './output.js';
import { printable, showProgress } from './terminal.js';

export interface Outcome {
  /** The `--json` document, to which `warnings` and `seconds` are added. Handles are left out. */
  report: object;
  /** The readable summary: the answer first. */
  summary: string;
  warnings: Warning[];
}

/** One run of a command. */
export class Run {
  readonly seconds = { read: 0, compute: 0 };
  readonly #inputs = new Set<string>();
  readonly outputs = new Outputs(this.#inputs);
  usedStandardOutput = false;

  constructor(readonly engine: Engine) {}

  /** A file argument as the API takes it. No output may then overwrite it. */
  async input(path: string): Promise<Input> {
    if (path === '-' && this.#inputs.has(path)) {
      throw new CredenceError('bad-option', 'Standard input (-) can be read only once.');
    }
    this.#inputs.add(path);
    return path === '-' ? { name: 'standard input', content: await buffer(process.stdin) } : path;
  }

  /** Work that counts towards `seconds.read`. */
  read<T>(work: (call: CallOptions) => Promise<T>): Promise<T> {
    return this.#time('read', 'Reading', work);
  }

  /** Work that counts towards `seconds.compute`. */
  compute<T>(work: (call: CallOptions) => Promise<T>): Promise<T> {
    return this.#time('compute', 'Working', work);
  }

  /** Writes a file if the command succeeds. With no path, `content` is never called. */
  async write(path: string | undefined, content: () => Content | Promise<Content>): Promise<void> {
    if (path === undefined) return;
    this.usedStandardOutput ||= path === '-';
    await this.outputs.stage(path, await content());
  }

  async #time<T>(
    clock: 'read' | 'compute',
    step: string,
    work: (call: CallOptions) => Promise<T>,
  ): Promise<T> {
    const start = performance.now();
    try {
      return await work({
        onProgress: (fraction) => {
          showProgress(step, fraction);
        },
      });
    } finally {
      this.seconds[clock] += (performance.now() - start) / 1000;
      showProgress(step);
    }
  }
}

function plainArrays(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** A value as JSON, with typed arrays as lists and no handles. */
export function toJson(value: unknown): string {
  return `${JSON.stringify(value, plainArrays, 2)}\n`;
}

function print({ report, summary, warnings }: Outcome, run: Run, json: boolean): void {
  const stream = run.usedStandardOutput ? process.stderr : process.stdout;
  if (json) {
    stream.write(printable(toJson({ ...report, ...warned(warnings), seconds: run.seconds })));
    return;
  }
  stream.write(printable(`${summary.trimEnd()}\n`));
  for (const { message } of warnings) console.error(printable(`warning: ${message}`));
}

/**
 * Completes a command with the common options and an action.
 * @param out What `--out` writes, for the help.
 * @param action Gets the command's flags, and its positional arguments as they were typed.
 */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the action names its flags
export function defineCommand<Flags extends CommonFlags>(
  command: Command,
  out: string,
  action: (run: Run, flags: Flags, args: string[]) => Promise<Outcome>,
): Command {
  return addCommonOptions(command, out).action(async () => {
    const flags = command.opts<Flags>();
    const run = new Run(createEngine({ threads: flags.threads }));
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.once(signal, () => {
        run.outputs.discard();
        process.kill(process.pid, signal);
      });
    }
    try {
      await run.engine.status();
      const outcome = await action(run, flags, command.args);
      await run.outputs.commit();
      print(outcome, run, flags.json ?? false);
    } finally {
      run.outputs.discard();
      run.engine.close();
    }
  });
}
