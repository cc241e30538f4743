// The package as a user's project gets it.
import { execFileSync } from 'node:child_process';

/** Packs what was built, and installs it in a new project in the scratch folder `files`. */
export function installPacked(files) {
  const pack = ['pack', '--ignore-scripts', '--json', '--pack-destination', files.folder];
  const [{ filename }] = JSON.parse(execFileSync('npm', pack, { encoding: 'utf8' }));
  files.write('package.json', '{"type": "module"}');
  const install = ['install', '--prefer-offline', '--no-audit', '--loglevel=error', filename];
  execFileSync('npm', install, { cwd: files.folder });
}
