// The public API, the same in Node and in the browser: a function for each job of the core, and
// those that read a file or take several steps.
export type { CallOptions } from '../bindings/engine/connection.js';
export type { Engine, EngineOptions } from '../bindings/engine/engine.js';
export {
  CredenceError,
  describeError,
  type ErrorCode,
  type ErrorData,
} from '../bindings/engine/errors.js';
export type { EngineStatus } from '../bindings/engine/protocol.js';
export { type Handle, release, releasing } from '../bindings/handle.js';
export * from '../generated/api.js';
export type * from '../generated/types.js';
export type { Input } from '../readers/files/source.js';
export { isTextFile, nameAuthors, panRole } from '../readers/texts/formats.js';
export type * from '../readers/types.js';
export * from './authorship.js';
export * from './classify.js';
export * from './crawl.js';
export * from './hosts.js';
export * from './labels.js';
export * from './tables.js';
