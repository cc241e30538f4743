import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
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

test('the build installs its packages when `npm install -g` runs it', () => {
  cpSync('scripts/lib', files.path('checkout/scripts/lib'), { recursive: true });
  files.write('checkout/package.json', '{"type": "module"}');
  files.write('checkout/package-lock.json', '{"lockfileVersion": 3, "packages": {"": {}}}');
  const script = files.write(
    'checkout/install.js',
    "(await import('./scripts/lib/packages.ts')).installPackages();",
  );
  for (const setting of [{ npm_config_global: 'true' }, { npm_config_location: 'global' }]) {
    const env = { ...process.env, ...setting };
    const { status, stderr } = spawnSync(process.execPath, [script], { env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
  }
});
