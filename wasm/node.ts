// The package's entry in Node.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { SpawnWorker } from './bindings/engine/connection.js';
import { Engine, type EngineOptions } from './bindings/engine/engine.js';

export * from './api/index.js';

const spawn: SpawnWorker = (onMessage, onCrash) => {
  // The caller's flags, such as --input-type, are not meant for the worker.
  const execArgv = process.execArgv.filter((flag) => flag.startsWith('--cpu-prof'));
  const worker = new Worker(new URL('./bindings/worker/node.js', import.meta.url), { execArgv });
  worker.on('message', onMessage).on('error', (error: Error) => {
    onCrash(error.message);
  });
  worker.on('exit', () => {
    onCrash('its worker ended');
  });
  return {
    post: (message) => {
      worker.postMessage(message);
    },
    setBusy: (busy) => {
      if (busy) worker.ref();
      else worker.unref();
    },
    terminate: () => void worker.terminate(),
  };
};

/** An engine for the other functions to run on. An idle one does not keep the process alive. */
export function createEngine(options?: EngineOptions): Engine {
  return new Engine(spawn, options, availableParallelism());
}
