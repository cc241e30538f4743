// The life of one worker: start it, talk to it, cancel its work, and end it.
import { cancelled, CredenceError, describeError } from './errors.js';
import type { FromWorker, Started, ToWorker } from './protocol.js';

/** A worker, as Node and the browser each provide one. */
export interface WorkerPort {
  post(message: ToWorker): void;
  /** Only a busy worker keeps a Node process alive. */
  setBusy?(busy: boolean): void;
  terminate(): void;
}

export type SpawnWorker = (
  onMessage: (message: FromWorker) => void,
  onCrash: (reason: string) => void,
) => WorkerPort;

export interface CallOptions {
  /** Aborting rejects the call at once with the code `cancelled`. Loaded data stays usable. */
  signal?: AbortSignal;
  /** Called with fractions that never fall. */
  onProgress?: (fraction: number) => void;
}

export interface StreamOptions extends CallOptions {
  /** Takes each piece of a task's output. The task waits for it. */
  onChunk?: (bytes: Uint8Array) => void | Promise<void>;
}

/** How long a cancelled call may run on before its worker is ended. */
const GRACE_MS = { shared: 3000, unshared: 100 };

type Pending = StreamOptions & PromiseWithResolvers<unknown>;

export class Connection {
  /** False once the worker has ended, and its handles with it. */
  alive = true;
  readonly started: Promise<Started>;
  readonly #port: WorkerPort;
  #pending?: Pending;
  #cancelFlag?: Int32Array;

  constructor(spawn: SpawnWorker, threads: number) {
    this.#port = spawn(
      (message) => {
        this.#receive(message);
      },
      (reason) => {
        this.end(new CredenceError('internal', `The engine stopped: ${reason}`));
      },
    );
    this.started = this.#exchange({ kind: 'start', threads }, {}).then((reply) => {
      this.#cancelFlag = (reply as Started).cancelFlag;
      return reply as Started;
    });
  }

  /** Settles only when the worker is free again, even if the call was aborted. */
  async call(task: string, request: object, options: StreamOptions): Promise<unknown> {
    const { signal } = options;
    if (signal?.aborted) throw cancelled();
    const flag = this.#cancelFlag;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => {
      if (flag) Atomics.store(flag, 0, 1);
      timer = setTimeout(
        () => {
          this.end(cancelled());
        },
        flag ? GRACE_MS.shared : GRACE_MS.unshared,
      );
    };
    signal?.addEventListener('abort', abort);
    try {
      return await this.#exchange({ kind: 'call', task, request }, options);
    } finally {
      signal?.removeEventListener('abort', abort);
      clearTimeout(timer);
      if (flag) Atomics.store(flag, 0, 0);
    }
  }

  release(id: number): void {
    if (this.alive) this.#port.post({ kind: 'release', id });
  }

  /** Ends the worker, and rejects the call under way with `reason`. */
  end(reason: unknown): void {
    this.alive = false;
    this.#port.terminate();
    this.#pending?.reject(reason);
  }

  async #exchange(message: ToWorker, options: StreamOptions): Promise<unknown> {
    if (!this.alive) throw cancelled();
    this.#port.setBusy?.(true);
    const pending = (this.#pending = { ...options, ...Promise.withResolvers() });
    try {
      this.#port.post(message);
    } catch (error) {
      pending.reject(new CredenceError('bad-option', describeError(error).message));
    }
    try {
      return await pending.promise;
    } finally {
      this.#pending = undefined;
      this.#port.setBusy?.(false);
    }
  }

  #receive(message: FromWorker): void {
    const pending = this.#pending;
    if (!pending) return;
    switch (message.kind) {
      case 'progress':
        if (!pending.signal?.aborted) pending.onProgress?.(message.fraction);
        break;
      case 'chunk':
        void this.#deliver(pending, message.bytes);
        break;
      case 'reply':
        pending.resolve(message.reply);
        break;
      case 'error':
        if (message.fatal) this.end(CredenceError.from(message.error));
        else pending.reject(CredenceError.from(message.error));
    }
  }

  async #deliver(pending: Pending, bytes: Uint8Array): Promise<void> {
    try {
      await pending.onChunk?.(bytes);
      this.#port.post({ kind: 'taken' });
    } catch (error) {
      this.end(error);
    }
  }
}
