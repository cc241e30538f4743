// The worker in Node.
import { parentPort } from 'node:worker_threads';
import { listFolder, openPath } from '../../readers/files/disk.js';
import { openBlob } from '../../readers/files/source.js';
import { createHost } from './host.js';

parentPort?.on(
  'message',
  createHost({
    post: (message) => parentPort?.postMessage(message),
    open: (source) =>
      'path' in source ? openPath(source.name, source.path) : Promise.resolve(openBlob(source)),
    list: async (source) => ('path' in source ? listFolder(source.name, source.path) : undefined),
    canShareMemory: true,
  }),
);
