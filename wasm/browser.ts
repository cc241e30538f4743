// The package's entry in a browser, through a bundler.
import type { SpawnWorker } from './bindings/engine/connection.js';
import { Engine, type EngineOptions } from './bindings/engine/engine.js';
import type { FromWorker } from './bindings/engine/protocol.js';

export * from './api/index.js';

const spawn: SpawnWorker = (onMessage, onCrash) => {
  const worker = new Worker(new URL('./bindings/worker/browser.js', import.meta.url), {
    type: 'module',
  });
  worker.onmessage = (event: MessageEvent<FromWorker>) => {
    onMessage(event.data);
  };
  worker.onerror = (event) => {
    onCrash(event.message || 'its worker could not be loaded');
  };
  return {
    post: (message) => {
      worker.postMessage(message);
    },
    terminate: () => {
      worker.terminate();
    },
  };
};

/** An engine for the other functions to run on. It has one thread unless the page is isolated. */
export function createEngine(options?: EngineOptions): Engine {
  return new Engine(spawn, options, navigator.hardwareConcurrency);
}
