import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../support/cli.js';
import { installPacked } from '../support/package.js';
import { scratch } from '../support/scratch.js';
import { blobsCsv } from '../support/tables.js';

const files = scratch();
const cli = files.path('node_modules/.bin/credence');
const node = (...args) =>
  spawnSync(process.execPath, args, { cwd: files.folder, env: {}, encoding: 'utf8' });

beforeAll(() => {
  installPacked(files);
  files.write('table.csv', blobsCsv(100));
});
afterAll(() => files.remove());

test('the packed command works with no compiler on the PATH', () => {
  const { stdout, stderr } = node(cli, 'evaluate', 'table.csv', '--json');
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).results[0].auc.value).toBeGreaterThan(0.8);
});

test('the packed site is served', async () => {
  const server = await serve(cli);
  const page = await (await fetch(server.url)).text();
  server.stop();
  expect(page).toContain('<title>Credence</title>');
});

test('the packed types accept a right call and refuse a wrong one', () => {
  files.write(
    'program.ts',
    `import { createEngine, evaluate, readTable } from 'credence';
     const engine = createEngine();
     const table = await readTable(engine, 'table.csv');
     await evaluate(engine, table, { folds: 3 });
     await evaluate(engine, table, { folds: 'three' });`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const { stdout } = node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'program.ts');
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^program.ts\(5,.*'string'/)]);
});

test('a missing installer gets one sentence that says how to install it', () => {
  const env = { HOME: files.folder };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/build.ts'], { env });
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(/^Credence needs micromamba .* install it .*\.\n$/);
});

test('a global install from Git outlives its temporary clone', () => {
  // This package in small: the real scripts, a dependency that is bundled and one that is not.
  const { name, dependencies, bundleDependencies } = JSON.parse(
    readFileSync('package.json', 'utf8'),
  );
  const needed = [...bundleDependencies, 'fflate'];
  const manifest = {
    name,
    version: '1.0.0',
    type: 'module',
    bin: 'main.js',
    scripts: { prepare: 'node prepare.js' },
    dependencies: Object.fromEntries(needed.map((it) => [it, dependencies[it]])),
    bundleDependencies,
  };
  files.write('git/package.json', JSON.stringify(manifest));
  files.write('git/main.js', `#!/usr/bin/env node\nimport 'fflate'; console.log('ran');`);
  files.write(
    'git/prepare.js',
    `import { installPackages, unlinkTemporaryClone } from './scripts/lib/packages.ts';
     unlinkTemporaryClone();
     installPackages();`,
  );
  cpSync('scripts/lib', files.path('git/scripts/lib'), { recursive: true });
  const shell = (command) => execSync(command, { cwd: files.path('git'), stdio: 'pipe' });
  shell('npm install --package-lock-only --ignore-scripts --prefer-offline --no-audit');
  shell('git init && git add . && git -c user.name=a -c user.email=a@a.example commit -m a');
  shell('npm install -g --prefix ../global --allow-git=all --prefer-offline "git+file://$PWD"');
  expect(String(shell('../global/bin/credence'))).toBe('ran\n');
});
