// The caller's side of the module: queues calls, and rebuilds handles after a restart.
import { HANDED_BACK } from '../../generated/jobs.js';
import { optionsOf } from '../arguments.js';
import { release } from '../handle.js';
import { Connection, type SpawnWorker, type StreamOptions } from './connection.js';
import { cancelled, CredenceError } from './errors.js';
import { type Invocation, isLasting, LastingHandle } from './lasting.js';
import { collect, type EngineStatus, isHandleId, mapObjects } from './protocol.js';

export interface EngineOptions {
  /** By default one for each core. The count changes the time taken, never the answer. */
  threads?: number;
}

const MAX_THREADS = 64;

/** One WebAssembly module in one worker, which starts with the first call. */
export class Engine implements Disposable {
  readonly #spawn: SpawnWorker;
  readonly #threads: number;
  readonly #owned = new WeakSet<LastingHandle>();
  #connection?: Connection;
  #queue: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(spawn: SpawnWorker, options: EngineOptions | undefined, cores: number) {
    const { threads = cores } = optionsOf(options);
    if (!Number.isInteger(threads) || threads < 1) {
      throw new CredenceError('bad-option', 'threads must be a whole number from 1.');
    }
    this.#spawn = spawn;
    this.#threads = Math.min(threads, MAX_THREADS);
  }

  /** Starts the worker if need be, and says what it holds. */
  status(): Promise<EngineStatus> {
    return this.submit('status', {}) as Promise<EngineStatus>;
  }

  /** Ends the worker and cancels the call under way. A later call starts another. */
  close(): void {
    this.#connection?.end(cancelled());
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /**
   * Runs a task of the worker or a job of the core, after the calls made before it. `run` checks the
   * types of both.
   * @internal
   */
  submit(task: string, request: object, options: StreamOptions = {}): Promise<unknown> {
    // A copy, so that the caller's later changes cannot alter the invocation.
    const invocation = { task, request: mapObjects(request, handBack) as object, handles: [] };
    const { signal } = options;
    return new Promise((resolve, reject) => {
      const abort = (): void => {
        reject(cancelled());
      };
      signal?.addEventListener('abort', abort);
      this.#enqueue(async () => {
        try {
          const reply = await this.#first(invocation, options);
          if (signal?.aborted) release(reply);
          resolve(reply);
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        } finally {
          signal?.removeEventListener('abort', abort);
        }
      });
    });
  }

  #enqueue(work: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(work);
  }

  /** Runs an invocation for the first time, and wraps the handles in its reply. */
  async #first(invocation: Invocation, options: StreamOptions): Promise<unknown> {
    if (options.signal?.aborted) throw cancelled();
    if (collect(invocation.request, isLasting).some((it) => it.released || !this.#owned.has(it))) {
      throw new CredenceError('bad-option', 'A handle was released, or is from another engine.');
    }
    if (!this.#connection?.alive) this.#connection = new Connection(this.#spawn, this.#threads);
    const connection = this.#connection;
    await connection.started;

    const rebuilt: LastingHandle[] = [];
    try {
      const reply = await this.#call(connection, invocation, options, rebuilt);
      return mapObjects(reply, (node) => {
        if (!isHandleId(node)) return node;
        const handle = new LastingHandle(invocation, (work) => this.#enqueue(work));
        handle.placement = { connection, id: node.$handle };
        invocation.handles.push(handle);
        this.#owned.add(handle);
        return handle;
      });
    } finally {
      // Objects that the user had released were only needed as inputs.
      for (const handle of rebuilt) if (handle.released) handle.free();
    }
  }

  /** Runs an invocation, after repeating those of the inputs that this worker lacks. */
  async #call(
    connection: Connection,
    invocation: Invocation,
    options: StreamOptions,
    rebuilt: LastingHandle[],
  ): Promise<unknown> {
    const isHere = (handle: LastingHandle): boolean => handle.placement?.connection === connection;
    for (const lost of collect(invocation.request, isLasting)) {
      if (isHere(lost)) continue;
      const reply = await this.#call(
        connection,
        lost.invocation,
        { signal: options.signal },
        rebuilt,
      );
      collect(reply, isHandleId).forEach(({ $handle: id }, index) => {
        const handle = lost.invocation.handles[index];
        if (handle && !isHere(handle)) {
          handle.placement = { connection, id };
          rebuilt.push(handle);
        } else {
          connection.release(id);
        }
      });
    }
    const request = mapObjects(invocation.request, (node) =>
      isLasting(node) ? { $handle: node.placement?.id } : node,
    );
    return connection.call(invocation.task, request as object, options);
  }
}

/** A result with a handle goes back without its bulk, and without the handles of its parts. */
function handBack(node: object): object {
  if (!('handle' in node) || !isLasting(node.handle)) return node;
  return Object.fromEntries(Object.entries(node).filter(([key]) => HANDED_BACK.includes(key)));
}
