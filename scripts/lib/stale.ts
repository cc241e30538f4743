// Skipping build steps whose inputs have not changed.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** When a file, or anything in a folder, last changed; 0 if it does not exist. */
function lastChange(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

/** Whether `output` is missing, or older than one of `inputs`. */
export function isStale(output: string, inputs: string[]): boolean {
  return !existsSync(output) || inputs.some((input) => lastChange(input) > lastChange(output));
}

/** Runs `step` if an input has changed since it last succeeded, which `stamp` records. */
export async function whenStale(
  stamp: string,
  inputs: string[],
  step: () => void | Promise<void>,
): Promise<void> {
  if (!isStale(stamp, inputs)) return;
  const began = new Date();
  await step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, '');
  utimesSync(stamp, began, began);
}

/** Writes a file unless it holds that already, so that later steps stay up to date. */
export function update(path: string, content: string | Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
