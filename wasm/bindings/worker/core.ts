// The loaded module, as the worker's tasks see it.
import { cancelled, CredenceError, type ErrorData } from '../engine/errors.js';
import type { HandleId } from '../engine/protocol.js';
import createModule, { type NativeEngine, type NativeModule } from '../module/credence.js';

/** In the order of the core's `ArrayType`. */
const ARRAY_TYPES = [Uint8Array, Int32Array, Uint32Array, Float32Array, Float64Array] as const;

interface ArrayMark {
  $array: number;
  type: 0 | 1 | 2 | 3 | 4;
}

/** The module trapped, so its memory cannot be trusted and the worker must end. */
export class Trap extends Error {}

function encode(request: object, arrays: Uint8Array[]): string {
  // `this[key]` is the value before its toJSON, which Node's Buffer has.
  return JSON.stringify(request, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    if (ArrayBuffer.isView(original)) {
      const type = ARRAY_TYPES.findIndex((Type) => original instanceof Type);
      const bytes = new Uint8Array(original.buffer, original.byteOffset, original.byteLength);
      return { $array: arrays.push(bytes) - 1, type };
    }
    return typeof value === 'string' ? value.toWellFormed() : value;
  });
}

function decode(text: string, arrays: Uint8Array[]): unknown {
  if (arrays.length === 0) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null || !('$array' in value)) return value;
    const { $array, type } = value as ArrayMark;
    return new ARRAY_TYPES[type](arrays[$array]?.buffer as ArrayBuffer);
  });
}

export class Core {
  readonly cancelFlag: Int32Array;
  readonly #module: NativeModule;
  readonly #engine: NativeEngine;

  private constructor(
    module: NativeModule,
    readonly threads: number,
  ) {
    this.#module = module;
    this.#engine = new module.Engine(threads);
    this.cancelFlag = this.#engine.cancelFlag();
  }

  static async load(threads: number): Promise<Core> {
    return new Core(await createModule({ poolSize: threads - 1 }), threads);
  }

  /** Runs a job of the core. Typed arrays may stand anywhere in the request and in the reply. */
  call(job: string, request: object, onProgress?: (fraction: number) => void): unknown {
    const arraysIn: Uint8Array[] = [];
    const arraysOut: Uint8Array[] = [];
    const encoded = encode(request, arraysIn);
    let text: string;
    try {
      text = this.#engine.call(job, encoded, arraysIn, arraysOut, (done) => onProgress?.(done));
    } catch (error) {
      throw new Trap(`The engine crashed and was restarted: ${String(error)}`);
    }
    const { reply, error } = decode(text, arraysOut) as { reply?: unknown; error?: ErrorData };
    if (error) throw CredenceError.from(error);
    return reply;
  }

  /** A task releases what it made for itself, such as a reader, in a `finally`. */
  release(handle: HandleId): void {
    this.#engine.release(handle.$handle);
  }

  /** Throws if the call was cancelled. Every job does this too. */
  poll(): void {
    if (Atomics.load(this.cancelFlag, 0) !== 0) throw cancelled();
  }

  status(): { threads: number; handles: number; bytesInUse: number } {
    const bytesInUse = this.#module.Engine.bytesInUse();
    return { threads: this.threads, handles: this.#engine.handles(), bytesInUse };
  }
}
