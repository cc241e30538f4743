// The caller's side of the module: queues calls, and rebuilds handles after a restart.
import { Connection, type SpawnWorker, type StreamOptions } from './connection.js';
import { cancelled, CredenceError } from './errors.js';
import { Handle, isHandle, type Recipe, release } from './handle.js';
import { collect, isHandleId, mapObjects } from './protocol.js';

export interface EngineOptions {
  /** By default one for each core. The count changes the time taken, never the answer. */
  threads?: number;
}

export interface EngineStatus {
  /** 1 where memory cannot be shared, whatever was asked for. */
  threads: number;
  handles: number;
  bytesInUse: number;
}

const MAX_THREADS = 64;

/** One WebAssembly module in one worker, which starts with the first call. */
export class Engine {
  readonly #spawn: SpawnWorker;
  readonly #threads: number;
  readonly #owned = new WeakSet<Handle>();
  #connection?: Connection;
  #queue: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(spawn: SpawnWorker, threads: number) {
    if (!Number.isInteger(threads) || threads < 1) {
      throw new CredenceError('bad-option', 'threads must be a whole number from 1.');
    }
    this.#spawn = spawn;
    this.#threads = Math.min(threads, MAX_THREADS);
  }

  /** Starts the worker if need be, and says what it holds. */
  status(): Promise<EngineStatus> {
    return this.run('status', {});
  }

  /** Ends the worker and cancels the call under way. A later call starts another. */
  close(): void {
    this.#connection?.end(cancelled());
  }

  /**
   * Runs a task of the worker or a job of the core, after the calls made before it.
   * @internal
   */
  run<Reply>(task: string, request: object, options: StreamOptions = {}): Promise<Reply> {
    // A copy, so that the caller's later changes cannot alter the recipe.
    const recipe = { task, request: mapObjects(request, (node) => node) as object, handles: [] };
    const { signal } = options;
    return new Promise((resolve, reject) => {
      const abort = (): void => {
        reject(cancelled());
      };
      signal?.addEventListener('abort', abort);
      this.#enqueue(async () => {
        try {
          const reply = await this.#first(recipe, options);
          if (signal?.aborted) release(reply);
          resolve(reply as Reply);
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

  /** Runs a recipe for the first time, and wraps the handles in its reply. */
  async #first(recipe: Recipe, options: StreamOptions): Promise<unknown> {
    if (options.signal?.aborted) throw cancelled();
    if (collect(recipe.request, isHandle).some((it) => it.released || !this.#owned.has(it))) {
      throw new CredenceError('bad-option', 'A handle was released, or is from another engine.');
    }
    if (!this.#connection?.alive) this.#connection = new Connection(this.#spawn, this.#threads);
    const connection = this.#connection;
    await connection.started;

    const rebuilt: Handle[] = [];
    try {
      const reply = await this.#call(connection, recipe, options, rebuilt);
      return mapObjects(reply, (node) => {
        if (!isHandleId(node)) return node;
        const handle = new Handle(recipe, (it) => {
          this.#enqueue(() => {
            free(it);
          });
        });
        handle.placement = { connection, id: node.$handle };
        recipe.handles.push(handle);
        this.#owned.add(handle);
        return handle;
      });
    } finally {
      // Objects that the user had released were only needed as ingredients.
      rebuilt.filter((handle) => handle.released).forEach(free);
    }
  }

  /** Runs a recipe, after repeating those of the ingredients that this worker lacks. */
  async #call(
    connection: Connection,
    recipe: Recipe,
    options: StreamOptions,
    rebuilt: Handle[],
  ): Promise<unknown> {
    const isHere = (handle: Handle): boolean => handle.placement?.connection === connection;
    for (const lost of collect(recipe.request, isHandle)) {
      if (isHere(lost)) continue;
      const reply = await this.#call(connection, lost.recipe, { signal: options.signal }, rebuilt);
      collect(reply, isHandleId).forEach(({ $handle: id }, index) => {
        const handle = lost.recipe.handles[index];
        if (handle && !isHere(handle)) {
          handle.placement = { connection, id };
          rebuilt.push(handle);
        } else {
          connection.release(id);
        }
      });
    }
    const request = mapObjects(recipe.request, (node) =>
      isHandle(node) ? { $handle: node.placement?.id } : node,
    );
    return connection.call(recipe.task, request as object, options);
  }
}

function free(handle: Handle): void {
  handle.released = true;
  handle.placement?.connection.release(handle.placement.id);
  handle.placement = undefined;
}
