import { CredenceError } from '../../bindings/engine/errors.js';
import type { Source } from '../files/source.js';
import { readText } from '../files/text.js';
import type { Task } from '../../bindings/worker/task.js';

const MAX_MASS_FILE_MB = 16;

export const labelTasks: Record<string, Task> = {
  'evidence.read': async ({ source, encoding }: { source: Source; encoding?: string }, scope) => {
    const file = await scope.open(source);
    if (file.size > MAX_MASS_FILE_MB * 2 ** 20) {
      const message = `${file.name} is larger than a mass file may be, ${MAX_MASS_FILE_MB} MB.`;
      throw new CredenceError('too-large', message);
    }
    return { text: await readText(file, encoding) };
  },
};
