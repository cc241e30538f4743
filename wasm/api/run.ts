// The one way from the API into an engine. A misspelt job, option or field fails the type check.
import { expect, optionsOf } from '../bindings/arguments.js';
import type { StreamOptions } from '../bindings/engine/connection.js';
import { Engine } from '../bindings/engine/engine.js';
import type { Jobs } from '../generated/jobs.js';
import type { TASKS } from '../readers/tasks.js';

type Calls = Jobs & typeof TASKS;

export function callOf(call?: StreamOptions): StreamOptions {
  const { signal, onProgress, onChunk } = optionsOf(call, 'The last argument');
  expect(signal === undefined || signal instanceof AbortSignal, 'signal', 'an AbortSignal');
  for (const [name, listener] of Object.entries({ onProgress, onChunk })) {
    expect(listener === undefined || typeof listener === 'function', name, 'a function');
  }
  return { signal, onProgress, onChunk };
}

export async function run<Name extends keyof Calls>(
  engine: Engine,
  name: Name,
  request: Parameters<Calls[Name]>[0],
  call?: StreamOptions,
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  expect(engine instanceof Engine, 'The first argument', 'an engine from createEngine');
  return (await engine.submit(name, request, callOf(call))) as Awaited<ReturnType<Calls[Name]>>;
}
