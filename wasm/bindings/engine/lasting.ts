// The caller's handles, which outlast the worker that made their objects.
import { Handle } from '../handle.js';
import type { Connection } from './connection.js';

/** The call that made some handles. Jobs are deterministic, so repeating it makes them again. */
export interface Invocation {
  readonly task: string;
  readonly request: object;
  readonly handles: LastingHandle[];
}

export class LastingHandle extends Handle {
  released = false;
  /** Where its object is now. */
  placement?: { readonly connection: Connection; readonly id: number };
  readonly #schedule: (work: () => void) => void;

  constructor(
    readonly invocation: Invocation,
    schedule: (work: () => void) => void,
  ) {
    super();
    this.#schedule = schedule;
  }

  override release(): void {
    this.#schedule(() => this.free());
  }

  free(): void {
    this.released = true;
    this.placement?.connection.release(this.placement.id);
    this.placement = undefined;
  }
}

export function isLasting(value: unknown): value is LastingHandle {
  return value instanceof LastingHandle;
}
