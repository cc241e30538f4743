import type { ReadOptions } from '../../api/tables/read.js';
import type { Source } from '../files/source.js';
import { readWholeTable } from '../tables/read.js';
import type { Task } from '../../bindings/worker/task.js';

export const tableTasks: Record<string, Task> = {
  'table.read': ({ source, options }: { source: Source; options: ReadOptions }, scope) =>
    readWholeTable(scope, source, options),
};
