// The messages between an Engine and its worker, which runs one call at a time.
import { CredenceError, type ErrorData } from './errors.js';

/** The worker's name for a stored object. */
export interface HandleId {
  $handle: number;
}

export type ToWorker =
  | { kind: 'start'; threads: number }
  | { kind: 'call'; task: string; request: object }
  | { kind: 'release'; id: number }
  | { kind: 'taken' };

export type FromWorker =
  | { kind: 'progress'; fraction: number }
  | { kind: 'chunk'; bytes: Uint8Array }
  | { kind: 'reply'; reply: unknown }
  | { kind: 'error'; error: ErrorData; fatal: boolean };

export interface EngineStatus {
  /** 1 where memory cannot be shared, whatever was asked for. */
  threads: number;
  handles: number;
  bytesInUse: number;
  /** The most memory that it can have: 4 GB, or less where the device refuses to reserve that. */
  byteLimit: number;
}

/** The reply to `start`. There is no flag where memory cannot be shared. */
export interface Started {
  threads: number;
  cancelFlag?: Int32Array;
}

export function isHandleId(value: unknown): value is HandleId {
  return typeof (value as Partial<HandleId> | null | undefined)?.$handle === 'number';
}

/** A copy of nested arrays and plain objects in which `replace` has had its say on every object. */
export function mapObjects(value: unknown, replace: (node: object) => unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > 100) throw new CredenceError('bad-option', 'An argument holds itself.');
  const replaced = replace(value);
  if (replaced !== value) return replaced;
  if (Array.isArray(value)) return value.map((item) => mapObjects(item, replace, depth + 1));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapObjects(item, replace, depth + 1)]),
  );
}

/** The objects of one kind inside a request or a reply, in a fixed order. */
export function collect<T>(value: unknown, isWanted: (node: unknown) => node is T): T[] {
  const found: T[] = [];
  mapObjects(value, (node) => (isWanted(node) ? found.push(node) : node));
  return found;
}
