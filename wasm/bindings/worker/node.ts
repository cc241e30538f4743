// The worker in Node.
import { parentPort } from 'node:worker_threads';
import { DISK } from '../../readers/files/disk.js';
import { createHost } from './host.js';

parentPort?.on(
  'message',
  createHost({
    post: (message) => parentPort?.postMessage(message),
    ...DISK,
    canShareMemory: true,
  }),
);
