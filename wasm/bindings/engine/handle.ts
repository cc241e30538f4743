// Objects that stay in the module's memory.
import type { Connection } from './connection.js';
import { collect } from './protocol.js';

/** The call that made some handles. Jobs are deterministic, so repeating it makes them again. */
export interface Recipe {
  readonly task: string;
  readonly request: object;
  readonly handles: Handle[];
}

/** Where a handle's object is now. */
export interface Placement {
  readonly connection: Connection;
  readonly id: number;
}

/**
 * A table, a model or a result inside an engine. It outlives a cancelled call and a restart of the
 * worker, and holds its memory until it is released.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it keeps kinds apart
export class Handle<Kind extends string = string> {
  declare readonly kind: Kind;
  /** @internal */
  released = false;
  /** @internal */
  placement?: Placement;
  /** @internal */
  readonly recipe: Recipe;
  readonly #free: (handle: Handle) => void;

  /** @internal */
  constructor(recipe: Recipe, free: (handle: Handle) => void) {
    this.recipe = recipe;
    this.#free = free;
  }

  /** Frees the object once the calls already made are done. */
  release(): void {
    this.#free(this);
  }

  /** Handles mean nothing outside their engine, so they are left out of JSON. */
  toJSON(): undefined {
    return undefined;
  }
}

export function isHandle(value: unknown): value is Handle {
  return value instanceof Handle;
}

/** Releases every handle in a result. */
export function release(result: unknown): void {
  for (const handle of collect(result, isHandle)) handle.release();
}
