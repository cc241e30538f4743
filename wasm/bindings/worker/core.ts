// The loaded module, as the worker's tasks see it.
import type { Jobs } from '../../generated/jobs.js';
import { isObject } from '../arguments.js';
import { cancelled, CredenceError, type ErrorData } from '../engine/errors.js';
import { type EngineStatus, isHandleId } from '../engine/protocol.js';
import { Handle } from '../handle.js';
import createModule, { type NativeEngine, type NativeModule } from '../module/credence.js';
import { reserveMemory } from './memory.js';

/** In the order of the core's `ArrayType`. */
const ARRAY_TYPES = [Uint8Array, Int32Array, Uint32Array, Float32Array, Float64Array] as const;

interface ArrayMark {
  $array: number;
  type: 0 | 1 | 2 | 3 | 4;
}

/** The module trapped, so its memory cannot be trusted and the worker must end. */
export class Trap extends Error {}

/** It leaves the worker as a `HandleId`. */
class WorkerHandle extends Handle {
  readonly #engine: NativeEngine;

  constructor(
    engine: NativeEngine,
    readonly $handle: number,
  ) {
    super();
    this.#engine = engine;
  }

  override release(): void {
    this.#engine.release(this.$handle);
  }
}

function encode(request: object, arrays: Uint8Array[]): string {
  // `this[key]` is the value before its toJSON, which Node's Buffer has.
  return JSON.stringify(request, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    if (ArrayBuffer.isView(original)) {
      const type = ARRAY_TYPES.findIndex((Type) => original instanceof Type);
      const bytes = new Uint8Array(original.buffer, original.byteOffset, original.byteLength);
      return { $array: arrays.push(bytes) - 1, type };
    }
    if (isHandleId(original)) return { $handle: original.$handle };
    if (typeof original === 'string') return original.toWellFormed();
    const isJson =
      typeof original === 'object'
        ? original === null || Array.isArray(original) || isObject(original)
        : typeof original !== 'bigint';
    if (isJson) return value;
    throw new CredenceError(
      'bad-option',
      `${key} cannot be ${Object.prototype.toString.call(original)}.`,
    );
  });
}

function decode(text: string, arrays: Uint8Array[], engine: NativeEngine): unknown {
  if (arrays.length === 0 && !text.includes('{"$handle":')) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown) => {
    if (isHandleId(value)) return new WorkerHandle(engine, value.$handle);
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
    readonly byteLimit: number,
  ) {
    this.#module = module;
    this.#engine = new module.Engine(threads, byteLimit);
    this.cancelFlag = this.#engine.cancelFlag();
  }

  static async load(threads: number, create = createModule): Promise<Core> {
    const { memory, byteLimit } = reserveMemory();
    return new Core(
      await create({ poolSize: threads - 1, wasmMemory: memory }),
      threads,
      byteLimit,
    );
  }

  call<Name extends keyof Jobs>(
    job: Name,
    request: Parameters<Jobs[Name]>[0],
    onProgress?: (fraction: number) => void,
  ): ReturnType<Jobs[Name]> {
    return this.exchange(job, request, onProgress) as ReturnType<Jobs[Name]>;
  }

  /** `call`, for a request whose type is no longer known. */
  exchange(job: string, request: object, onProgress?: (fraction: number) => void): unknown {
    const arraysIn: Uint8Array[] = [];
    const arraysOut: Uint8Array[] = [];
    const encoded = encode(request, arraysIn);
    let text: string;
    try {
      text = this.#engine.call(job, encoded, arraysIn, arraysOut, (done) => onProgress?.(done));
    } catch (error) {
      throw new Trap(`The engine crashed and was restarted: ${String(error)}`);
    }
    const { reply, error } = decode(text, arraysOut, this.#engine) as {
      reply?: unknown;
      error?: ErrorData;
    };
    if (error) throw CredenceError.from(error);
    return reply;
  }

  release(id: number): void {
    this.#engine.release(id);
  }

  /** Throws if the call was cancelled. Every job does this too. */
  poll(): void {
    if (Atomics.load(this.cancelFlag, 0) !== 0) throw cancelled();
  }

  status(): EngineStatus {
    const bytesInUse = this.#module.Engine.bytesInUse();
    return {
      threads: this.threads,
      handles: this.#engine.handles(),
      bytesInUse,
      byteLimit: this.byteLimit,
    };
  }
}
