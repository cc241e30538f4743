// The npm packages.
import { run } from './shell.ts';
import { isStale } from './stale.ts';

/** Installs the locked packages unless they are there. */
export function installPackages(): void {
  // npm keeps this copy of the lock file for what it has installed.
  if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
    // The flags undo settings that an outer npm, such as `npm install -g`, passes down.
    const local = ['--no-global', '--location=project', '--include=dev', '--no-dry-run'];
    run('npm', ['ci', '--ignore-scripts', ...local]);
  }
}
