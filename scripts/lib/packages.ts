// The npm packages.
import { run } from './shell.ts';
import { isStale } from './stale.ts';

/** Installs the locked packages unless they are there. */
export function installPackages(): void {
  // npm keeps this copy of the lock file for what it has installed.
  if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
    run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run']);
  }
}
