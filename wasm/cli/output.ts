// Output files, written whole or not at all.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { CredenceError } from '../bindings/engine/errors.js';
import { fileError } from '../readers/files/disk.js';

export type Write = (piece: string | Uint8Array) => Promise<void>;

/** A file's whole text, its pieces, or a function that writes them. */
export type Content = string | AsyncIterable<Uint8Array> | ((write: Write) => Promise<void>);

async function pour(content: Content, write: Write): Promise<void> {
  if (typeof content === 'string') await write(content);
  else if (typeof content === 'function') await content(write);
  else for await (const piece of content) await write(piece);
}

async function writeFile(path: string, content: Content, mode?: number): Promise<void> {
  const file = await open(path, 'w', mode);
  try {
    await pour(content, (piece) => file.writeFile(piece));
  } finally {
    await file.close();
  }
}

/** The files of one command. They are written beside their targets, and moved there by `commit`. */
export class Outputs {
  readonly #staged = new Map<string, string>();

  constructor(private readonly inputs: ReadonlySet<string>) {}

  /** `-` is standard output. */
  async stage(path: string, content: Content): Promise<void> {
    if (path === '-') {
      await pour(content, async (piece) => {
        if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
      });
      return;
    }
    try {
      const existing = await stat(path).catch(() => undefined);
      // A device or a pipe cannot be replaced.
      if (existing && !existing.isFile()) await writeFile(path, content);
      else await writeFile(await this.#draftFor(path, !!existing), content, existing?.mode);
    } catch (error) {
      throw fileError(`write ${path}`, error);
    }
  }

  async commit(): Promise<void> {
    for (const [target, draft] of this.#staged) await rename(draft, target);
    this.#staged.clear();
  }

  discard(): void {
    for (const draft of this.#staged.values()) rmSync(draft, { force: true });
    this.#staged.clear();
  }

  async #draftFor(path: string, exists: boolean): Promise<string> {
    const target = exists
      ? await realpath(path)
      : join(await realpath(dirname(path)), basename(path));
    const inputs = await Promise.all([...this.inputs].map((it) => realpath(it).catch(() => it)));
    if (inputs.includes(target) || this.#staged.has(target)) {
      throw new CredenceError('bad-option', `This command already uses ${path}. Write elsewhere.`);
    }
    const draft = join(dirname(target), `.credence-${randomUUID()}`);
    this.#staged.set(target, draft);
    return draft;
  }
}
