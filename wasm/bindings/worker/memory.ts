// The module's memory.
import { CredenceError } from '../engine/errors.js';

const PAGE_BYTES = 2 ** 16;
/** As INITIAL_MEMORY and MAXIMUM_MEMORY in wasm/CMakeLists.txt. */
const BYTES = { initial: 2 ** 25, most: 2 ** 32, least: 2 ** 27 };

/**
 * Shared memory reserves its maximum at once, and iOS refuses gigabytes of that
 * (https://github.com/emscripten-core/emscripten/issues/24078). This halves it until it is granted.
 */
export function reserveMemory(): { memory: WebAssembly.Memory; byteLimit: number } {
  for (let byteLimit = BYTES.most; byteLimit >= BYTES.least; byteLimit /= 2) {
    try {
      const pages = { initial: BYTES.initial / PAGE_BYTES, maximum: byteLimit / PAGE_BYTES };
      return { memory: new WebAssembly.Memory({ ...pages, shared: true }), byteLimit };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  throw new CredenceError('too-large', 'This device has too little memory free. Close other tabs.');
}
