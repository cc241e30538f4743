// How far compressed data may expand.
import { CredenceError } from '../../bindings/engine/errors.js';

const ALLOWANCE_MB = 64;
const MAX_RATIO = 200;

/** Refuses `expanded` bytes that came from `stored` ones, if no honest archive would hold so many. */
export function checkExpansion(name: string, stored: number, expanded: number): void {
  if (expanded <= Math.max(ALLOWANCE_MB * 2 ** 20, MAX_RATIO * stored)) return;
  throw new CredenceError(
    'too-large',
    `${name} expands to more than ${MAX_RATIO} times its size, which is the limit beyond ${ALLOWANCE_MB} MB. If you trust it, unpack it first.`,
  );
}
