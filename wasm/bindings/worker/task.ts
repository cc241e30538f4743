// A task is work that needs the platform as well as the core, such as reading a file.
import type { FileSystem } from '../../readers/files/archive.js';
import type { Core } from './core.js';

export interface Scope extends FileSystem {
  core: Core;
  /** Says how much of the task is done. Fractions lower than an earlier one are ignored. */
  report: (fraction: number) => void;
  /** Hands output to the caller's `onChunk`, and waits until it has been taken. */
  emit: (bytes: Uint8Array) => Promise<void>;
}

/** It can hand its request's handles on to jobs, but not release them. */
export type Task = (request: never, scope: Scope) => unknown;
