// Checks of the arguments that TypeScript looks into itself. The core checks all the others.
import { CredenceError } from './engine/errors.js';

export function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Refuses the argument `name` unless it is what is `wanted`. */
export function expect(holds: boolean, name: string, wanted: string): asserts holds {
  if (!holds) throw new CredenceError('bad-option', `${name} must be ${wanted}.`);
}

export function optionsOf<Options extends object>(
  options?: Options,
  name = 'options',
): Partial<Options> {
  expect(options === undefined || isObject(options), name, 'an object');
  return options ?? {};
}

export function listOf<Item>(list: Item[], name: string): Item[] {
  expect(Array.isArray(list), name, 'a list');
  return list;
}

/** A result of the function `maker`, which is known by its `key`. */
export function resultOf<Result>(
  result: Result,
  key: keyof Result & string,
  maker: string,
): Result {
  expect(isObject(result) && key in result, 'The argument', `a result of ${maker}`);
  return result;
}
