/// <reference lib="esnext.disposable" preserve="true" />
// Objects that stay in the module's memory, on either side of the worker.
import { collect } from './engine/protocol.js';

// Safari lacks it. Compilers that rewrite `using` look for this symbol in its place.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for('Symbol.dispose');

/**
 * A table, a model or a result inside an engine. It outlives a cancelled call and a restart of the
 * worker, and holds its memory until it is released or its `using` ends.
 */
// oxlint-disable-next-line no-unnecessary-type-parameters -- it keeps kinds apart
export abstract class Handle<Kind extends string = string> implements Disposable {
  declare readonly kind: Kind;

  /** Frees the object once the calls already made are done. */
  abstract release(): void;

  [Symbol.dispose](): void {
    this.release();
  }

  /** Handles mean nothing outside their engine, so they are left out of JSON. */
  toJSON(): undefined {
    return undefined;
  }
}

/** A result that has a handle of this kind, or the handle alone. */
export type Held<Kind extends string> = { readonly handle: Handle<Kind> } | Handle<Kind>;

/** Releases every handle in a result. */
export function release(result: unknown): void {
  for (const handle of collect(result, (it) => it instanceof Handle)) handle.release();
}

/** Releases every handle in a result at the end of a `using`. */
export function releasing(result: unknown): Disposable {
  return { [Symbol.dispose]: () => release(result) };
}
