// The public API, the same in Node and in the browser.
export type { CallOptions } from '../bindings/engine/connection.js';
export type { Engine, EngineOptions, EngineStatus } from '../bindings/engine/engine.js';
export {
  CredenceError,
  describeError,
  type ErrorCode,
  type ErrorData,
} from '../bindings/engine/errors.js';
export { type Handle, release } from '../bindings/engine/handle.js';
export type { Input } from '../readers/files/source.js';
export * from './authorship/index.js';
export * from './classify/index.js';
export * from './crawl/index.js';
export * from './labels/index.js';
export type * from './methods.js';
export * from './select/index.js';
export * from './tables/index.js';
export * from './views.js';
