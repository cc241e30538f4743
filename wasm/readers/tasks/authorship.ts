import { readCollection } from '../texts/collection.js';
import { readPan } from '../texts/pan.js';
import type { Task } from '../../bindings/worker/task.js';

export const authorshipTasks: Record<string, Task> = {
  'texts.read': readCollection,
  'texts.readPan': readPan,
};
