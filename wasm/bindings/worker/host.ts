// The worker's side of the protocol, the same in Node and in the browser.
import { TASKS } from '../../readers/tasks.js';
import { describeError } from '../engine/errors.js';
import type { FromWorker, Started, ToWorker } from '../engine/protocol.js';
import { Core, Trap } from './core.js';
import type { Scope, Task } from './task.js';

/** A call that names none of these goes straight to the core's job of that name. */
const tasks: Partial<Record<string, Task>> = { ...TASKS, status: (_, { core }) => core.status() };

export interface Platform {
  post: (message: FromWorker) => void;
  open: Scope['open'];
  list: Scope['list'];
  canShareMemory: boolean;
}

/** Returns the listener for the worker's messages. */
export function createHost({
  post,
  open,
  list,
  canShareMemory,
}: Platform): (message: ToWorker) => void {
  let core: Core;
  let onTaken: (() => void) | undefined;

  async function start(threads: number): Promise<Started> {
    core = await Core.load(canShareMemory ? threads : 1);
    return { threads: core.threads, cancelFlag: canShareMemory ? core.cancelFlag : undefined };
  }

  async function call(name: string, request: object): Promise<unknown> {
    let done = 0;
    const report = (fraction: number): void => {
      if (fraction <= done) return;
      done = Math.min(fraction, 1);
      post({ kind: 'progress', fraction: done });
    };
    const emit = (bytes: Uint8Array): Promise<void> =>
      new Promise((resolve) => {
        onTaken = resolve;
        post({ kind: 'chunk', bytes });
      });
    const task = tasks[name];
    const reply = task
      ? await task(request as never, { core, open, list, report, emit })
      : core.exchange(name, request, report);
    report(1);
    return reply;
  }

  async function answer(work: Promise<unknown>, starting: boolean): Promise<void> {
    try {
      post({ kind: 'reply', reply: await work });
    } catch (error) {
      post({
        kind: 'error',
        error: describeError(error),
        fatal: starting || error instanceof Trap,
      });
    }
  }

  return (message) => {
    switch (message.kind) {
      case 'start':
        void answer(start(message.threads), true);
        break;
      case 'call':
        void answer(call(message.task, message.request), false);
        break;
      case 'release':
        core.release(message.id);
        break;
      case 'taken':
        onTaken?.();
    }
  };
}
