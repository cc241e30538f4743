// The files that are read in one piece: models and mass functions.
import { CredenceError } from '../bindings/engine/errors.js';
import type { Scope } from '../bindings/worker/task.js';
import type { Model } from '../generated/types.js';
import { inFile, type Source } from './files/source.js';
import { readText } from './files/text.js';
import type { TextReadOptions } from './types.js';

/** Under the longest string that every JavaScript engine can hold. */
const MAX_MODEL_BYTES = 500e6;
const MAX_MASS_FILE_MB = 16;

export async function readModel({ source }: { source: Source }, scope: Scope): Promise<Model> {
  const file = await scope.open(source);
  if (file.size > MAX_MODEL_BYTES) {
    throw new CredenceError(
      'too-large',
      `${file.name} is over 500 MB, too large for a model file.`,
    );
  }
  const text = await readText(file).catch((error: unknown) => {
    if (!(error instanceof CredenceError) || error.option !== 'encoding') throw error;
    throw new CredenceError('bad-input', `${file.name} is not a model file, or is damaged.`);
  });
  return inFile(file.name, () =>
    scope.core.call('parseModel', { text: new TextEncoder().encode(text) }),
  );
}

export async function readMasses(
  { source, encoding }: { source: Source } & TextReadOptions,
  scope: Scope,
): Promise<{ text: string }> {
  const file = await scope.open(source);
  if (file.size > MAX_MASS_FILE_MB * 2 ** 20) {
    const message = `${file.name} is larger than a mass file may be, ${MAX_MASS_FILE_MB} MB.`;
    throw new CredenceError('too-large', message);
  }
  return { text: await readText(file, encoding) };
}
