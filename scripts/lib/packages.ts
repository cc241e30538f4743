// The npm packages.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { root, run } from './shell.ts';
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

/**
 * For a global install from Git, npm 11 links its temporary clone where the package is about to be
 * unpacked, and later deletes the clone (https://github.com/npm/cli/issues/9406). This puts the empty
 * folder back. `bundleDependencies` makes npm wait for the package before it adds anything there.
 */
export function unlinkTemporaryClone(): void {
  const { _PACOTE_NO_PREPARE_: isClone, npm_config_global_prefix: prefix = '' } = process.env;
  const link = `${prefix}/lib/node_modules/credence`;
  if (isClone && existsSync(link) && realpathSync(link) === root) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
