// Running other programs from the build scripts.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';

/** The root of the checkout. */
export const root = join(import.meta.dirname, '../..');

/** Prints one sentence and ends the script. */
export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the checkout and ends the script if it fails. Its output goes to standard
 * error, which leaves standard output to callers such as `npm pack --json`.
 */
export function run(program: string, args: string[], env = process.env): void {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: ['ignore', 2, 2] });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) fail(`${basename(program)} failed.`);
}

/** Runs a command that one of the project's npm packages provides. */
export function runPackage(name: string, args: string[]): void {
  run(join(root, 'node_modules/.bin', name), args);
}

/** The first of these programs that is on the PATH and answers `--version`. */
export function findProgram(candidates: (string | undefined)[]): string | undefined {
  return candidates.find((name) => name && spawnSync(name, ['--version']).status === 0);
}
