// The files that formatters and linters look at.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { root } from './shell.ts';

export const CLANG_FORMATTED = /\.(cpp|h|java)$/;
export const PRETTIER_FORMATTED = /\.(tsx?|js|css|html|json|ya?ml|md)$/;

/** The project's files that match `pattern`, under the paths on the command line if there are any. */
function sources(pattern: RegExp): string[] {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  return execFileSync('git', [...args, '--', ...process.argv.slice(2)], { cwd: root })
    .toString()
    .split('\0')
    .filter((file) => pattern.test(file) && existsSync(file));
}

/** Calls `tool` with the matching files, unless there are none. */
export function forSources(pattern: RegExp, tool: (files: string[]) => void): void {
  const files = sources(pattern);
  if (files.length > 0) tool(files);
}
