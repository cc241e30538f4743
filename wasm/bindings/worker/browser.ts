// The worker in a browser.
import { CredenceError } from '../engine/errors.js';
import type { ToWorker } from '../engine/protocol.js';
import { openBlob } from '../../readers/files/source.js';
import { createHost } from './host.js';

/** Some browsers claim to be isolated and still refuse to hand memory to a worker, so try it. */
function canShareMemory(): boolean {
  try {
    const memory = new WebAssembly.Memory({ initial: 0, maximum: 1, shared: true });
    new MessageChannel().port1.postMessage(memory);
    return crossOriginIsolated;
  } catch {
    return false;
  }
}

const receive = createHost({
  post: (message) => {
    postMessage(message);
  },
  open: (source) =>
    'path' in source
      ? Promise.reject(new CredenceError('bad-option', 'A browser reads a File, not a path.'))
      : Promise.resolve(openBlob(source)),
  list: () => Promise.resolve(undefined),
  canShareMemory: canShareMemory(),
});

addEventListener('message', (event: MessageEvent<ToWorker>) => {
  receive(event.data);
});
